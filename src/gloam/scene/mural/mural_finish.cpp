#include <cmath>
#include <glm/matrix.hpp>
#include <glm/vec4.hpp>

#include "gloam/core/budget.hpp"
#include "gloam/scene/mural/mural.hpp"

namespace gloam {
namespace {

void require(bool holds, const char* otherwise) {
    if (!holds) throw Error(otherwise);
}

void require_on_sheet(const Rect& texels, const Mural& mural) {
    require(!texels.empty() && texels.clipped(mural.sheet->image.size()) == texels,
            "a picture is not on the sheet");
}

void check(const Stamp& stamp, const Mural& mural) {
    check_placement(stamp);
    require_on_sheet(stamp.texels(), mural);
    require(stamp.animation() <= mural.animations.size(), "a picture's animation is missing");
}

void check(const Animation& animation, const Mural& mural) {
    require(!animation.empty(), "an animation has no frames");
    for (const MuralFrame& frame : animation) {
        require_on_sheet(frame.texels(), mural);
        require(frame.milliseconds > 0, "a frame lasts no time");
    }
}

void check_frame(const Mural& mural) {
    if (!mural.frame) return;
    const Lattice& lattice = mural.lattice;
    const Size size = mural.size;
    const Tile last =
        tile_under({lattice.to_pixel({size.width, 0}).x, lattice.to_pixel({size.width, size.height}).y});
    const Rect most =
        Rect{int(lattice.to_pixel({0, size.height}).x), 0, last.x, last.y}.grown(Mural::max_tile_side);
    require(mural.frame->clipped(most) == mural.frame && !mural.frame->empty(),
            "its frame is not on the map");
}

void check(const Coat& coat, const Mural& mural) {
    require(mural.size.contains(coat.first) && coat.tiles().clipped(mural.size) == coat.tiles(),
            "a layer is not on the map");
    require(std::ranges::all_of(coat.cells.values(), [&](auto cell) { return cell <= coat.palette.size(); }),
            "a tile has no picture");
    for (const Stamp& stamp : coat.palette) check(stamp, mural);
    for (const Stamp& stamp : coat.loose) check(stamp, mural);
}

/// From a few of its texels, tinted. Its alpha is how much of a tile it hides.
Rgba average_of(const Stamp& stamp, const Mural& mural) {
    constexpr int samples = 8;
    glm::ivec4 sum{};
    for (const Tile sample : Rect{0, 0, samples, samples}) {
        const auto [rgb, alpha] =
            mural.sheet->image[{stamp.left + stamp.width * (2 * sample.x + 1) / (2 * samples),
                                stamp.top + stamp.height * (2 * sample.y + 1) / (2 * samples)}];
        sum += glm::ivec4(rgb.r, rgb.g, rgb.b, 1) * int(alpha);
    }
    if (sum.a == 0) return {{}, 0};
    const float tiles = std::abs(glm::determinant(
        glm::mat2(mural.lattice.to_ground(stamp.across), mural.lattice.to_ground(stamp.down))));
    const float hidden = std::min(1.F, tiles * float(sum.a) / (255 * samples * samples));
    return {multiplied(clamped_rgb(sum.r / sum.a, sum.g / sum.a, sum.b / sum.a), stamp.tint.rgb),
            std::uint8_t(hidden * float(stamp.tint.alpha))};
}

void blend(Rgb& under, Rgba over) {
    under = mixed(under, over.rgb, over.alpha, 255);
}

/// Each tile takes the texel at its middle.
void add_to_overview(const Stamp& stamp, Mural& mural, Budget& covered) {
    const Rect tiles = tiles_under(stamp.box(), mural.lattice).clipped(mural.size);
    const glm::mat2 sides(stamp.across, stamp.down);
    if (tiles.empty() || glm::determinant(sides) == 0) return;
    covered.spend(tiles.size().area());
    const glm::mat2 to_shares = glm::inverse(sides);
    for (const Tile tile : tiles) {
        const glm::vec2 share = to_shares * (mural.lattice.to_pixel(centre_of(tile)) - stamp.corner);
        if (!(share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1)) continue;
        const Rgba texel = mural.sheet->image[Tile{stamp.left, stamp.top} +
                                              tile_under(share * glm::vec2(stamp.width, stamp.height))];
        blend(mural.overview[tile],
              {multiplied(texel.rgb, stamp.tint.rgb), std::uint8_t(texel.alpha * stamp.tint.alpha / 255)});
    }
}

void add_to_overview(const Coat& coat, Mural& mural, Budget& covered) {
    std::vector<Rgba> averages;
    for (const Stamp& stamp : coat.palette) averages.push_back(average_of(stamp, mural));
    for (const Tile at : coat.cells.tiles()) {
        if (const std::uint32_t cell = coat.cells[at])
            blend(mural.overview[coat.first + at], averages[cell - 1]);
    }
    for (const Stamp& stamp : coat.loose) add_to_overview(stamp, mural, covered);
}

} // namespace

void check_placement(const Stamp& stamp) {
    constexpr float farthest = 1 << 25;
    for (const glm::vec2 pixels : {stamp.corner, stamp.across, stamp.down})
        require(std::abs(pixels.x) < farthest && std::abs(pixels.y) < farthest,
                "a picture lies too far away");
}

std::shared_ptr<const Mural> finish(Mural mural) {
    const Size tile = mural.lattice.tile;
    require(!tile.empty() && std::max(tile.width, tile.height) <= Mural::max_tile_side,
            "its tiles have an impossible size");
    require(std::max(tile.width, tile.height) <= 8 * std::min(tile.width, tile.height),
            "the sides of its tiles are limited to a ratio of 8 to 1");
    require(!mural.sheet->image.size().empty(), "it has no sheet");
    check_frame(mural);
    for (const Animation& animation : mural.animations) check(animation, mural);
    mural.overview = Grid<Rgb>(mural.size, mural.background);
    for (const Tile at : mural.overview.tiles()) {
        if (!mural.covers(at)) mural.overview[at] = {};
    }
    Budget covered(1 << 26, "tiles under objects and image layers");
    const auto take_in = [&](const Stamp& stamp) {
        mural.hides |= stamp.hides();
        if ((stamp.flags & Stamp::owned) == 0) return;
        mural.reach = std::max(mural.reach, reach_of(stamp, {stamp.owner_x, stamp.owner_y}, mural.lattice));
    };
    for (const Coat& coat : mural.coats) {
        check(coat, mural);
        std::ranges::for_each(coat.palette, take_in);
        std::ranges::for_each(coat.loose, take_in);
        add_to_overview(coat, mural, covered);
    }
    require(mural.reach <= Mural::max_reach, "a picture lies too far from its tile");
    return std::make_shared<const Mural>(std::move(mural));
}

} // namespace gloam
