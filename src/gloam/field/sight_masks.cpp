// With the slopes cut into slices, sight is the same run of ANDs and ORs for every map, with no branches.
// The eight octants run side by side in the lanes of a vector.

#include "gloam/field/sight_masks.hpp"

#include "gloam/core/error.hpp"
#include "gloam/field/detail/sight_slices.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace gloam {
namespace {

/// North-east, north-west, south-east and south-west: first their steep halves, and then their shallow ones.
/// It is passed by reference, since instruction sets disagree on how to pass one by value.
using Octants = std::uint32_t __attribute__((vector_size(32), aligned(32)));

struct PlainLanes {
    /// Keeps a lane where `test` has any bit, and clears it otherwise. Neither has its top bit set.
    static void keep_if(Octants& value, const Octants& test) { value &= Octants(test != 0); }
};

#ifdef __x86_64__
struct Avx2Lanes {
    [[gnu::target("avx2")]] static void keep_if(Octants& value, const Octants& test) {
        value = Octants(_mm256_sign_epi32(__m256i(value), __m256i(test)));
    }
};
#endif

/// A TileSlices in every lane, ready to be loaded.
struct TileLanes {
    Octants bit; ///< The tile's own, in its row.
    Octants centre;
    Octants span;
};

/// In an eastern lane a row starts at the viewer's column, and in a western one `reach` tiles before it.
constexpr TileLanes lanes_of(const TileSlices& tile, int reach) {
    const std::uint32_t a = 1U << tile.column;
    const std::uint32_t b = 1U << (reach - tile.column);
    const std::uint32_t c = 1U << tile.depth;
    const std::uint32_t d = 1U << (reach - tile.depth);
    return {Octants{a, b, a, b, c, d, c, d}, Octants{} + tile.centre, Octants{} + tile.span};
}

/// One view being worked out. Its rows are by distance from the viewer's.
template <class Lanes, int reach>
class Sweep {
public:
    /// `load(y, row)` gives the walls that far north and south.
    Sweep(Corners corners, auto&& load) {
        constexpr std::uint32_t east = ~1U;
        constexpr std::uint32_t west = ~(1U << reach);
        const Octants off_axis =
            corners == Corners::sealed ? Octants{east, west, east, west, east, west, east, west} : Octants{};
        Octants nearer_row{};
#pragma GCC unroll 13
        for (int y = 0; y <= reach; ++y) {
            Octants row;
            load(y, row);
            // An open tile with a wall on both of its near sides lies behind a seal: it casts a wall's
            // shadow, and is never seen.
            const Octants nearer_column = (row << Octants{2, 0, 2, 0, 2, 0, 2, 0}) >> 1;
            sealed_[y] = nearer_row & nearer_column & ~row & off_axis;
            walls_[y] = row | sealed_[y];
            steep_[y] = shallow_[y] = Octants{};
            nearer_row = row;
        }
    }

    /// Tests one tile of each octant against the open slopes, and shuts those that a wall covers.
    [[gnu::always_inline]] void visit(const TileSlices& tile, const TileLanes& lanes, Octants& open) {
        if (tile.starts_word) open = ~Octants{};
        const Octants rows =
            __builtin_shufflevector(walls_[tile.depth], walls_[tile.column], 0, 1, 2, 3, 12, 13, 14, 15);
        Octants shadow = lanes.span;
        Lanes::keep_if(shadow, rows & lanes.bit);
        Octants seen = lanes.bit;
        Lanes::keep_if(seen, open & (shadow | lanes.centre));
        open &= ~shadow;
        steep_[tile.depth] |= seen;
        shallow_[tile.column] |= seen;
    }

    /// What is seen that far north and south, with the first four lanes as a row's are.
    void shown(int y, Octants& row) const {
        row = (steep_[y] | __builtin_shufflevector(shallow_[y], shallow_[y], 4, 5, 6, 7, 4, 5, 6, 7)) &
              ~sealed_[y];
    }

private:
    Octants walls_[reach + 1];
    Octants sealed_[reach + 1];
    // Only the first half of the one means anything, and the second half of the other.
    Octants steep_[reach + 1];
    Octants shallow_[reach + 1];
};

constexpr int near_reach = View::near_radius;

constexpr auto near_tiles = [] {
    constexpr std::size_t count = [] {
        std::size_t tiles = 0;
        each_tile_slices<near_reach>([&](const TileSlices&) { ++tiles; });
        return tiles;
    }();
    std::array<TileSlices, count> tiles;
    std::size_t next = 0;
    each_tile_slices<near_reach>([&](const TileSlices& tile) { tiles[next++] = tile; });
    return tiles;
}();

constexpr auto near_lanes = []<std::size_t... i>(std::index_sequence<i...>) {
    return std::array{lanes_of(near_tiles[i], near_reach)...};
}
(std::make_index_sequence<near_tiles.size()>());

/// Read through this, the masks are loaded. GCC would otherwise build each from an integer, at twice the
/// cost.
const TileLanes* const volatile near_lanes_in_memory = near_lanes.data();

/// By radius and distance north or south: how far a disc reaches to either side, or -1.
constexpr auto half_widths = [] {
    std::array<std::array<std::int8_t, SightKernel::far_radius + 1>, SightKernel::far_radius + 1> table{};
    for (int radius = 0; radius < int(table.size()); ++radius) {
        for (int y = 0; y < int(table.size()); ++y) {
            std::int8_t& x = table[radius][y] = std::int8_t(radius);
            while (x >= 0 && x * x + y * y > radius * radius) --x;
        }
    }
    return table;
}();

/// A row of a disc, whose middle is bit `reach`.
constexpr std::uint64_t disc_row(int radius, int y, int reach) {
    const int half = half_widths[radius][std::max(y, -y)];
    return half < 0 ? 0 : ((std::uint64_t{2} << 2 * half) - 1) << (reach - half);
}

template <class Lanes>
View::NearRows see_near(const Opacity& opacity, const Viewer& viewer) {
    constexpr int reach = near_reach;
    const int left = viewer.at.x - reach;
    Sweep<Lanes, reach> sweep(viewer.corners, [&](int y, Octants& row) {
        const Octants north = Octants{} + opacity.word({left, viewer.at.y - y});
        const Octants south = Octants{} + opacity.word({left, viewer.at.y + y});
        row = __builtin_shufflevector(north, south, 0, 1, 10, 11, 4, 5, 14, 15) >>
              Octants{reach, 0, reach, 0, reach, 0, reach, 0};
    });
    const TileLanes* const lanes = near_lanes_in_memory;
    Octants open{};
#pragma GCC unroll 128
    for (std::size_t i = 0; i < near_tiles.size(); ++i) sweep.visit(near_tiles[i], lanes[i], open);

    View::NearRows rows;
#pragma GCC unroll 13
    for (int y = 0; y <= reach; ++y) {
        Octants row;
        sweep.shown(y, row);
        row = __builtin_shufflevector(row, row, 1, 0, 3, 2, 5, 4, 7, 6) | row << reach;
        rows[reach - y] = row[0];
        rows[reach + y] = y == 0 ? row[0] | row[2] | 1U << reach : row[2];
    }

    const Rect window = Rect::around(viewer.at, reach);
    const Rect on_map = window.clipped(opacity.size());
    if (viewer.radius == reach && on_map == window) return rows;
    const std::uint32_t columns = ((1U << on_map.size().width) - 1) << (on_map.left - left);
    for (int j = 0; j < View::near_side; ++j) {
        const bool row_on_map = window.top + j >= on_map.top && window.top + j < on_map.bottom;
        rows[j] &= std::uint32_t(disc_row(viewer.radius, j - reach, reach)) & (row_on_map ? columns : 0);
    }
    return rows;
}

struct FarTile {
    TileSlices slices;
    TileLanes lanes;
};

template <int reach>
[[gnu::noinline]] std::span<const FarTile> far_tiles() {
    static const std::vector<FarTile> tiles = [] {
        std::vector<FarTile> list;
        each_tile_slices<reach>([&](const TileSlices& tile) {
            list.push_back({tile, lanes_of(tile, reach)});
        });
        return list;
    }();
    return tiles;
}

/// The same as Opacity::word, however far west of the map it starts, or north or south.
std::uint32_t walls_from(const Opacity& opacity, Tile first) {
    if (first.y < 0 || first.y >= opacity.size().height) return ~0U;
    return first.x >= 0 ? opacity.word(first) : ~(~opacity.word({0, first.y}) << -first.x);
}

template <class Lanes, int reach>
View see_within(const Opacity& opacity, const Viewer& viewer) {
    const Tile at = viewer.at;
    Sweep<Lanes, reach> sweep(viewer.corners, [&](int y, Octants& row) {
        const std::uint32_t a = walls_from(opacity, {at.x, at.y - y});
        const std::uint32_t b = walls_from(opacity, {at.x - reach, at.y - y});
        const std::uint32_t c = walls_from(opacity, {at.x, at.y + y});
        const std::uint32_t d = walls_from(opacity, {at.x - reach, at.y + y});
        row = Octants{a, b, c, d, a, b, c, d};
    });
    Octants open{};
    for (const FarTile& tile : far_tiles<reach>()) sweep.visit(tile.slices, tile.lanes, open);

    const Rect bounds = Rect::around(at, viewer.radius).clipped(opacity.size());
    View view(bounds);
    const auto insert = [&](int y, std::uint64_t east, std::uint64_t west) {
        if (y < bounds.top || y >= bounds.bottom) return;
        const std::uint64_t row = (east << reach | west) & disc_row(viewer.radius, y - at.y, reach);
        view.insert_row(y, row >> (bounds.left - (at.x - reach)));
    };
    for (int y = 0; y <= viewer.radius; ++y) {
        Octants row;
        sweep.shown(y, row);
        insert(at.y - y, row[0], row[1]);
        insert(at.y + y, row[2], row[3]);
    }
    view.insert(at);
    return view;
}

template <class Lanes>
View see_far(const Opacity& opacity, const Viewer& viewer) {
    return viewer.radius <= 16   ? see_within<Lanes, 16>(opacity, viewer)
           : viewer.radius <= 24 ? see_within<Lanes, 24>(opacity, viewer)
                                 : see_within<Lanes, SightKernel::far_radius>(opacity, viewer);
}

// Flattening compiles all that `see` calls for the same instruction set.
template <auto see>
[[gnu::flatten]] auto portably(const Opacity& opacity, const Viewer& viewer) {
    return see(opacity, viewer);
}

#ifdef __x86_64__
template <auto see>
[[gnu::flatten, gnu::target("avx2")]] auto with_avx2(const Opacity& opacity, const Viewer& viewer) {
    return see(opacity, viewer);
}

template <auto see>
[[gnu::flatten, gnu::target("avx512vl,avx512dq")]] auto with_avx512(const Opacity& opacity,
                                                                    const Viewer& viewer) {
    return see(opacity, viewer);
}
#endif

const SightKernel*& chosen_kernel() {
    static const SightKernel* kernel = &sight_kernels().back();
    return kernel;
}

} // namespace

std::span<const SightKernel> sight_kernels() {
    static const std::vector<SightKernel> kernels = [] {
        std::vector<SightKernel> usable{
            {"portable", portably<see_near<PlainLanes>>, portably<see_far<PlainLanes>>}};
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx2"))
            usable.push_back({"avx2", with_avx2<see_near<Avx2Lanes>>, with_avx2<see_far<Avx2Lanes>>});
        if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq"))
            usable.push_back({"avx512", with_avx512<see_near<Avx2Lanes>>, with_avx512<see_far<Avx2Lanes>>});
#endif
        return usable;
    }();
    return kernels;
}

const SightKernel& sight_kernel() {
    return *chosen_kernel();
}

void choose_sight_kernel(std::string_view name) {
    std::string names;
    for (const SightKernel& kernel : sight_kernels()) {
        if (kernel.name == name) return void(chosen_kernel() = &kernel);
        names.append(names.empty() ? "" : ", ").append(kernel.name);
    }
    throw Error("this processor has no kernel named '" + std::string(name) + "', only " + names);
}

} // namespace gloam
