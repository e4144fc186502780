#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace gloam {

/// A place on a grid, or the offset between two. Counts from 0, with y down.
struct Tile {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Tile, Tile) = default;
    friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Tile operator-(Tile a, Tile b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Tile operator*(Tile a, int factor) { return {a.x * factor, a.y * factor}; }

    static void fields(auto& self, auto&& visit) {
        visit("x", self.x);
        visit("y", self.y);
    }
};

[[nodiscard]] constexpr int distance_squared(Tile a, Tile b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// The number of king's moves between two tiles.
[[nodiscard]] constexpr int steps_between(Tile a, Tile b) {
    // Nested calls of std::max would choose between references, which GCC does with a branch.
    const int across = std::max(a.x - b.x, b.x - a.x);
    const int down = std::max(a.y - b.y, b.y - a.y);
    return std::max(across, down);
}

/// Of a grid whose first tile is (0, 0), or of a picture in pixels.
struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;

    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr std::size_t area() const { return std::size_t(width) * std::size_t(height); }
    [[nodiscard]] constexpr bool contains(Tile at) const {
        return unsigned(at.x) < unsigned(width) && unsigned(at.y) < unsigned(height);
    }
    /// Where a tile lies in a row-major array, and back.
    [[nodiscard]] constexpr std::uint32_t index_of(Tile at) const {
        return std::uint32_t(at.y * width + at.x);
    }
    [[nodiscard]] constexpr Tile tile_at(std::uint32_t index) const {
        return {int(index % unsigned(width)), int(index / unsigned(width))};
    }
};

/// The tiles with left <= x < right and top <= y < bottom. Iterates row by row.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    friend constexpr bool operator==(const Rect&, const Rect&) = default;

    [[nodiscard]] static constexpr Rect of(Size size) { return {0, 0, size.width, size.height}; }
    [[nodiscard]] static constexpr Rect around(Tile centre, int reach) {
        return {centre.x - reach, centre.y - reach, centre.x + reach + 1, centre.y + reach + 1};
    }

    [[nodiscard]] constexpr Size size() const { return {right - left, bottom - top}; }
    [[nodiscard]] constexpr bool empty() const { return size().empty(); }
    [[nodiscard]] constexpr bool contains(Tile at) const {
        return at.x >= left && at.x < right && at.y >= top && at.y < bottom;
    }
    [[nodiscard]] constexpr Rect grown(int by) const {
        return {left - by, top - by, right + by, bottom + by};
    }
    [[nodiscard]] constexpr Rect clipped(const Rect& to) const {
        return {std::max(left, to.left), std::max(top, to.top), std::min(right, to.right),
                std::min(bottom, to.bottom)};
    }
    [[nodiscard]] constexpr Rect clipped(Size to) const { return clipped(of(to)); }

    struct Iterator {
        Tile at;
        int left;
        int right;

        constexpr Tile operator*() const { return at; }
        constexpr void operator++() {
            if (++at.x == right) at = {left, at.y + 1};
        }
        constexpr bool operator!=(const Iterator& end) const { return at.y < end.at.y; }
    };
    [[nodiscard]] constexpr Iterator begin() const { return {{left, empty() ? bottom : top}, left, right}; }
    [[nodiscard]] constexpr Iterator end() const { return {{left, bottom}, left, right}; }
};

/// Anticlockwise from east, 45 degrees apart.
enum class Direction : std::uint8_t {
    east,
    north_east,
    north,
    north_west,
    west,
    south_west,
    south,
    south_east
};

[[nodiscard]] constexpr int degrees_of(Direction direction) {
    return 45 * int(direction);
}

/// The step that each direction takes, in Direction's order.
inline constexpr std::array<Tile, 8> neighbours{
    {{1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// North, east, south, west: the bit order of every "which sides" mask.
inline constexpr std::array<Tile, 4> sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

[[nodiscard]] constexpr Tile step_of(Direction direction) {
    return neighbours[std::size_t(direction)];
}

[[nodiscard]] constexpr bool is_diagonal(Direction direction) {
    return (int(direction) & 1) != 0;
}

/// Positive eighths turn anticlockwise.
[[nodiscard]] constexpr Direction turned(Direction direction, int eighths) {
    return Direction((int(direction) + eighths) & 7);
}

/// The direction nearest to an offset; east for no offset.
[[nodiscard]] constexpr Direction direction_of(Tile offset) {
    const int across = std::max(offset.x, -offset.x);
    const int down = std::max(offset.y, -offset.y);
    // 5/12 is close to tan 22.5 degrees.
    if (12 * down <= 5 * across) return offset.x >= 0 ? Direction::east : Direction::west;
    if (12 * across <= 5 * down) return offset.y < 0 ? Direction::north : Direction::south;
    if (offset.y < 0) return offset.x > 0 ? Direction::north_east : Direction::north_west;
    return offset.x > 0 ? Direction::south_east : Direction::south_west;
}

} // namespace gloam
