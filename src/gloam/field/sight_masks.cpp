// Within an eighth of the circle, the edges of all the tiles in range cut the slopes from 0 to 1 into
// fewer than 64 slices. So the slopes that are still open fit in one word, a wall's shadow is a
// constant mask, and sight is the same short run of ANDs and ORs for every map, with no branches.
// The four quadrants run side by side in the lanes of a vector.

#include "gloam/field/sight_masks.hpp"

namespace gloam {
namespace {

constexpr int reach = View::near_radius;

constexpr bool in_range(int depth, int column, int radius = reach) {
    return depth * depth + column * column <= radius * radius;
}

struct TileSlices {
    /// The slices that touch the line to its centre: one open slice shows an open tile.
    std::uint64_t centre = 0;
    /// The slices that its diamond covers: a wall is seen through them, and shuts them.
    std::uint64_t span = 0;
};

/// By depth, then column.
constexpr auto tile_slices = [] {
    // Scaled by a multiple of every 2 * depth, slopes are whole numbers.
    constexpr int one = 2 * 27'720;
    std::array<int, 65> cuts{0, one};
    std::size_t count = 2;
    for (int depth = 1; depth <= reach; ++depth) {
        for (int column = 0; column < depth && in_range(depth, column); ++column) {
            const int cut = one / (2 * depth) * (2 * column + 1);
            if (std::count(cuts.begin(), cuts.end(), cut) == 0) cuts[count++] = cut;
        }
    }
    std::sort(cuts.begin(), cuts.begin() + count);

    std::array<std::array<TileSlices, reach + 1>, reach + 1> slices{};
    for (int depth = 1; depth <= reach; ++depth) {
        const int half = one / (2 * depth);
        for (int column = 0; column <= depth; ++column) {
            const int centre = 2 * half * column;
            for (std::size_t i = 0; i + 1 < count; ++i) {
                const std::uint64_t slice = std::uint64_t{1} << i;
                if (cuts[i] <= centre && centre <= cuts[i + 1]) slices[depth][column].centre |= slice;
                if (centre - half <= cuts[i] && cuts[i + 1] <= centre + half)
                    slices[depth][column].span |= slice;
            }
        }
    }
    return slices;
}();

/// By radius.
constexpr auto discs = [] {
    std::array<View::NearRows, reach + 1> rows{};
    for (int radius = 0; radius <= reach; ++radius) {
        for (const Tile offset : Rect::around({}, radius)) {
            if (in_range(offset.y, offset.x, radius))
                rows[radius][offset.y + reach] |= 1U << (offset.x + reach);
        }
    }
    return rows;
}();

/// North-east, north-west, south-east, south-west.
using Quadrants = std::uint64_t __attribute__((vector_size(32)));

/// Tests one tile of each quadrant against the open slopes, and adds it to the row seen and to the shadow.
[[gnu::always_inline]] inline void visit_tile(const Quadrants& walls, int x, const TileSlices& slices,
                                              const Quadrants& open, Quadrants& seen, Quadrants& shadow) {
    const std::uint64_t east = std::uint64_t{1} << (reach + x);
    const std::uint64_t west = std::uint64_t{1} << (reach - x);
    const Quadrants bit{east, west, east, west};
    const Quadrants span = Quadrants((walls & bit) == bit) & slices.span;
    seen |= ~Quadrants((open & (span | slices.centre)) == 0) & bit;
    shadow |= span;
}

[[gnu::always_inline]] inline View::NearRows see_by_masks(const Opacity& opacity, const Viewer& viewer) {
    const int left = viewer.at.x - reach;
    const std::uint64_t off_axis = viewer.corners == Corners::sealed ? ~(std::uint64_t{1} << reach) : 0;

    // By distance from the viewer's row. An open tile with a wall on both of its near sides lies behind
    // a seal: it casts a wall's shadow, and is never seen.
    Quadrants walls[reach + 1];
    Quadrants sealed[reach + 1];
    Quadrants seen[reach + 1];
    Quadrants nearer_row{};
#pragma GCC unroll 13
    for (int y = 0; y <= reach; ++y) {
        const std::uint64_t north = opacity.word({left, viewer.at.y - y});
        const std::uint64_t south = opacity.word({left, viewer.at.y + y});
        const Quadrants row{north, north, south, south};
        const Quadrants nearer_column = (row << Quadrants{2, 0, 2, 0}) >> 1;
        sealed[y] = nearer_row & nearer_column & ~row & off_axis;
        walls[y] = row | sealed[y];
        seen[y] = Quadrants{};
        nearer_row = row;
    }

    Quadrants steep_open = ~Quadrants{};
    Quadrants shallow_open = ~Quadrants{};
#pragma GCC unroll 12
    for (int depth = 1; depth <= reach; ++depth) {
        Quadrants steep_shadow{};
        Quadrants shallow_shadow{};
#pragma GCC unroll 13
        for (int column = 0; column <= depth; ++column) {
            if (!in_range(depth, column)) continue;
            const TileSlices& slices = tile_slices[depth][column];
            visit_tile(walls[depth], column, slices, steep_open, seen[depth], steep_shadow);
            visit_tile(walls[column], depth, slices, shallow_open, seen[column], shallow_shadow);
        }
        steep_open &= ~steep_shadow;
        shallow_open &= ~shallow_shadow;
    }

    View::NearRows rows;
    rows[reach] = 1U << reach;
#pragma GCC unroll 13
    for (int y = 0; y <= reach; ++y) {
        const Quadrants shown = seen[y] & ~sealed[y];
        const auto north = std::uint32_t(shown[0] | shown[1]);
        const auto south = std::uint32_t(shown[2] | shown[3]);
        if (y == 0) {
            rows[reach] |= north | south;
        } else {
            rows[reach - y] = north;
            rows[reach + y] = south;
        }
    }

    const Rect window = Rect::around(viewer.at, reach);
    const Rect on_map = window.clipped(opacity.size());
    if (viewer.radius == reach && on_map == window) return rows;
    const std::uint32_t columns = ((1U << on_map.size().width) - 1) << (on_map.left - left);
    for (int j = 0; j < View::near_side; ++j) {
        const bool row_on_map = window.top + j >= on_map.top && window.top + j < on_map.bottom;
        rows[j] &= discs[viewer.radius][j] & (row_on_map ? columns : 0);
    }
    return rows;
}

View::NearRows see_portably(const Opacity& opacity, const Viewer& viewer) {
    return see_by_masks(opacity, viewer);
}

#ifdef __x86_64__
[[gnu::target("avx2")]] View::NearRows see_with_avx2(const Opacity& opacity, const Viewer& viewer) {
    return see_by_masks(opacity, viewer);
}

[[gnu::target("avx512vl,avx512dq")]] View::NearRows see_with_avx512(const Opacity& opacity,
                                                                    const Viewer& viewer) {
    return see_by_masks(opacity, viewer);
}
#endif

} // namespace

std::span<const SightKernel> sight_kernels() {
    static const std::vector<SightKernel> kernels = [] {
        std::vector<SightKernel> usable{see_portably};
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx2")) usable.push_back(see_with_avx2);
        if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq")) {
            usable.push_back(see_with_avx512);
        }
#endif
        return usable;
    }();
    return kernels;
}

} // namespace gloam
