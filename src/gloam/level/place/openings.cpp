#include "gloam/level/place/openings.hpp"

#include "gloam/level/motion.hpp"

namespace gloam {
namespace {

constexpr float fan_degrees = 150;
constexpr int faintest_fan = 4;
/// A sky of this level comes in whole, and a darker one by less, so that many windows still leave a night
/// dark.
constexpr int brightest_sky = 160;

class Finder {
public:
    Finder(const Terrain& terrain, const Openings::Tiles& tiles, std::vector<Openings::Opening>& found)
        : terrain_(terrain), tiles_(tiles), found_(found) {}

    void add(Tile inside, Tile outward) {
        if (!is_opening(inside, outward)) return;
        const Tile along{outward.y, outward.x};
        const auto is_framed = [&](Tile tile) { return is_opaque(tile + along) && is_opaque(tile - along); };
        const glm::vec2 at =
            centre_of(is_framed(inside + outward) && !is_framed(inside) ? inside + outward : inside);

        int gap = 255;
        for (const DoorAjar& door : tiles_.doors) {
            if (door.at == inside || door.at == inside + outward) gap = std::min(gap, int(door.open * 255));
        }
        // Openings side by side share the sky, so that a porch is no brighter than the yard.
        const Lamp fall{{}, white, Openings::reach};
        int crowd = 0;
        for (int away = -Openings::reach; away <= Openings::reach; ++away)
            crowd += is_opening(inside + along * away, outward) ? fall.light_at({away, 0}).r : 0;
        const NaturalLight& day = terrain_.core.daylight;
        const int level = std::min(level_of(day.sky), brightest_sky);
        // As a lamp, so blue a light would be graded far deeper than the sky is.
        const Rgb outside = day.sky + scaled(day.sun, 1, 3);
        const Rgb sky = scaled(mixed(outside, scaled(white, level_of(outside), 255), 1, 2),
                               level * level / brightest_sky * gap, crowd * brightest_sky);
        const auto inward = float(degrees_of(direction_of(outward * -1)));
        if (level_of(sky) >= faintest_fan)
            found_.push_back(
                {{.sweep = {at, Openings::reach, inward, fan_degrees, false, 1}, .colour = sky, .glare = 0}});

        if (!day.sun_ray || day.sun == Rgb{}) return;
        const SkyRay& ray = *day.sun_ray;
        const int squarely = ray.towards.x * outward.x + ray.towards.y * outward.y;
        const auto solid_at = [&](Tile tile) { return traits_at(tile).shadow_caster(); };
        if (squarely < SkyRay::unit / 3 || terrain_.core.is_shadowed(inside + outward, solid_at)) return;
        // A low sun reaches farther in.
        const int length = std::clamp(2 + 4 * SkyRay::unit / ray.climb, 3, Openings::reach);
        const float facing = facing_towards({ray.towards.x, ray.towards.y}, {});
        found_.push_back(
            {{.sweep = {at, length, facing, 0, false, 1}, .colour = scaled(day.sun, gap, 255), .glare = 0}});
    }

private:
    [[nodiscard]] TileTraits traits_at(Tile tile) const { return terrain_.traits_of(tiles_.state_at(tile)); }
    [[nodiscard]] bool is_opaque(Tile tile) const { return traits_at(tile).is_opaque(); }

    [[nodiscard]] bool is_opening(Tile inside, Tile outward) const {
        return tiles_.state_at(inside).roofed && !tiles_.state_at(inside + outward).roofed &&
               !is_opaque(inside) && !is_opaque(inside + outward);
    }

    const Terrain& terrain_;
    const Openings::Tiles& tiles_;
    std::vector<Openings::Opening>& found_;
};

} // namespace

std::vector<Openings::Opening>& Openings::in_chunk(Tile chunk, const Terrain& terrain, const Tiles& tiles) {
    const NaturalLight& day = terrain.core.daylight;
    const Digest inputs = Digest::of(tiles.changes_within(tiles_of_chunk(chunk).grown(reach + 2)), day.sky,
                                     day.sun, day.sun_ray.value_or(SkyRay{{}}).towards);
    Held& held = chunks_[{chunk.y, chunk.x}];
    if (std::exchange(held.inputs, inputs) == inputs) return held.openings;
    held.openings.clear();
    Finder finder(terrain, tiles, held.openings);
    for (const Tile tile : tiles_of_chunk(chunk).clipped(terrain.size())) {
        if (!tiles.state_at(tile).roofed) continue;
        for (const Tile outward : sides) finder.add(tile, outward);
    }
    return held.openings;
}

} // namespace gloam
