#pragma once

#include "gloam/field/view.hpp"

namespace gloam {

enum class Knowledge : std::uint8_t { unknown, remembered, visible };

/// What one team sees now, what it has seen, and where its memory is out of date.
/// Each tick: `hide` every old view, then `show` every current one. Every tile must be on the map.
class Fog {
public:
    Fog() = default;
    explicit Fog(Size map) : visible_(map), known_(map), outdated_(map) {
        outdated_.fill(Rect::of(map), true);
    }

    [[nodiscard]] Knowledge at(Tile tile) const {
        return visible_[tile] ? Knowledge::visible
               : known_[tile] ? Knowledge::remembered
                              : Knowledge::unknown;
    }
    [[nodiscard]] const BitGrid& visible() const { return visible_; }
    [[nodiscard]] const BitGrid& known() const { return known_; }

    /// Also hides what other views share with this one, until they are shown again.
    void hide(const View& view) {
        view.for_each_word([this](Tile first, std::uint32_t bits) { visible_.clear_bits(first, bits); });
    }

    /// Quicker than hiding many views one by one.
    void hide_all() { visible_.clear(); }

    /// Calls `learn(tile)` for each tile that is new, or has changed since it was last seen.
    void show(const View& view, auto&& learn) {
        // Most views hold no news, and finding that out needs no branch for each row.
        const View::NearRows* rows = view.near_rows();
        if (rows && !visible_.set_rows({view.bounds().left, view.bounds().top}, *rows, outdated_)) return;
        view.for_each_word([&](Tile first, std::uint32_t bits) {
            visible_.set_bits(first, bits);
            const std::uint32_t news = bits & outdated_.word(first);
            if (news == 0) return;
            outdated_.clear_bits(first, news);
            known_.set_bits(first, news);
            for_each_bit(first, news, learn);
        });
    }

    /// The part of `show` that threads may share, if each has rows of its own, from `top` to before `bottom`.
    /// Returns whether there is news in them, and so whether `show` must follow.
    [[nodiscard]] bool show_rows(const View& view, int top, int bottom) {
        const Rect& bounds = view.bounds();
        top = std::max(top, bounds.top);
        bottom = std::min(bottom, bounds.bottom);
        if (top >= bottom) return false;
        const View::NearRows* rows = view.near_rows();
        return !rows ||
               visible_.set_rows({bounds.left, top}, std::span(*rows).subspan(top - bounds.top, bottom - top),
                                 outdated_);
    }

    /// Call when a tile changes, seen or not.
    void outdate(Tile tile) { outdated_.set(tile, true); }

    static void fields(auto& self, auto&& visit) {
        visit("known", self.known_);
        visit("outdated", self.outdated_);
    }

private:
    BitGrid visible_;
    BitGrid known_;
    BitGrid outdated_;
};

} // namespace gloam
