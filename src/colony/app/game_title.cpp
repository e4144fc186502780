#include <cmath>

#include "colony/app/framing.hpp"
#include "colony/app/game.hpp"

namespace colony {

void Game::show_title() {
    // Long enough for the settlers to spread out from the pod.
    constexpr int ticks_before = 20 * ticks_per_minute;
    const Founding founding{.seed = world().seed, .start = parse_time("18:25"), .peaceful = true};
    backdrop_ = std::make_unique<Session>(make_world({.founding = founding,
                                                      .terrain = arguments_.terrain,
                                                      .content_file = arguments_.content_file,
                                                      .content = arguments_.content,
                                                      .ticks = ticks_before}),
                                          art_);
    state.before_play = true;
    list_saves_for_menu();
}

void Game::leave_title() {
    backdrop_.reset();
    state.before_play = false;
    state.menu = Menu::none;
}

void Game::advance_backdrop(double seconds, Timings* systems) {
    // Slower than play, so that the sunset lasts.
    if (has_player_ && state.view.motion) {
        backdrop_seconds_ += float(seconds);
        return backdrop_->advance(seconds / 2, systems);
    }
    // A still picture cannot wait for the lamps to come on.
    while (backdrop_->world->clock.now.number < ticks_per_hour) backdrop_->step(systems);
}

bool Game::is_allowed_now(Action action) const {
    using enum Action;
    if (action == play) return state.menu == Menu::title || state.menu == Menu::pause;
    if (action == play_on) return state.menu == Menu::title;
    constexpr Action before_play[] = {back,   settings_menu, new_game, load_menu, load,
                                      reroll, begin,         style,    projection};
    return !state.before_play || std::ranges::count(before_play, action) > 0;
}

const Scene& Game::present_backdrop() {
    constexpr float tiles_high = 17;
    constexpr float degrees_a_second = 2;
    Camera camera = state.camera;
    const Board& board = backdrop_->world->board;
    const Tile home = backdrop_->world->home;
    const bool turns = camera.projection == Projection::perspective;
    camera.zoom = stepped_zoom(std::max(2 * middle().y / (turns ? tiles_high - 3 : tiles_high), 1.F), 0);
    camera.yaw_degrees += std::fmod(backdrop_seconds_ * degrees_a_second, 360.F);
    centre_on(camera, board, home);
    // The left third belongs to the menu.
    camera.drag({std::round(middle().x / 3), 0});
    const ViewOptions& view = state.view;
    return backdrop_->presenter.present(camera,
                                        {.style = view.style,
                                         .cones = ConeMode::off,
                                         .reveal = true,
                                         .effects = view.effects,
                                         .motion = view.motion,
                                         .high_contrast = view.high_contrast},
                                        backdrop_->tick_fraction());
}

} // namespace colony
