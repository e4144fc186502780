#include "gloam/level/picture/picture.hpp"

#include <numbers>

#include "gloam/level/picture/light_painter.hpp"
#include "gloam/scene/mural/mural.hpp"

namespace gloam {
namespace {

/// In pixels a tile. Below this the renderer lights each tile evenly.
constexpr float smallest_smooth_zoom = 3.5F;

TileArt art_for(const Shown& shown, const Camera& camera, const Mural* mural) {
    if (shown.view.light_only) return TileArt::light_only;
    if (shown.place.options.glyphs) return TileArt::glyphs;
    // Art that was drawn from above can also lie under a camera that turns.
    const Projection drawn_for =
        camera.projection == Projection::perspective ? Projection::top_down : camera.projection;
    if (mural && mural->lattice.projection == drawn_for) return TileArt::mural;
    return has_tile_sprites(shown.place) ? TileArt::sprites : TileArt::colours;
}

bool has_blocks(const Terrain& terrain) {
    for (std::size_t index = 0; index < terrain.kind_count(); ++index) {
        const LevelKind& kind = terrain[KindIndex(index)];
        if (!kind.top.empty() || !kind.side.empty()) return true;
    }
    return false;
}

} // namespace

Scene& LevelPicture::paint(Shown shown, const Camera& camera, const std::shared_ptr<const Mural>& mural,
                           const Emotes& emotes) {
    if (!(camera.zoom > 0)) throw Error("the camera's zoom must be above 0");
    check_numbers("the camera", camera.centre, camera.zoom + camera.yaw_degrees + camera.pitch_degrees);
    Scene& scene = stage_.scene;
    if (scene.layers.size() < LevelStage::layer_count || !scene.lights)
        throw Error("a level's scene may be added to, but its own layers and lights must stay");
    shown.art = art_for(shown, camera, mural.get());
    scene.camera = camera;
    scene.bounds = Rect::of(shown.place.terrain.size());
    scene.show_overdraw = false;
    scene.labels.clear();
    set_layers(shown, shown.art == TileArt::mural ? mural : nullptr);
    set_lighting(shown);
    tiles_.paint(shown, stage_);
    paint_lights(shown, remembered_openings_, stage_);
    sprites_.paint(shown, tiles_, stage_);
    emotes.paint(shown, scene);
    return scene;
}

void LevelPicture::set_layers(const Shown& shown, const std::shared_ptr<const Mural>& mural) {
    const LevelOptions& options = shown.place.options;
    Scene& scene = stage_.scene;
    scene.layers.resize(LevelStage::layer_count);
    for (Layer& layer : scene.layers) {
        auto* quads = std::get_if<QuadLayer>(&layer);
        if (!quads) continue;
        quads->moving.clear();
        quads->moving_boxes.clear();
        quads->atlas = options.sprites.atlas;
    }
    stage_.raised_ground().atlas = nullptr;
    stage_.glyphs().atlas = options.glyphs ? options.glyphs : TextFont::built_in_glyphs();
    stage_.glyphs().depth_sorted = scene.camera.projection != Projection::top_down;
    stage_.ground().atlas = shown.art == TileArt::glyphs    ? options.glyphs
                            : shown.art == TileArt::sprites ? options.sprites.atlas
                                                            : nullptr;
    stage_.ground().multiplies = shown.art == TileArt::light_only;
    stage_.overlays().opacity = 0;
    for (MuralLayer* layer : {&stage_.mural(), &stage_.canopies()}) {
        layer->mural = mural;
        layer->milliseconds = std::int64_t(shown.seconds * 1000);
    }
    scene.reach = std::max(QuadLayer::reach, mural ? mural->reach : 0);
}

void LevelPicture::set_lighting(const Shown& shown) {
    const LevelCore& core = shown.place.terrain.core;
    const LevelView& view = shown.view;
    Scene& scene = stage_.scene;
    const bool exact = view.mode == LightMode::exact;
    const ArtKind art = shown.art == TileArt::glyphs    ? ArtKind::glyphs
                        : shown.art == TileArt::sprites ? ArtKind::sprites
                                                        : ArtKind::mural;
    show_daylight(core.daylight, art, false, scene);
    scene.background = exact ? Rgb{} : night_background;
    scene.lighting.mode = view.mode;
    scene.lighting.smooth = !shown.place.options.by_tile && scene.camera.zoom >= smallest_smooth_zoom;
    scene.wind_phase = float(std::fmod(shown.seconds, 4) * std::numbers::pi / 2);

    Lights& lights = stage_.lights();
    if (shown.place.terrain.has_roofs()) lights.sky_under_roofs = core.sky_under_roofs();
    lights.effects = view.effects;
    lights.exact_is_soft = true;
    lights.detail = exact ? Sample::texels_per_tile : 0;
    lights.seconds = float(std::fmod(shown.seconds, Lights::cycle_seconds));
    const bool raised = shown.art == TileArt::sprites && has_blocks(shown.place.terrain);
    lights.walls_lie_flat =
        view.light_only || (!raised && scene.camera.projection != Projection::perspective);
    scene.atmosphere.reset();
    if (view.mist) scene.atmosphere = atmosphere_of(core.daylight);
}

} // namespace gloam
