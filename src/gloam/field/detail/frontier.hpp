#pragma once

#include <utility>

#include "gloam/field/path_finder.hpp"

namespace gloam {

/// The tiles that an A* search has yet to expand, in a stack for each estimate. Last in, first out:
/// among equal estimates, the tile furthest along goes first.
class Frontier {
public:
    /// Every estimate held must be less than this far above the lowest, or their stacks would be one.
    static constexpr PathCost spread = 256;

    /// An index into the pool, whose first entry is not used.
    using Link = std::uint32_t;
    using Entry = PathFinder::Waiting;
    /// The stacks are linked through one pool, which stays in the cache as a vector for each would not.
    using Pool = std::vector<Entry>;

    /// Starts empty. It only borrows its memory, so that it can be a local, and partly live in registers.
    explicit Frontier(Pool& pool) : pool_(pool) { pool_.resize(1); }

    [[gnu::always_inline]] void push(PathCost estimate, Tile tile) {
        if (spare_ == none) grow();
        const PathCost slot = estimate % spread;
        const Link link = std::exchange(spare_, entries_[spare_].below);
        entries_[link] = {std::uint16_t(tile.x), std::uint16_t(tile.y), std::exchange(tops_[slot], link)};
        occupied_[slot / 64] |= std::uint64_t{1} << slot % 64;
    }

    [[nodiscard]] bool holds(PathCost estimate) const { return tops_[estimate % spread] != none; }

    /// It must hold a tile with that estimate.
    Tile pop(PathCost estimate) {
        Link& top = tops_[estimate % spread];
        Entry& entry = entries_[top];
        spare_ = std::exchange(top, std::exchange(entry.below, spare_));
        return {entry.x, entry.y};
    }

    /// Moves on from an estimate that has run out to the next that it holds. False if there is none.
    bool advance(PathCost& estimate) {
        occupied_[estimate % spread / 64] &= ~(std::uint64_t{1} << estimate % 64);
        for (std::size_t words = 0; words <= occupied_.size(); ++words) {
            if (const std::uint64_t ahead = occupied_[estimate % spread / 64] >> estimate % 64; ahead != 0) {
                estimate += PathCost(std::countr_zero(ahead));
                return true;
            }
            estimate += 64 - estimate % 64;
        }
        return false;
    }

private:
    static constexpr Link none = 0;

    void grow() {
        spare_ = Link(pool_.size());
        pool_.push_back({0, 0, none});
        entries_ = pool_.data();
    }

    Pool& pool_;
    Entry* entries_ = nullptr; ///< The pool's, kept at hand.
    std::array<Link, spread> tops_{};
    Link spare_ = none; ///< The top of a stack of popped entries.
    std::array<std::uint64_t, spread / 64> occupied_{};
};

} // namespace gloam
