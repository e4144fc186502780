#include "colony/app/display/offscreen.hpp"

#include <cmath>
#include <glm/common.hpp>

#include "colony/app/display/assets.hpp"
#include "colony/app/input/framing.hpp"
#include "gloam/render/driver.hpp"

namespace colony {
namespace {

constexpr double frame_seconds = 1.0 / 60;

/// In perspective the map's extent depends on the viewport, which is to be as large as that extent.
glm::vec2 extent_in_own_viewport(const Board& board, Camera camera) {
    glm::vec2 extent(float(board.size().width + board.size().height + 16));
    for (int round = 0; round < 24; ++round) {
        camera.viewport = {int(extent.x * camera.zoom) + 1, int(extent.y * camera.zoom) + 1};
        extent = (extent + map_extent(board, camera)) / 2.F;
    }
    return extent;
}

/// Fills in what the options left open.
ViewArguments settled(ViewArguments view, const World& world, const Art& art) {
    if (view.whole_map) {
        Camera& camera = view.start.camera;
        const Style style = view.start.view.style;
        if (!view.projection_chosen) suit_projection(camera, world);
        const auto extent_at = [&](float zoom) {
            camera.zoom = zoom;
            suit_aspect(camera, art, world, style);
            if (camera.projection == Projection::perspective)
                return extent_in_own_viewport(world.board, camera);
            return map_extent(world.board, camera, own_art(world, camera, style));
        };
        const std::optional<glm::vec2> tile = own_tile_size(art, world, camera, style);
        const float art_size = tile ? tile->x : float(art.sprites.atlas->cell.width);
        if (!view.zoom && view.resolution) {
            const glm::vec2 fits =
                glm::vec2(view.resolution->width, view.resolution->height) / extent_at(art_size);
            const float fit = std::min(fits.x, fits.y);
            view.zoom = fit >= 1 ? std::floor(fit) : fit;
        }
        view.zoom = view.zoom.value_or(art_size);
        // A hair over a whole pixel is only rounding.
        const glm::vec2 pixels = glm::ceil(extent_at(*view.zoom) * *view.zoom - 0.01F);
        view.resolution = {int(pixels.x), int(pixels.y)};
        view.start.hud = false;
        view.start.view.every_tile = *view.zoom >= 1;
    }
    view.resolution = view.resolution.value_or(ViewArguments::default_resolution);
    if (view.scale == 0) view.scale = std::max(1.F, std::floor(float(view.resolution->height) / 540) / 2);
    if (view.whole_map) view.scale = 1;
    return view;
}

RenderTarget target_for(const ViewArguments& view) try {
    return RenderTarget(*view.resolution);
} catch (const Error& error) {
    throw Error(std::string(view.whole_map ? "--whole-map (try a smaller --zoom): " : "--resolution: ") +
                error.what());
}

} // namespace

Offscreen::Offscreen(Playthrough playthrough, const WorldArguments& arguments, const ViewArguments& view)
    : art_(standard_art(view.tileset)),
      view_(settled(view, playthrough.world(), art_)),
      target_(target_for(view_)),

      game_(std::move(playthrough), arguments, view_, art_, *view_.resolution, view_.scale) {
    frontend_.set_scale(view_.scale, 1, game_.state.touch);
    frontend_.keys = game_.state.touch ? KeyLabels{.touch = true} : game_.settings.keymap().labels();
}

void Offscreen::check(const World& world, const ViewArguments& view) {
    const ViewArguments whole = settled(view, world, standard_art(view.tileset));
    const HeadlessContext context;
    (void)target_for(whole);
}

Image Offscreen::picture() {
    if (game_.state.shows(Panel::profiler)) {
        // The panel needs frames to show, but the world must stay as it was asked for.
        const bool paused = std::exchange(game_.state.paused, true);
        frontend_.profile = profile(20);
        game_.state.paused = paused;
    }
    game_.advance(0);
    frontend_.lay_out(game_);
    frontend_.frame(game_, 0);
    return read_pixels(*view_.resolution);
}

void Offscreen::frame() {
    if (view_.orbit_degrees != 0) game_.camera.orbit({view_.orbit_degrees * float(frame_seconds), 0});
    frontend_.frame(game_, frame_seconds);
    Stopwatch watch(&frontend_.totals.stages);
    finish_drawing();
    watch.lap("finish");
}

FrameProfile Offscreen::profile(int frames, FrameTrace* trace) {
    // These compile shaders and upload the map, and fill the queue of GPU timers.
    constexpr int warm_up_frames = 6;
    frontend_.always_time_passes = true;
    for (int i = 0; i < warm_up_frames; ++i) frame();
    frontend_.totals.restart();
    FrameProfile profile{frontend_.profile.driver, frontend_.profile.software};
    profile.frame_ms.reserve(std::size_t(frames));
    frontend_.trace_to(trace);
    for (int i = 0; i < frames; ++i) {
        const double began_ms = wall_clock_ms();
        frame();
        const double ended_ms = wall_clock_ms();
        profile.frame_ms.push_back(float(ended_ms - began_ms));
        if (trace) trace->frames.push_back({"frame", began_ms, ended_ms});
    }
    frontend_.trace_to(nullptr);
    profile.totals = frontend_.totals;
    return profile;
}

} // namespace colony
