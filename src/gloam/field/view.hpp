#pragma once

#include <array>
#include <vector>

#include "gloam/core/bit_grid.hpp"

namespace gloam {

/// A set of tiles round a viewer, as rows of bits. Up to `near_radius` it allocates nothing.
class View {
public:
    static constexpr int near_radius = 12;
    static constexpr int near_side = 2 * near_radius + 1;
    /// Row j, bit i is the tile (i - near_radius, j - near_radius) away from the viewer.
    using NearRows = std::array<std::uint32_t, near_side>;

    View() = default;
    View(Tile centre, const NearRows& rows) : bounds_(Rect::around(centre, near_radius)), near_(rows) {}
    /// An empty view that can hold any of these tiles.
    explicit View(const Rect& bounds)
        : bounds_(bounds),
          words_per_row_((bounds.size().width + 31) / 32),
          far_(std::size_t(words_per_row_) * std::size_t(bounds.size().height)) {}

    /// Holds every tile of the view, and may reach past the edge of the map.
    [[nodiscard]] const Rect& bounds() const { return bounds_; }

    /// The rows from the top left of the bounds, unless the view is wider than `near_radius` or holds
    /// nothing.
    [[nodiscard]] const NearRows* near_rows() const {
        return far_.empty() && !bounds_.empty() ? &near_ : nullptr;
    }

    [[nodiscard]] bool contains(Tile at) const {
        return bounds_.contains(at) && (words()[word_of(at)] & bit_of(at)) != 0;
    }
    /// `at` must lie within the bounds.
    void insert(Tile at) { (far_.empty() ? near_.data() : far_.data())[word_of(at)] |= bit_of(at); }
    /// Bit i is the tile i places from the left of the bounds, which must hold the row. Bits past them are
    /// ignored.
    void insert_row(int y, std::uint64_t bits) {
        const int width = bounds_.size().width;
        if (width < 64) bits &= (std::uint64_t{1} << width) - 1;
        std::uint32_t* const row = (far_.empty() ? near_.data() : far_.data()) + word_of({bounds_.left, y});
        row[0] |= std::uint32_t(bits);
        if (width > 32) row[1] |= std::uint32_t(bits >> 32);
    }

    /// Calls `visit(first, bits)` for each run of 32 tiles that has any in view; see BitGrid::word.
    void for_each_word(auto&& visit) const {
        const std::uint32_t* word = words();
        for (int y = bounds_.top; y < bounds_.bottom; ++y) {
            for (int x = bounds_.left; x < bounds_.right; x += 32, ++word) {
                if (*word != 0) visit(Tile{x, y}, *word);
            }
        }
    }
    void for_each_tile(auto&& visit) const {
        for_each_word([&](Tile first, std::uint32_t bits) { for_each_bit(first, bits, visit); });
    }

private:
    [[nodiscard]] const std::uint32_t* words() const { return far_.empty() ? near_.data() : far_.data(); }
    [[nodiscard]] int word_of(Tile at) const {
        return (at.y - bounds_.top) * words_per_row_ + (at.x - bounds_.left) / 32;
    }
    [[nodiscard]] std::uint32_t bit_of(Tile at) const { return 1U << ((at.x - bounds_.left) & 31); }

    Rect bounds_;
    int words_per_row_ = 1;
    NearRows near_{};
    std::vector<std::uint32_t> far_;
};

} // namespace gloam
