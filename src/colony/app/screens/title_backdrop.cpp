#include "colony/app/screens/title_backdrop.hpp"

#include <cmath>

#include "colony/app/input/framing.hpp"

namespace colony {
namespace {

std::unique_ptr<World> sunset_colony(std::uint64_t seed, const WorldArguments& arguments) {
    // Long enough for the settlers to spread out from the pod.
    constexpr int ticks_before = 20 * ticks_per_minute;
    return make_world({.founding = {.seed = seed, .start = parse_time("18:25"), .peaceful = true},
                       .terrain = arguments.terrain,
                       .content_file = arguments.content_file,
                       .content = arguments.content,
                       .ticks = ticks_before});
}

} // namespace

TitleBackdrop::TitleBackdrop(const GameContext& game, const WorldArguments& arguments)
    : session(sunset_colony(game.world().seed, arguments), game.art), game_(game), state_(game.state) {}

void TitleBackdrop::advance(double seconds, Timings* systems) {
    // Slower than play, so that the sunset lasts.
    if (game_.has_player && state_.view.motion) {
        seconds_ += float(seconds);
        return session.advance(seconds / 2, systems);
    }
    // A still picture cannot wait for the lamps to come on.
    while (session.world->clock.now.number < ticks_per_hour) session.step(systems);
}

const Scene& TitleBackdrop::present() {
    constexpr float tiles_high = 17;
    constexpr float degrees_a_second = 2;
    Camera camera = state_.camera;
    const Board& board = session.world->board;
    const Tile home = session.world->player().home;
    const bool turns = camera.projection == Projection::perspective;
    camera.zoom =
        stepped_zoom(std::max(2 * game_.middle().y / (turns ? tiles_high - 3 : tiles_high), 1.F), 0);
    camera.yaw_degrees += std::fmod(seconds_ * degrees_a_second, 360.F);
    centre_on(camera, board, home);
    // The left third belongs to the menu.
    camera.drag({std::round(game_.middle().x / 3), 0});
    const ViewOptions& view = state_.view;
    return session.presenter.present(camera,
                                     {.style = view.style,
                                      .cones = ConeMode::off,
                                      .reveal = true,
                                      .effects = view.effects,
                                      .motion = view.motion,
                                      .high_contrast = view.high_contrast},
                                     session.tick_fraction());
}

} // namespace colony
