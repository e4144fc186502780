#pragma once

#include "gloam/core/test_support.hpp"
#include "gloam/field/sight.hpp"

namespace gloam {

/// From nearly empty to about half walls.
inline Opacity random_walls(Random& random, Size size) {
    const int percent = 1 + random.below(7) * random.between(1, 8);
    Opacity walls(size);
    for (const Tile tile : Rect::of(size)) walls.set(tile, random.below(100) < percent);
    return walls;
}

enum class Shape : std::uint8_t { square, cornerless_square, diamond };

/// A closed ring of walls, one tile thick.
struct Room {
    Shape shape;
    Tile centre;
    int reach;

    [[nodiscard]] int ring_of(Tile tile) const {
        const int across = std::abs(tile.x - centre.x);
        const int down = std::abs(tile.y - centre.y);
        if (shape == Shape::diamond) return across + down;
        const bool missing_corner = shape == Shape::cornerless_square && across == reach && down == reach;
        return missing_corner ? reach + 1 : std::max(across, down);
    }
    [[nodiscard]] bool is_inside(Tile tile) const { return ring_of(tile) < reach; }
    [[nodiscard]] bool is_outside(Tile tile) const { return ring_of(tile) > reach; }

    /// The room alone, on a map with its centre in the middle.
    [[nodiscard]] Opacity walls() const {
        Opacity walls({2 * centre.x + 1, 2 * centre.y + 1});
        for (const Tile tile : Rect::of(walls.size())) walls.set(tile, ring_of(tile) == reach);
        return walls;
    }
};

inline std::vector<Room> closed_rooms() {
    std::vector<Room> rooms;
    for (const Shape shape : {Shape::square, Shape::cornerless_square, Shape::diamond}) {
        for (const int reach : {1, 2, 3, 4, 7}) rooms.push_back({shape, {reach + 3, reach + 3}, reach});
    }
    return rooms;
}

} // namespace gloam
