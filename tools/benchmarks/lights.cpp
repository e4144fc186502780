#include <fmt/core.h>

#include <cmath>

#include "colony/app/cli/arguments.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/present/presenter.hpp"
#include "colony/sim/tick.hpp"
#include "gloam/render/driver.hpp"
#include "gloam/render/headless.hpp"
#include "gloam/render/renderer.hpp"
#include "gloam/render/target.hpp"
#include "peer_godot.hpp"

namespace bench {
namespace {

constexpr int lamp_count = 64;
constexpr float zoom = 40;
constexpr Light bench_lamp{.sweep = {.radius = 8}, .colour = {64, 40, 14}, .flicker = 1};
constexpr int frames_per_tick = 3;

/// The fort at night, with its own fires put out. Each lamp circles within an open tile, and the camera
/// sways.
class Fort {
public:
    Fort() {
        for (const Tile tile : world_->board.tiles()) {
            if (world_->rules_at(tile).machine)
                (void)execute(*world_, colony::first_side, colony::RemoveObject{tile});
        }
        Random random(1);
        while (std::ssize(homes_) < lamp_count) {
            const Tile tile{random.below(map().width), random.below(map().height)};
            if (!world_->level.opacity()[tile]) homes_.push_back(tile);
        }
    }

    [[nodiscard]] Size map() const { return world_->board.size(); }
    [[nodiscard]] const Opacity& walls() const { return world_->level.opacity(); }
    [[nodiscard]] static float pan(int frame) { return std::round(60 * std::sin(float(frame) / 20)); }

    [[nodiscard]] std::vector<glm::vec2> places(int frame) const {
        std::vector<glm::vec2> places;
        for (const Tile home : homes_) {
            const float angle = float(frame) / 7 + float(places.size());
            places.push_back(centre_of(home) + 0.4F * glm::vec2(std::cos(angle), std::sin(angle)));
        }
        return places;
    }

    void draw(int frame) {
        if (frame % frames_per_tick == 0) tick(*world_);
        Camera camera = whole_map(full_hd, zoom);
        camera.drag({pan(frame), 0});
        // The presenter owns the scene, and lists the game's own lamps afresh for each frame.
        auto& scene =
            const_cast<Scene&>(presenter_.present(camera, {.cones = colony::ConeMode::off, .reveal = true},
                                                  float(frame % frames_per_tick + 1) / frames_per_tick));
        for (const glm::vec2 place : places(frame))
            scene.lights->lamps.emplace_back(bench_lamp).sweep.at = place;
        target_.bind();
        renderer_.draw(scene);
    }

    /// Draws some more frames with each pass timed, which slows them.
    std::vector<Result::Figure> passes_from(int frame) {
        constexpr int frames = 20;
        Timings sums;
        SpanLog spans;
        renderer_.time_passes(true);
        renderer_.log_passes_to(&spans);
        for (int i = 0; i < frames; ++i) draw(frame + i);
        renderer_.log_passes_to(nullptr);
        for (const TimeSpan& span : spans) sums.add(span);
        std::vector<Result::Figure> figures;
        for (const auto& [name, ms] : sums.entries())
            figures.push_back({std::string(name) + "_ms", ms / frames});
        return figures;
    }

    Image unlit_art() {
        const Size size{16 * map().width, 16 * map().height};
        const RenderTarget target(size);
        renderer_.draw(presenter_.present(whole_map(size, 16),
                                          {.cones = colony::ConeMode::off, .reveal = true, .unlit = true}));
        return read_pixels(size);
    }

private:
    [[nodiscard]] Camera whole_map(Size viewport, float pixels) const {
        return {.viewport = viewport, .zoom = pixels, .centre = glm::vec2(map().width, map().height) / 2.F};
    }

    std::unique_ptr<colony::World> world_ = colony::make_world(
        {.founding = {.start = colony::parse_time("23:00"), .empty = true, .peaceful = true},
         .map = GLOAM_FORT});
    colony::Art art_ = colony::standard_art();
    colony::Presenter presenter_{*world_, art_};
    HeadlessContext context_;
    RenderTarget target_{full_hd};
    Renderer renderer_;
    std::vector<Tile> homes_;
};

/// Of the two pictures' brightness on open ground. They are graded differently, so they cannot be equal.
double correlation(const Image& ours, const Image& theirs, const Opacity& walls, float pan) {
    double count = 0, a = 0, b = 0, aa = 0, bb = 0, ab = 0;
    for (const Tile tile : Rect::of(walls.size())) {
        const Tile pixel = tile_under(centre_of(tile) * zoom + glm::vec2(pan, 0));
        if (walls[tile] || !ours.contains(pixel)) continue;
        const double one = ours[pixel].rgb.r;
        const double other = theirs[pixel].rgb.r;
        ++count, a += one, b += other, aa += one * one, bb += other * other, ab += one * other;
    }
    return (count * ab - a * b) / std::sqrt((count * aa - a * a) * (count * bb - b * b));
}

Result measure_lights() {
    constexpr int rounds = 2;
    constexpr int frames_per_round = 30;
    Fort fort;
    GodotScene scene{fort.unlit_art(), fort.walls(), zoom, bench_lamp};
    for (int frame = 0; frame < GodotScene::frames; ++frame) {
        scene.places[frame] = fort.places(frame);
        scene.pans[frame] = Fort::pan(frame);
        fort.draw(frame);
    }
    const Image picture = read_pixels(full_hd);

    std::vector<double> ours_ms, lit_ms, empty_ms;
    double likeness = 0;
    for (int round = 0, frame = GodotScene::frames; round < rounds; ++round) {
        const GodotResult godot = run_godot(scene);
        require(godot.picture.size() == full_hd, "Godot's window is not 1920x1080");
        likeness = correlation(picture, godot.picture, fort.walls(), scene.pans.back());
        require(likeness > 0.8,
                fmt::format("the two pictures' light is unlike, with a correlation of {:.2f}", likeness));
        lit_ms.push_back(godot.lit_ms);
        empty_ms.push_back(godot.empty_ms);
        for (int i = 0; i < frames_per_round; ++i) {
            ours_ms.push_back(ms_taken_by([&] {
                fort.draw(frame++);
                finish_drawing();
            }));
        }
    }
    Result result{median(ours_ms),
                  median(lit_ms) - median(empty_ms),
                  {{"peer_empty_frame_ms", median(empty_ms)},
                   {"correlation", likeness},
                   {"software_driver", current_driver().software ? 1.0 : 0.0}}};
    std::ranges::copy(fort.passes_from(GodotScene::frames), std::back_inserter(result.figures));
    return result;
}

} // namespace

Rows light_rows() {
    return {{"lights-64", "1080p of the fort with 64 moving lamps and shadows; Godot 3, less its empty frame",
             15, measure_lights}};
}

} // namespace bench
