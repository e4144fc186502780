#include <cmath>

#include "colony/app/cli/arguments.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/present/presenter.hpp"
#include "gloam/render/driver.hpp"
#include "gloam/render/headless.hpp"
#include "gloam/render/renderer.hpp"
#include "gloam/render/target.hpp"
#include "screen.hpp"

namespace bench {
namespace {

constexpr Size ultra_hd{3840, 2160};
constexpr double sixtieth_ms = 1000.0 / 60;

/// The game's land at night, from above at 16 pixels a tile, with trees and crags to cast shadows. The camera
/// sways.
class Showground {
public:
    Showground() {
        const auto world = colony::make_world(
            {.founding = {.start = colony::parse_time("23:00"), .empty = true}, .size = Size{256, 256}});
        colony::Presenter presenter(*world, art);
        scene = presenter.present({.viewport = ultra_hd, .zoom = 16, .centre = {128, 128}},
                                  {.cones = colony::ConeMode::off, .reveal = true});
        for (const Tile tile : scene.camera.visible_tiles(0, 0).clipped(world->board.size())) {
            if (!world->level.opacity()[tile]) open_.push_back(tile);
        }
    }

    /// For the thing of that number: somewhere in a small circle within an open tile.
    [[nodiscard]] glm::vec2 place_of(std::size_t thing, int frame) const {
        return centre_of(open_[(scramble(thing) >> 32) * open_.size() >> 32]) +
               circle_[(thing + std::size_t(frame)) % circle_.size()];
    }

    /// The median, each finished before the next. `arrange(frame)` is timed too.
    double frame_ms(auto&& arrange) {
        std::vector<double> times(15);
        for (double& ms : times) {
            ms = ms_taken_by([&] {
                arrange(++frames_);
                scene.camera.drag({frames_ % 8 < 4 ? 4 : -4, 0});
                renderer_.draw(scene);
                finish_drawing();
            });
        }
        return median(times);
    }

    colony::Art art = colony::standard_art();
    Scene scene;

private:
    HeadlessContext context_;
    RenderTarget target_{ultra_hd};
    Renderer renderer_;
    std::vector<Tile> open_;
    std::array<glm::vec2, 64> circle_ = [] {
        std::array<glm::vec2, 64> points{};
        for (std::size_t i = 0; i < points.size(); ++i)
            points[i] = 0.4F * glm::vec2(std::cos(float(i) / 10.2F), std::sin(float(i) / 10.2F));
        return points;
    }();
    int frames_ = 0;
};

/// Times the aim, and finds to within 3% the most that hold 60 frames a second.
Result measure_capacity(std::size_t aim, auto&& frame_ms_with) {
    const double empty_ms = frame_ms_with(0);
    const Image empty = read_pixels(ultra_hd);
    const double aim_ms = frame_ms_with(aim);
    require(share_differing(empty, read_pixels(ultra_hd)) > 0.5, "little of the picture changed");
    std::size_t holds = aim_ms <= sixtieth_ms ? aim : 0;
    std::size_t fails = aim_ms <= sixtieth_ms ? 8 * aim : aim;
    while (empty_ms <= sixtieth_ms && fails - holds > 1 + holds / 32) {
        const std::size_t count = (holds + fails) / 2;
        (frame_ms_with(count) <= sixtieth_ms ? holds : fails) = count;
    }
    return {aim_ms,
            sixtieth_ms,
            {{"most_at_60_frames", double(holds)},
             {"empty_frame_ms", empty_ms},
             {"software_driver", current_driver().software ? 1.0 : 0.0}}};
}

Light lamp_at(glm::vec2 place) {
    return {.sweep = {.at = place, .radius = 5}, .colour = {64, 40, 14}, .flicker = 1};
}

Result measure_sprite_capacity() {
    Showground ground;
    for (std::size_t i = 0; i < 200; ++i)
        ground.scene.lights->lamps.push_back(lamp_at(ground.place_of(i, 0)));
    ground.scene.layers.emplace_back(QuadLayer{.atlas = ground.art.sprites.atlas, .depth_sorted = true});
    std::vector<Quad>& quads = std::get<QuadLayer>(ground.scene.layers.back()).moving;
    return measure_capacity(1'000'000, [&](std::size_t count) {
        quads.assign(count, quad_of(ground.art.sprites.sets.at("settler.south"), 0, {}, Pose::upright));
        return ground.frame_ms([&](int frame) {
            for (std::size_t i = 0; i < count; ++i) quads[i].at = ground.place_of(i, frame);
        });
    });
}

Result measure_lamp_capacity(bool moving) {
    Showground ground;
    std::vector<Light>& lamps = ground.scene.lights->lamps;
    return measure_capacity(10'000, [&](std::size_t count) {
        return ground.frame_ms([&](int frame) {
            lamps.clear();
            for (std::size_t i = 0; i < count; ++i)
                lamps.push_back(lamp_at(ground.place_of(i, moving ? frame : 0)));
        });
    });
}

} // namespace

Rows capacity_rows() {
    return {{"4k-sprites", "4K of a million moving lit sprites; a budget of 60 frames a second", 1,
             measure_sprite_capacity, true},
            {"4k-lamps", "4K of 10,000 lamps that cast shadows; the same budget", 1,
             [] { return measure_lamp_capacity(false); }, true},
            {"4k-moving-lamps", "the same with every lamp moving", 1,
             [] { return measure_lamp_capacity(true); }, true}};
}

} // namespace bench
