#include "gloam/render/gpu/ground_mesh.hpp"

#include "gloam/render/gpu/attributes.hpp"

namespace gloam {
namespace {

constexpr int block_side = 4;
/// In tiles: how near the unknown the mist starts to show. Mirrored in shaders/ground.vert.
constexpr int mist_reach = 2;
constexpr int window_side = block_side + 2 * mist_reach;
static_assert(window_side * window_side == 64);

constexpr Attribute facet_attributes[] = {{4, GL_FLOAT, false, 0}, {4, GL_FLOAT, false, sizeof(glm::vec4)}};

glm::vec4 heights_of(Slope slope) {
    return {slope.north_west, slope.north_east, slope.south_west, slope.south_east};
}

} // namespace

/// A few tiles and those round them, with a bit for each.
class GroundMesh::Block {
public:
    Block(const Frame& frame, const Rect& tiles, bool reads_fog)
        : first_{tiles.left - mist_reach, tiles.top - mist_reach} {
        const Scene& scene = frame.scene;
        if (!scene.modelled()) return;
        const Rect window = tiles.grown(mist_reach).clipped(scene.bounds);
        if (reads_fog) {
            ChunkDigests::each_value(scene.lighting.shades, window, [&](Tile tile, const Shade& shade) {
                if ((shade.flags & Shade::known) == 0) unknown |= bit(tile);
            });
        }
        ChunkDigests::each_value(scene.surfaces, tiles.grown(1).clipped(window),
                                 [&](Tile tile, Surface surface) {
                                     if (surface == Surface::water) water |= bit(tile);
                                     if (surface == Surface::land) land |= bit(tile);
                                 });
    }

    [[nodiscard]] std::uint64_t bit(Tile tile) const {
        return std::uint64_t{1} << ((tile.y - first_.y) * window_side + tile.x - first_.x);
    }
    [[nodiscard]] bool is_near_unknown(Tile tile) const {
        constexpr std::uint64_t five_by_five = 0x1F'1F'1F'1F'1F;
        return (unknown & five_by_five * bit(tile - Tile{mist_reach, mist_reach})) != 0;
    }
    [[nodiscard]] Basin basin_of(Tile tile) const {
        Basin basin;
        std::size_t place = 0;
        for (const Tile near : Rect::around(tile, 1)) basin.land[place++] = (land & bit(near)) != 0;
        return basin;
    }

    std::uint64_t unknown = 0;
    std::uint64_t water = 0;
    std::uint64_t land = 0;

private:
    Tile first_;
};

void GroundMesh::begin(bool known_only, bool sorts) {
    known_only_ = known_only;
    sorts_ = sorts;
    for (std::vector<Facet>& facets : facets_) {
        // Room to spare, so that a count that wavers allocates nothing.
        if (facets.capacity() < facets.size() * 5 / 4 + 64) facets.reserve(2 * facets.size() + 256);
        facets.clear();
    }
}

void GroundMesh::add(const Frame& frame, const Rect& tiles) {
    if (tiles.empty()) return;
    const glm::vec2 first = frame.in_view({tiles.left, tiles.top});
    const glm::vec2 last = frame.in_view({tiles.right, tiles.bottom});
    const Scene& scene = frame.scene;
    if (!scene.modelled() && !frame.switches().sloped) return facets_[0].push_back({{first, last}, {}});
    if (!frame.view.may_show(frame.pixels, first, last, float(scene.lowest - 1), float(scene.highest)))
        return;
    for (int y = tiles.top; y < tiles.bottom; y += block_side) {
        for (int x = tiles.left; x < tiles.right; x += block_side)
            add_block(frame, Rect{x, y, x + block_side, y + block_side}.clipped(tiles));
    }
}

void GroundMesh::add_misty(const Frame& frame, const Rect& tiles) {
    for (int y = tiles.top; y < tiles.bottom; y += block_side) {
        for (int x = tiles.left; x < tiles.right; x += block_side) {
            const Rect part = Rect{x, y, x + block_side, y + block_side}.clipped(tiles);
            const Block block(frame, part, true);
            if (block.unknown == 0) continue;
            for (const Tile tile : part) {
                if ((block.unknown & block.bit(tile)) != 0 || !block.is_near_unknown(tile)) continue;
                const glm::vec2 corner = frame.in_view(tile);
                facets_[std::size_t(Kind::misty)].push_back(
                    {{corner, corner + 1.F},
                     frame.scene.level() ? glm::vec4(0)
                                         : heights_of(frame.scene.slopes[tile]) * frame.slope_unit()});
            }
        }
    }
}

void GroundMesh::add_block(const Frame& frame, const Rect& tiles) {
    const Tile first{tiles.left, tiles.top};
    Slope slopes[block_side][block_side]{};
    std::int16_t lowest = 0;
    std::int16_t highest = 0;
    if (!frame.scene.level()) {
        lowest = highest = frame.scene.slopes[first].north_west;
        ChunkDigests::each_value(frame.scene.slopes, tiles, [&](Tile tile, Slope slope) {
            slopes[tile.y - first.y][tile.x - first.x] = slope;
            const auto [least, most] =
                std::minmax({slope.north_west, slope.north_east, slope.south_west, slope.south_east});
            lowest = std::min(lowest, least);
            highest = std::max(highest, most);
        });
    }
    const glm::vec4 whole(frame.in_view(first), frame.in_view({tiles.right, tiles.bottom}));
    const float unit = frame.slope_unit();
    if (!frame.view.may_show(frame.pixels, glm::vec2(whole), {whole.z, whole.w}, float(lowest) * unit - 1,
                             float(highest) * unit))
        return;
    const Block block(frame, tiles, known_only_);
    if (frame.scene.modelled() && lowest == highest && block.unknown == 0 && block.water == 0)
        return facets_[0].push_back({whole, glm::vec4(float(lowest) * unit)});

    for (const Tile tile : tiles) {
        if ((block.unknown & block.bit(tile)) != 0) continue;
        const glm::vec2 corner = frame.in_view(tile);
        const Slope slope = slopes[tile.y - first.y][tile.x - first.x];
        const bool misty = sorts_ && frame.plan.misty && block.is_near_unknown(tile);
        const Kind kind = misty ? Kind::misty : Kind::plain;
        if ((block.water & block.bit(tile)) == 0) {
            facets_[std::size_t(kind)].push_back({{corner, corner + 1.F}, heights_of(slope) * unit});
        } else {
            const Kind glinting = misty ? Kind::misty_water : Kind::water;
            add_shore(corner, float(slope.north_west) * unit, block.basin_of(tile), kind,
                      sorts_ && frame.plan.decorated ? glinting : kind);
        }
    }
}

void GroundMesh::add_shore(glm::vec2 corner, float height, const Basin& basin, Kind banks, Kind water) {
    const auto add_cells = [&](const Rect& cells, Slope shape) {
        const glm::vec4 box(Basin::lines[cells.left], Basin::lines[cells.top], Basin::lines[cells.right],
                            Basin::lines[cells.bottom]);
        facets_[std::size_t(shape == Slope{} ? water : banks)].push_back(
            {glm::vec4(corner, corner) + box, height + (heights_of(shape) - 1.F) * Basin::depth});
    };
    constexpr int side = Basin::lines.size() - 1;
    if (!basin.has_banks()) return add_cells({0, 0, side, side}, {});

    // Cells that are alike, and do not slope along the way that they join, share a facet.
    Slope shapes[side][side];
    for (const Tile cell : Rect{0, 0, side, side}) shapes[cell.y][cell.x] = basin.cell(cell.x, cell.y);
    bool done[side][side]{};
    for (const Tile cell : Rect{0, 0, side, side}) {
        if (done[cell.y][cell.x]) continue;
        const Slope shape = shapes[cell.y][cell.x];
        const auto all_match = [&](const Rect& others) {
            for (const Tile other : others) {
                if (other.x == side || other.y == side || done[other.y][other.x] ||
                    shapes[other.y][other.x] != shape)
                    return false;
            }
            return true;
        };
        const bool even_across = shape.north_west == shape.north_east && shape.south_west == shape.south_east;
        const bool even_down = shape.north_west == shape.south_west && shape.north_east == shape.south_east;
        Rect run = Rect::around(cell, 0);
        while (even_across && all_match({run.right, run.top, run.right + 1, run.bottom})) ++run.right;
        while (even_down && all_match({run.left, run.bottom, run.right, run.bottom + 1})) ++run.bottom;
        for (const Tile joined : run) done[joined.y][joined.x] = true;
        add_cells(run, shape);
    }
}

void GroundMesh::draw(const Frame& frame, Kind kind, bool bottom) {
    const std::vector<Facet>& facets = facets_[std::size_t(kind)];
    if (facets.empty()) return;
    if (frame.scene.modelled() && !frame.scene.show_overdraw) {
        glEnable(GL_DEPTH_TEST);
        glDepthMask(bottom ? GL_TRUE : GL_FALSE);
        // The underside of a hill would show through ground that is left out.
        glEnable(GL_CULL_FACE);
        glCullFace(GL_BACK);
        glFrontFace(GL_CW);
    }
    buffers_[std::size_t(kind)].sync(std::as_bytes(std::span(facets)), frame.stats);
    draw_instances(facet_attributes, sizeof(Facet), facets.size(), frame.stats);
}

} // namespace gloam
