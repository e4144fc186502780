#include "colony/present/presenter.hpp"

#include <glm/geometric.hpp>
#include <numbers>

#include "colony/present/figures.hpp"
#include "colony/present/own_art.hpp"
#include "colony/present/props.hpp"

namespace colony {
namespace {

/// Below these many pixels a tile, pictures give way to plain colours.
constexpr float smallest_sprites = 4;
constexpr float smallest_glyphs = 6;

int stride_for(const Camera& camera, const ViewOptions& options) {
    // An isometric tile on a slope is a quad of its own, so they must not get as small.
    const float smallest_tile = camera.projection == Projection::isometric ? 4 : 2;
    int stride = 1;
    while (!options.every_tile && camera.zoom * float(stride) < smallest_tile) stride *= 2;
    return stride;
}

float wind_phase(Tick now, float tick_fraction) {
    constexpr int ticks_per_gust = 4 * ticks_per_second;
    return 2 * std::numbers::pi_v<float> * (float(now.number % ticks_per_gust) + tick_fraction) /
           ticks_per_gust;
}

std::int64_t milliseconds_at(Tick now, float tick_fraction) {
    constexpr int tick_ms = 1000 / ticks_per_second;
    return (now.number - 1) * tick_ms + std::lround(tick_fraction * tick_ms);
}

} // namespace

Presenter::Presenter(const World& world, const Art& art)
    : world_(world), art_(art), index_(art.sprites, world.kinds()), heights_(world.board) {}

const Scene& Presenter::present(const Camera& camera, const ViewOptions& options, float tick_fraction) {
    set_camera(camera, options);
    set_lighting(options, tick_fraction);
    set_atlases(options);
    const Easel easel{{world_, options.reveal}, index_, camera.projection};
    map_painter_.paint(easel, options.style, stage_);
    for (Layer& layer : stage_.scene.layers) {
        if (auto* quads = std::get_if<QuadLayer>(&layer)) quads->moving.clear();
    }
    if (options.style != Style::blank) {
        paint_props(easel, options, tick_fraction, stage_);
        paint_figures(easel, options, tick_fraction, stage_);
    }
    light_painter_.paint(easel.vantage, options, tick_fraction, stage_);
    overlay_painter_.paint(easel.vantage, options.overlays, stage_);
    stage_.scene.wind_phase =
        options.motion ? std::optional(wind_phase(world_.clock.now, tick_fraction)) : std::nullopt;
    stage_.mural().milliseconds = stage_.roofs().milliseconds =
        options.motion ? milliseconds_at(world_.clock.now, tick_fraction) : 0;
    stage_.scene.show_overdraw = options.shows(Overlay::overdraw);
    return stage_.scene;
}

std::optional<Tile> Presenter::tile_at(const Camera& camera, glm::vec2 pixel) const {
    const Tile tile = tile_under(pick(camera, pixel, relief(camera)));
    return world_.board.size().contains(tile) ? std::optional(tile) : std::nullopt;
}

void Presenter::set_camera(const Camera& camera, const ViewOptions& options) {
    const int stride = stage_.stride = stride_for(camera, options);
    const Mural* mural = options.style == Style::sprites ? mural_for(world_, camera.projection) : nullptr;
    const float smallest = options.style == Style::glyphs ? smallest_glyphs : smallest_sprites;
    stage_.distant =
        stride > 1 || camera.zoom < (mural ? std::min(smallest, mural->lattice.zoom()) : smallest);
    stage_.mural().mural = stage_.roofs().mural = mural && !stage_.distant ? world_.art.mural : nullptr;
    Scene& scene = stage_.scene;
    scene.reach = std::max(QuadLayer::reach, stage_.mural().mural ? mural->reach : 0);
    scene.camera = camera;
    scene.camera.zoom *= float(stride);
    scene.camera.centre /= float(stride);
    scene.camera.rise /= float(stride);
    const Size map = world_.board.size();
    scene.bounds = {0, 0, (map.width + stride - 1) / stride, (map.height + stride - 1) / stride};
    const Relief heights = relief(camera);
    scene.lowest = heights.lowest;
    scene.highest = heights.highest;
}

void Presenter::set_lighting(const ViewOptions& options, float tick_fraction) {
    Lighting& lighting = stage_.scene.lighting;
    const bool blank = options.style == Style::blank;
    lighting.mode = options.unlit ? LightMode::unlit : blank ? LightMode::exact : LightMode::graded;
    // Glyphs read best with each cell lit evenly.
    lighting.smooth = options.style != Style::glyphs && !stage_.distant;
    // Thin strokes on dark paper need more light than sprites do. A map's own art was drawn for daylight, and
    // is often darker than the game's and told apart by its colours alone.
    const bool glyphs = options.style == Style::glyphs;
    const bool own_art = stage_.mural().mural != nullptr;
    const float darkness = 1 - float(level_of(world_.daylight.sky + world_.daylight.sun)) / 255;
    lighting.exposure = glyphs ? 1.1F + 0.7F * darkness
                               : 1 + darkness * (options.high_contrast ? 0.35F
                                                 : own_art             ? 0.25F
                                                                       : 0);
    lighting.vividness = glyphs ? 0.25F : own_art ? 0.4F : 0;
    lighting.sky = world_.daylight.sky;
    lighting.sun = world_.daylight.sun;
    stage_.scene.background = blank ? Rgb{} : Rgb{9, 10, 20};

    const Daylight& day = world_.daylight;
    Lights& lights = stage_.lights();
    lights.sun = day.sun_ray;
    lights.moon = day.moon_ray;
    lights.moonlight = std::min(1.F, float(day.moon_height_permille) / 400);
    lights.effects = blank || options.unlit ? Effects::off : options.effects;
    lights.walls_lie_flat = own_art;
    lights.from_shades = stage_.stride > 1;
    constexpr auto cycle_ticks = int(Lights::cycle_seconds) * ticks_per_second;
    lights.seconds.reset();
    if (options.motion)
        lights.seconds = (float(world_.clock.now.number % cycle_ticks) + tick_fraction) / ticks_per_second;

    // At night a faint light from the moon keeps slopes legible.
    const Tile towards = day.sun_ray.value_or(day.moon_ray.value_or(SkyRay{})).towards;
    const float strength = 0.45F + 0.55F * std::min(1.F, float(level_of(lighting.sun)) / 64);
    lighting.towards_sun = glm::normalize(glm::vec2(towards.x, towards.y)) * strength;
}

void Presenter::set_atlases(const ViewOptions& options) {
    const Camera& camera = stage_.scene.camera;
    const bool pictures = !stage_.distant && options.style != Style::blank;
    const bool sprites = pictures && options.style == Style::sprites;
    for (QuadLayer* layer : {&stage_.decals(), &stage_.shadows(), &stage_.walls(), &stage_.sprites(),
                             &stage_.silhouettes(), &stage_.creatures(), &stage_.air()}) {
        layer->atlas = sprites ? art_.sprites.atlas : nullptr;
    }
    // Only glyph style is worth drawing the font afresh for each zoom.
    constexpr int stand_in_size = 32;
    stage_.glyphs().atlas = art_.glyphs(pictures && !sprites ? int(std::lround(camera.zoom)) : stand_in_size);
    stage_.glyphs().depth_sorted = sprites || (pictures && camera.projection == Projection::isometric);
    stage_.ground().atlas = sprites ? art_.sprites.atlas : pictures ? stage_.glyphs().atlas : nullptr;
    if (stage_.mural().mural) stage_.ground().atlas = nullptr;
}

} // namespace colony
