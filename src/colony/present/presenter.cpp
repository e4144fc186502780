#include "colony/present/presenter.hpp"

#include <cmath>
#include <numbers>

#include "colony/present/art/own_art.hpp"
#include "colony/present/things/bodies.hpp"
#include "colony/present/things/figures.hpp"
#include "colony/present/things/props.hpp"
#include "gloam/scene/day/look.hpp"
#include "gloam/scene/lens.hpp"

namespace colony {
namespace {

/// Below these many pixels a tile, pictures give way to plain colours.
constexpr float smallest_sprites = 4;
constexpr float smallest_glyphs = 6;

int stride_for(const Camera& camera, const ViewOptions& options) {
    // At a slant, a tile on a slope is a quad of its own, so they must not get as small.
    const float smallest_tile = camera.projection == Projection::top_down    ? 2
                                : camera.projection == Projection::isometric ? 4
                                                                             : 6;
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
    : world_(world), art_(art), index_(art.sprites, *world.content), heights_(world.board) {}

const Scene& Presenter::present(const Camera& camera, const ViewOptions& options, float tick_fraction) {
    style_ = options.style;
    reveal_ = options.reveal;
    set_camera(camera, options);
    set_lighting(options, tick_fraction);
    stage_.scene.atmosphere.reset();
    if (options.style == Style::sprites && !options.unlit)
        stage_.scene.atmosphere = atmosphere_of(world_.level.daylight);
    set_atlases(options);
    const PaintContext context = this->context(camera);
    stage_.sinks_water =
        context.modelled && style_ == Style::sprites && !stage_.distant && !stage_.mural().mural;
    map_painter_.paint(context, options.style, stage_);
    for (Layer& layer : stage_.scene.layers) {
        if (auto* quads = std::get_if<QuadLayer>(&layer)) {
            quads->moving.clear();
            quads->moving_boxes.clear();
        }
    }
    if (options.style != Style::blank) {
        paint_props(context, options, tick_fraction, stage_);
        paint_figures(context, options, tick_fraction, stage_);
        paint_bodies(context, options, tick_fraction, stage_);
    }
    light_painter_.paint(context.vantage, options, tick_fraction, stage_);
    overlay_painter_.paint(context.vantage, options.overlays, stage_);
    stage_.scene.wind_phase =
        options.motion ? std::optional(wind_phase(world_.clock.now, tick_fraction)) : std::nullopt;
    stage_.mural().milliseconds = stage_.roofs().milliseconds =
        options.motion ? milliseconds_at(world_.clock.now, tick_fraction) : 0;
    stage_.scene.show_overdraw = options.shows(Overlay::overdraw);
    stage_.scene.kept_in_sight = options.kept_in_sight;
    return stage_.scene;
}

std::optional<Tile> Presenter::tile_at(const Camera& camera, glm::vec2 pixel) const {
    const glm::vec2 ground = pick(camera, pixel, relief(camera));
    const bool in_range =
        camera.scale_at(ground, ground_height(world_.board, ground)) * Lens::farthest > camera.zoom;
    const Tile tile = tile_under(ground);
    return in_range && world_.board.size().contains(tile) ? std::optional(tile) : std::nullopt;
}

std::optional<Tile> Presenter::mark_at(const Camera& camera, glm::vec2 pixel) const {
    constexpr int reach = 4;
    constexpr float smallest_target = 8;
    constexpr float lift = (prize_mark_pixels + 3) / 16.F;
    const std::optional<Tile> behind = tile_at(camera, pixel);
    if (!behind || style_ != Style::sprites || stage_.distant) return std::nullopt;
    const Vantage vantage{world_, reveal_};
    for (const Tile tile : Rect::around(*behind, reach).clipped(world_.board.size())) {
        if (!vantage.knows(tile) || !has_prize_mark(vantage, tile)) continue;
        const float height = ground_height(world_.board, centre_of(tile));
        const float scale = camera.scale_at(centre_of(tile), height);
        const glm::vec2 away = pixel - camera.to_screen(centre_of(tile), height) + glm::vec2(0, lift * scale);
        if (std::hypot(away.x, away.y) <= std::max(0.42F * scale, smallest_target)) return tile;
    }
    return std::nullopt;
}

std::optional<Tile> Presenter::thing_at(const Camera& camera, glm::vec2 pixel) const {
    if (const std::optional<Tile> marked = mark_at(camera, pixel)) return marked;
    if (context(camera).modelled && style_ != Style::blank && !stage_.distant) {
        const glm::vec2 ground = pick(camera, pixel, relief(camera));
        if (const std::optional<Tile> tile =
                picker_.pick(context(camera), *index_.sheet.atlas, style_, pixel, ground))
            return tile;
    }
    return tile_at(camera, pixel);
}

Relief Presenter::relief(const Camera& camera) const {
    Relief relief = heights_.in_view_of(camera);
    if (stage_.sinks_water) relief.height_at = [this](glm::vec2 ground) { return surface_height(ground); };
    relief.is_drawn = [this](Tile tile) {
        const Vantage vantage{world_, reveal_};
        return vantage.on_map(tile) && vantage.knows(tile);
    };
    return relief;
}

PaintContext Presenter::context(const Camera& camera) const {
    const bool own_art = style_ == Style::sprites && mural_for(world_, camera.projection);
    const bool modelled = camera.projection == Projection::perspective ||
                          (camera.projection == Projection::isometric && !own_art);
    return {{world_, reveal_}, index_, camera, modelled};
}

float Presenter::surface_height(glm::vec2 ground) const {
    const PaintContext painted{{world_, reveal_}, index_};
    const Tile tile = tile_under(ground);
    const float land = ground_height(world_.board, ground);
    if (surface_of(painted, tile) != Surface::water) return land;
    Basin basin;
    std::size_t place = 0;
    for (const Tile near : Rect::around(tile, 1))
        basin.land[place++] = painted.vantage.on_map(near) && surface_of(painted, near) == Surface::land;
    return land - basin.sunk_at(ground - glm::vec2(tile.x, tile.y));
}

void Presenter::set_camera(const Camera& camera, const ViewOptions& options) {
    const int stride = stage_.stride = stride_for(camera, options);
    const Mural* mural = options.style == Style::sprites ? mural_for(world_, camera.projection) : nullptr;
    const float smallest = options.style == Style::glyphs ? smallest_glyphs : smallest_sprites;
    stage_.distant =
        stride > 1 || camera.zoom < (mural ? std::min(smallest, mural->lattice.zoom()) : smallest);
    stage_.mural().mural = stage_.roofs().mural =
        mural && !stage_.distant ? world_.origin.art.mural : nullptr;
    Scene& scene = stage_.scene;
    scene.reach = std::max(QuadLayer::reach, stage_.mural().mural ? mural->reach : 0);
    scene.camera = camera;
    scene.camera.zoom *= float(stride);
    scene.camera.centre /= float(stride);
    scene.camera.rise /= float(stride);
    const Size map = world_.board.size();
    scene.bounds = {0, 0, (map.width + stride - 1) / stride, (map.height + stride - 1) / stride};
    const Relief heights = heights_.in_view_of(camera);
    scene.lowest = heights.lowest;
    scene.highest = heights.highest;
    scene.slope_divisions = world_.board.landform.divisions();
}

void Presenter::set_lighting(const ViewOptions& options, float tick_fraction) {
    Lighting& lighting = stage_.scene.lighting;
    const bool blank = options.style == Style::blank;
    lighting.mode = options.unlit ? LightMode::unlit : blank ? LightMode::exact : LightMode::graded;
    // Glyphs read best with each cell lit evenly.
    lighting.smooth = options.style != Style::glyphs && !stage_.distant;
    const bool own_art = stage_.mural().mural != nullptr;
    const ArtKind art = options.style == Style::glyphs ? ArtKind::glyphs
                        : own_art                      ? ArtKind::mural
                                                       : ArtKind::sprites;
    show_daylight(world_.level.daylight, art, options.high_contrast, stage_.scene);
    stage_.scene.background = blank ? Rgb{} : night_background;

    Lights& lights = stage_.lights();
    lights.effects = blank || options.unlit ? Effects::off : options.effects;
    lights.walls_lie_flat = own_art && stage_.scene.camera.projection != Projection::perspective;
    lights.rain = float(world_.conditions.now.rain_percent) / 100;
    lights.fog = float(world_.conditions.now.fog_percent) / 100;
    lights.from_shades = stage_.stride > 1;
    lights.sky_under_roofs = world_.has_roofs ? std::optional(world_.level.sky_under_roofs()) : std::nullopt;
    constexpr auto cycle_ticks = int(Lights::cycle_seconds) * ticks_per_second;
    lights.seconds.reset();
    if (options.motion)
        lights.seconds = (float(world_.clock.now.number % cycle_ticks) + tick_fraction) / ticks_per_second;
}

void Presenter::set_atlases(const ViewOptions& options) {
    const Camera& camera = stage_.scene.camera;
    const bool pictures = !stage_.distant && options.style != Style::blank;
    const bool sprites = pictures && options.style == Style::sprites;
    for (QuadLayer* layer : {&stage_.decals(), &stage_.shadows(), &stage_.walls(), &stage_.sprites(),
                             &stage_.silhouettes(), &stage_.creatures(), &stage_.air()}) {
        layer->atlas = sprites ? index_.sheet.atlas : nullptr;
    }
    // Only glyph style is worth drawing the font afresh for each zoom.
    constexpr int stand_in_size = 32;
    stage_.glyphs().atlas = art_.glyphs(pictures && !sprites ? int(std::lround(camera.zoom)) : stand_in_size);
    stage_.glyphs().depth_sorted = sprites || (pictures && camera.projection != Projection::top_down);
    stage_.ground().atlas = sprites ? index_.sheet.atlas : pictures ? stage_.glyphs().atlas : nullptr;
    if (stage_.mural().mural) stage_.ground().atlas = nullptr;
}

} // namespace colony
