#pragma once

#include <memory>

#include "gloam/core/grid.hpp"

namespace colony {

using namespace gloam;

struct Board;
class TileKinds;

/// The shape of the land, as the sun meets it and as it is drawn: a board's levels, with their terraces worn
/// into slopes. It is all integer, since shade is a rule.
class Landform {
public:
    /// Level at 0 everywhere.
    Landform() = default;
    /// No corner moves by more than a level, and those of ground that blocks the way, as water does, stay.
    Landform(const Board& board, const TileKinds& kinds);

    [[nodiscard]] bool level() const { return !corners_; }
    /// A wall is about three steps high.
    [[nodiscard]] int steps_per_level() const { return steps_per_level_; }
    /// So many make a step. It is a power of two, and less on a map whose heights span more.
    [[nodiscard]] int divisions() const { return divisions_; }
    /// In divisions.
    [[nodiscard]] std::int16_t operator[](Tile corner) const {
        return level() ? std::int16_t{0} : (*corners_)[corner];
    }
    /// Null if it is level.
    [[nodiscard]] const std::shared_ptr<const Grid<std::int16_t>>& corners() const { return corners_; }

private:
    std::shared_ptr<const Grid<std::int16_t>> corners_;
    int steps_per_level_ = 4;
    int divisions_ = 1;
};

} // namespace colony
