#pragma once

#include "colony/terrain/board.hpp"
#include "gloam/scene/camera.hpp"

namespace colony {

/// The range of heights in each chunk of a board, so that a view need allow only for the hills near it.
class HeightRanges {
public:
    explicit HeightRanges(const Board& board);

    /// Covers all the ground that this camera can show.
    [[nodiscard]] Relief in_view_of(const Camera& camera) const;

private:
    struct Range {
        int lowest = std::numeric_limits<int>::max();
        int highest = std::numeric_limits<int>::min();

        void include(Range other) {
            lowest = std::min(lowest, other.lowest);
            highest = std::max(highest, other.highest);
        }
    };

    const Board& board_;
    Grid<Range> chunks_;
    Range whole_;
};

} // namespace colony
