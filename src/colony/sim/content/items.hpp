#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>

#include "gloam/core/colour.hpp"

namespace colony {

using namespace gloam;

/// A row of the content's table of items. The later, the more valuable.
enum class Item : std::uint8_t {};

/// What an item does for the settler who wears it.
struct Gear {
    int sneak_ticks_percent = 100; ///< What is left of the time for a sneaking step.
    bool soft = false;             ///< Running makes no noise.
    int throws_farther = 0;
    bool shutters = false; ///< The torch is a beam, which leaves its bearer in the dark.
};

/// A template for items. The content file fills these in.
struct ItemKind {
    static constexpr std::size_t limit = 16;

    std::string name;
    std::string title; ///< Of one, in the middle of a sentence.
    std::string plural;
    std::string about;
    std::string sprite;
    Rgb ink;
    bool foraged = false; ///< Builders gather it by themselves.
    bool salvage = false; ///< Whatever yields it is a wreck.
    bool fuel = false;    ///< It is fed to batteries that run low.
    bool rare = false;    ///< It is listed only once the colony has one.
    bool part = false;    ///< The beacon needs one, in a world with a fort. It glows, and is heavy.
    std::optional<Gear> gear;
};

/// A count of each item.
struct Items {
    std::array<int, ItemKind::limit> counts{};

    friend bool operator==(const Items&, const Items&) = default;

    [[nodiscard]] int& operator[](Item item) { return counts[std::size_t(item)]; }
    [[nodiscard]] int operator[](Item item) const { return counts[std::size_t(item)]; }
    [[nodiscard]] int total() const { return std::accumulate(counts.begin(), counts.end(), 0); }
    [[nodiscard]] bool any() const { return total() > 0; }

    Items& operator+=(const Items& more) {
        for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += more.counts[i];
        return *this;
    }
    friend Items operator+(Items a, const Items& b) { return a += b; }

    /// What would still be lacking with `other` put towards these.
    [[nodiscard]] Items beyond(const Items& other) const {
        Items rest;
        for (std::size_t i = 0; i < counts.size(); ++i)
            rest.counts[i] = std::max(0, counts[i] - other.counts[i]);
        return rest;
    }

    /// Removes and returns as much of `wanted` as is here, up to `most` in all, the most valuable first.
    Items take(Items wanted, int most = 1 << 30) {
        for (std::size_t i = counts.size(); i-- > 0;) {
            wanted.counts[i] = std::max(0, std::min({wanted.counts[i], counts[i], most}));
            counts[i] -= wanted.counts[i];
            most -= wanted.counts[i];
        }
        return wanted;
    }
    Items take_all() { return take(*this); }

    static void fields(auto& self, auto&& visit) { visit("counts", self.counts); }
};

} // namespace colony
