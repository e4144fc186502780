#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace colony {

enum class Item : std::uint8_t { wood, stone, scrap, power_cell };

inline constexpr std::array all_items{Item::wood, Item::stone, Item::scrap, Item::power_cell};
inline constexpr std::array<std::string_view, 4> item_names{"wood", "stone", "scrap", "power_cell"};

/// A count of each item.
struct Items {
    std::array<int, all_items.size()> counts{};

    friend bool operator==(const Items&, const Items&) = default;

    [[nodiscard]] int& operator[](Item item) { return counts[std::size_t(item)]; }
    [[nodiscard]] int operator[](Item item) const { return counts[std::size_t(item)]; }
    [[nodiscard]] int total() const { return counts[0] + counts[1] + counts[2] + counts[3]; }
    [[nodiscard]] bool any() const { return total() > 0; }

    Items& operator+=(const Items& more) {
        for (const Item item : all_items) (*this)[item] += more[item];
        return *this;
    }
    friend Items operator+(Items a, const Items& b) { return a += b; }

    /// What would still be lacking with `other` put towards these.
    [[nodiscard]] Items beyond(const Items& other) const {
        Items rest;
        for (const Item item : all_items) rest[item] = std::max(0, (*this)[item] - other[item]);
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

    static void fields(auto& self, auto&& visit) {
        for (std::size_t i = 0; i < item_names.size(); ++i) visit(item_names[i].data(), self.counts[i]);
    }
};

} // namespace colony
