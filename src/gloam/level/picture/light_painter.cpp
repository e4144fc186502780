#include "gloam/level/picture/light_painter.hpp"

namespace gloam {
namespace {

/// With more than this, the edge of sight follows the tiles.
constexpr std::size_t most_eyes = 40;

Digest digest_of(const Light& light) {
    return gloam::digest_of(light.sweep).add(light.colour, light.flicker, light.haze, light.glare);
}

/// The real lamps show on visible ground, and the remembered ones on the rest. One that is both is drawn
/// once.
void paint_lamps(const Shown& shown, Openings& remembered, const Rect& tiles, std::vector<Light>& lamps) {
    const Place& place = shown.place;
    const auto add = [&](Light light, ShownOn shown_on) {
        light.shown_on = shown.memory ? shown_on : ShownOn::all_ground;
        if (!Outline::tiles(light.sweep).clipped(tiles).empty()) lamps.push_back(light);
    };
    place.lamps.each([&](LevelLampId, const PlacedLamp& lamp) {
        if (const std::optional<Light> light = place.light_of(lamp.part))
            add(*light, shown.owns(lamp.part.carried_by) ? ShownOn::all_ground : ShownOn::visible_ground);
    });
    place.each_opening_near(
        tiles, [&](const Openings::Opening& opening) { add(opening.light, ShownOn::visible_ground); });
    if (!shown.memory) return;

    for (const auto& [id, light] : shown.memory->lamps()) add(light, ShownOn::remembered_ground);
    const Openings::Tiles believed{[&](Tile tile) { return shown.state_at(tile); },
                                   [&](const Rect& area) { return shown.changes_within(area); }};
    remembered.each_near(tiles, place.terrain, believed, [&](const Openings::Opening& opening) {
        add(opening.light, ShownOn::remembered_ground);
    });
    // The order of a sum decides its rounding, and must not follow what is unseen.
    std::ranges::sort(lamps, {},
                      [](const Light& light) { return std::pair(digest_of(light).value(), light.shown_on); });
    std::size_t kept = 0;
    for (const Light& light : lamps) {
        const bool pairs = kept > 0 && lamps[kept - 1].shown_on == ShownOn::visible_ground &&
                           light.shown_on == ShownOn::remembered_ground &&
                           digest_of(lamps[kept - 1]) == digest_of(light);
        pairs ? void(lamps[kept - 1].shown_on = ShownOn::all_ground) : void(lamps[kept++] = light);
    }
    lamps.resize(kept);
}

void paint_cones(const Shown& shown, const Rect& tiles, std::vector<ViewCone>& cones) {
    shown.place.viewers.each([&](LevelViewerId id, const PlacedViewer& placed) {
        const LevelViewer& viewer = placed.part;
        const std::optional<Sweep> sweep = shown.place.sweep_of(viewer);
        if (!sweep || !viewer.cone || Outline::tiles(*sweep).clipped(tiles).empty() ||
            !shown.makes_out(viewer))
            return;
        ViewCone cone{
            .sweep = *sweep, .colour = viewer.colour, .manner = *viewer.cone, .friendly = shown.owns(id)};
        const SightRules rules = Place::rules_of(viewer);
        const int exposure = cone.friendly ? 100 : shown.view.exposure_percent;
        for (const Band band : {Band::dark, Band::dim, Band::lit}) {
            cone.range[std::size_t(band)] = rules.range_for(band, false, exposure);
            cone.range_in_cover[std::size_t(band)] = rules.range_for(band, true, exposure);
        }
        cones.push_back(cone);
    });
}

} // namespace

void paint_lights(const Shown& shown, Openings& remembered, LevelStage& stage) {
    Lights& lights = stage.lights();
    lights.lamps.clear();
    lights.cones.clear();
    lights.eyes.clear();
    const Rect tiles = stage.scene.tiles_in_use();
    if (tiles.empty()) return;
    paint_lamps(shown, remembered, tiles.grown(1), lights.lamps);
    paint_cones(shown, tiles, lights.cones);
    lights.doors = shown.place.terrain.doors_ajar();
    for (DoorAjar& door : lights.doors) door.seen = shown.sees(door.at);
    lights.fog_follows_eyes = shown.memory && shown.memory->eyes().size() <= most_eyes;
    if (lights.fog_follows_eyes) lights.eyes = shown.memory->eyes();
}

} // namespace gloam
