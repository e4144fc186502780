#include "colony/app/game.hpp"

#include "colony/ui/hints.hpp"

namespace colony {
namespace {

constexpr float until_unpaused = std::numeric_limits<float>::infinity();

void toggle(bool& flag) {
    flag = !flag;
}

std::optional<Panel> panel_for(Action action) {
    constexpr std::pair<Action, Panel> panels[] = {{Action::help, Panel::help},
                                                   {Action::power_panel, Panel::power},
                                                   {Action::profiler_panel, Panel::profiler},
                                                   {Action::bus_panel, Panel::bus},
                                                   {Action::overlays_panel, Panel::overlays},
                                                   {Action::entities_panel, Panel::entities},
                                                   {Action::log_panel, Panel::log},
                                                   {Action::build_bar, Panel::build}};
    const auto found = std::ranges::find(panels, action, &std::pair<Action, Panel>::first);
    return found == std::end(panels) ? std::nullopt : std::optional(found->second);
}

/// What to tell the player about a danger that they meet for the first time, or null.
const char* first_alarm(const Story& story, const Event& event) {
    if (event.what == Happening::raider_sighted && event.when == story.first_sighting)
        return "A raider! The game has paused. Select settlers and right-click it to attack.";
    if (event.what == Happening::assault && event.when == story.first_assault)
        return "Brutes are attacking! The game has paused. They smash what you built, so meet them together.";
    return nullptr;
}

} // namespace

EntityId next_among(std::span<const EntityId> ids, EntityId id, int by) {
    if (ids.empty()) return {};
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end()) return by > 0 ? ids.front() : ids.back();
    return ids[std::size_t((found - ids.begin() + by + std::ssize(ids)) % std::ssize(ids))];
}

Game::Game(Playthrough made, const WorldArguments& arguments, const ViewArguments& view, const Art& art,
           Size viewport, float scale)
    : state(view.start),
      art_(art),
      arguments_(arguments),
      session_(std::make_unique<Session>(std::move(made), art)) {
    take_up_world();
    state.recipe = arguments.recipe();
    state.camera.viewport = viewport;
    frame_start(view, scale);
    if (state.menu == Menu::title) show_title();
    if (state.menu == Menu::load) list_saves_for_menu();
}

void Game::advance(double seconds, Timings* systems) {
    // What the game paused to say stays until the player goes on.
    if (state.notice_seconds == until_unpaused && !state.paused) state.notice_seconds = 0;
    state.notice_seconds -= float(seconds);
    refresh_preview();
    if (backdrop_) advance_backdrop(seconds, systems);
    if (!state.paused && state.menu == Menu::none) {
        session_->bubbles.age(float(seconds));
        session_->advance(seconds * speed_factors[state.speed], systems);
    } else {
        session_->hold_still();
    }
    std::erase_if(state.view.selection, [&](EntityId id) { return !world().entities.alive(id); });
    if (has_player_) heed_news();
    advance_hints(world(), state, float(seconds));
    if (has_player_) heed_settings();
    follow_controlled();
    rig_.advance(seconds);
}

void Game::resize(Size viewport) {
    state.camera.viewport = viewport;
}

void Game::act(Action action) {
    using enum Action;
    if (!is_allowed_now(action)) return;
    if (action >= look_east && action <= look_south_east)
        return move_look(Direction(int(action) - int(look_east)));
    if (action >= sneak && action <= dismiss) return give_order(action);
    if (const std::optional<Panel> panel = panel_for(action)) {
        if (state.menu == Menu::pause) state.menu = Menu::none;
        if (panel == Panel::build) state.tool = {};
        return toggle(state.shows(*panel));
    }
    switch (action) {
        case zoom_in: return zoom_at(middle(), 1);
        case zoom_out: return zoom_at(middle(), -1);
        case turn_left: return orbit({45, 0});
        case turn_right: return orbit({-45, 0});
        case tilt_up: return orbit({0, 8});
        case tilt_down: return orbit({0, -8});
        case go_home: return jump_to(world().home);
        case pause: return toggle(state.paused);
        case speed_1:
        case speed_2:
        case speed_3:
            state.speed = std::size_t(action) - std::size_t(speed_1);
            state.paused = false;
            return;
        case step:
            state.paused = true;
            session_->bubbles.age(1.F / ticks_per_second);
            return session_->step(nullptr);
        case look: return toggle_look();
        case look_next: return look_at_next_creature();
        case previous_settler: return select_settler(-1);
        case next_settler: return select_settler(1);
        case control: return toggle_control();
        case rotate: state.tool.direction = turned(state.tool.direction, -1); return;
        case cones:
            state.view.cones = ConeMode((std::size_t(state.view.cones) + 1) % cone_mode_names.size());
            return;
        case style:
            state.view.style = state.view.style == Style::sprites ? Style::glyphs : Style::sprites;
            return;
        case projection: return switch_projection();
        case back: return go_back();
        case save: return save_in(SaveSlot::quick);
        case play: return leave_title();
        case settings_menu: state.menu = Menu::settings; return;
        case play_on:
        case load: return load_latest();
        case load_menu: state.menu = Menu::load; return list_saves_for_menu();
        case new_game: state.menu = Menu::new_game; [[fallthrough]];
        case reroll:
            state.recipe.seed = scramble(state.recipe.seed + std::uint64_t(wall_clock_ms())) % 1'000'000;
            return;
        case begin:
            refresh_preview();
            if (preview_) open(preview_);
            return;
        default: return;
    }
}

void Game::carry_out(const Requests& requests) {
    for (const Command& command : requests.commands) execute(command);
    if (requests.jump_to) jump_to(*requests.jump_to);
    if (requests.load) load_save(*requests.load);
}

bool Game::execute(const Command& command) {
    const Refusal refusal = session_->execute(command);
    if (refusal) state.announce(*refusal);
    return !refusal;
}

void Game::go_back() {
    state.rebinding.reset();
    if (state.before_play) {
        state.menu = Menu::title;
    } else if (state.menu != Menu::none) {
        state.menu = state.menu == Menu::pause || state.menu == Menu::ending ? Menu::none : Menu::pause;
    } else if (state.shows(Panel::help)) {
        state.shows(Panel::help) = false;
    } else if (state.context_menu) {
        state.context_menu.reset();
    } else if (state.tool) {
        state.tool = {};
    } else if (state.look_cursor) {
        state.look_cursor.reset();
    } else if (state.shows(Panel::report)) {
        state.shows(Panel::report) = false;
    } else if (std::ranges::count(state.panels, true) > 0) {
        state.panels = {};
    } else if (world().control.settler && !playthrough().replay()) {
        toggle_control();
    } else if (!state.view.selection.empty()) {
        state.view.selection.clear();
    } else {
        state.menu = Menu::pause;
    }
}

void Game::heed_news() {
    const Story& story = world().story;
    const std::size_t fresh =
        std::min<std::size_t>(story.events - std::exchange(events_heeded_, story.events), story.log.size());
    if (playthrough().replay() && playthrough().replay()->over() && !std::exchange(state.paused, true))
        state.announce("The recording ends here.", until_unpaused);
    const bool watching = playthrough().on_autopilot() || playthrough().replay();
    for (const Event& event : std::span(story.log).last(fresh)) {
        if (const char* alarm = first_alarm(story, event); alarm && !watching) {
            state.paused = true;
            state.speed = 0;
            bring_into_view(event.at);
            state.announce(alarm, until_unpaused);
        } else if (event.what == Happening::dawn && world().settlers_arrived > 0) {
            state.shows(Panel::report) = true;
            if (!watching && world().outcome == Outcome::running) save_in(SaveSlot::dawn);
        } else if (event.what == Happening::dusk) {
            state.shows(Panel::report) = false;
        } else if (event.what == Happening::won || event.what == Happening::lost) {
            state.menu = Menu::ending;
        }
    }
}

} // namespace colony
