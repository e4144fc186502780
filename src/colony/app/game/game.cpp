#include "colony/app/game/game.hpp"

#include "colony/app/input/framing.hpp"
#include "colony/ui/hud/hints.hpp"

namespace colony {
namespace {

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

} // namespace

Game::Game(Playthrough made, const WorldArguments& arguments, const ViewArguments& view, const Art& art,
           Size viewport, float scale)
    : state(view.start),
      context_{art, state, std::make_unique<Session>(std::move(made), art)},
      preview_(context_, arguments) {
    take_up_world();
    state.recipe = arguments.recipe();
    state.camera.viewport = viewport;
    camera.frame_start(view, scale);
    state.before_play |= state.menu == Menu::title;
    if (state.menu == Menu::title) backdrop_ = std::make_unique<TitleBackdrop>(context_, arguments);
    if (state.menu == Menu::title || state.menu == Menu::load) saves.list_saves_for_menu();
}

void Game::start_interactive(Effects usual_effects) {
    context_.has_player = true;
    settings.usual_effects = usual_effects;
    settings.apply(preview_.arguments.load.empty());
}

void Game::advance(double seconds, Timings* systems) {
    // What the game paused to say stays until the player goes on.
    if (state.notice_seconds == UiState::until_unpaused && !state.paused) state.notice_seconds = 0;
    state.notice_seconds -= float(seconds);
    refresh_preview();
    if (backdrop_) backdrop_->advance(seconds, systems);
    if (!state.paused && state.menu == Menu::none) {
        context_.session->bubbles.age(float(seconds));
        context_.session->advance(seconds * speed_factors[state.speed], systems);
    } else {
        context_.session->hold_still();
    }
    std::erase_if(state.view.selection, [&](EntityId id) { return !world().entities.alive(id); });
    if (context_.has_player) reactions_.react();
    advance_hints(world(), state, float(seconds));
    if (context_.has_player) settings.apply(preview_.arguments.load.empty());
    camera.advance(seconds);
}

bool Game::is_allowed_now(Action action) const {
    using enum Action;
    if (action == play) return state.menu == Menu::title || state.menu == Menu::pause;
    if (action == play_on) return state.menu == Menu::title;
    constexpr Action before_play[] = {back,   settings_menu, new_game, load_menu, load,
                                      reroll, begin,         style,    projection};
    return !state.before_play || std::ranges::count(before_play, action) > 0;
}

void Game::act(Action action) {
    using enum Action;
    if (!is_allowed_now(action)) return;
    if (action >= look_east && action <= look_south_east)
        return camera.move_look(Direction(int(action) - int(look_east)));
    if (action >= sneak && action <= dismiss) return orders.give_order(action);
    if (const std::optional<Panel> panel = panel_for(action)) {
        if (state.menu == Menu::pause) state.menu = Menu::none;
        if (panel == Panel::build) state.tool = {};
        return toggle(state.shows(*panel));
    }
    switch (action) {
        case zoom_in: return camera.zoom_at(context_.middle(), 1);
        case zoom_out: return camera.zoom_at(context_.middle(), -1);
        case turn_left: return camera.orbit({45, 0});
        case turn_right: return camera.orbit({-45, 0});
        case tilt_up: return camera.orbit({0, 8});
        case tilt_down: return camera.orbit({0, -8});
        case go_home: return camera.jump_to(world().player().home);
        case pause: return toggle(state.paused);
        case speed_1:
        case speed_2:
        case speed_3:
            state.speed = std::size_t(action) - std::size_t(speed_1);
            state.paused = false;
            return;
        case step:
            state.paused = true;
            context_.session->bubbles.age(1.F / ticks_per_second);
            return context_.session->step(nullptr);
        case look: return camera.toggle_look();
        case look_next: return camera.look_at_next_creature();
        case previous_settler: return orders.select_settler(-1);
        case next_settler: return orders.select_settler(1);
        case control: return orders.toggle_control();
        case rotate: state.tool.direction = turned(state.tool.direction, -1); return;
        case cones:
            state.view.cones = ConeMode((std::size_t(state.view.cones) + 1) % cone_mode_names.size());
            return;
        case style:
            state.view.style = state.view.style == Style::sprites ? Style::glyphs : Style::sprites;
            return;
        case projection: return camera.switch_projection();
        case back: return go_back();
        case save: return saves.save_in(SaveSlot::quick);
        case play: return leave_title();
        case settings_menu: state.menu = Menu::settings; return;
        case play_on:
        case load: return load_from(saves.latest_save());
        case load_menu: state.menu = Menu::load; return saves.list_saves_for_menu();
        case new_game: state.menu = Menu::new_game; [[fallthrough]];
        case reroll:
            state.recipe.seed = scramble(state.recipe.seed + std::uint64_t(wall_clock_ms())) % 1'000'000;
            return;
        case begin:
            refresh_preview();
            if (preview_.session) open(preview_.session);
            return;
        default: return;
    }
}

void Game::carry_out(const Requests& requests) {
    for (const Command& command : requests.commands) context_.execute(command);
    if (requests.jump_to) camera.jump_to(*requests.jump_to);
    if (requests.load) load_from(saves.listed_save(*requests.load));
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
    } else if (world().player().control.settler && !playthrough().replay()) {
        orders.toggle_control();
    } else if (!state.view.selection.empty()) {
        state.view.selection.clear();
    } else {
        state.menu = Menu::pause;
    }
}

void Game::leave_title() {
    backdrop_.reset();
    state.before_play = false;
    state.menu = Menu::none;
}

void Game::refresh_preview() {
    if (!preview_.refresh()) go_back();
}

void Game::use_content(std::shared_ptr<const Content> content) {
    preview_.arguments.content = std::move(content);
    preview_.session.reset();
}

bool Game::open(std::unique_ptr<Session>& session) {
    if (!saves.save_before_leaving()) return false;
    // The world behind the title screen was never the one to record.
    if (!playthrough().has_begun()) {
        if (const auto file = playthrough().drop_recording()) session->playthrough.record_to(*file);
    }
    context_.session = std::move(session);
    ++worlds_opened_;
    leave_title();
    state.paused = false;
    state.inspected = {};
    state.look_cursor = state.hovered = state.context_menu = std::nullopt;
    state.tool = {};
    state.shows(Panel::report) = false;
    take_up_world();
    camera.take_up_world();
    return true;
}

bool Game::open(Playthrough playthrough, bool keep_view) {
    const Camera before = state.camera;
    const bool paused = state.paused;
    auto session = std::make_unique<Session>(std::move(playthrough), context_.art);
    if (!open(session)) return false;
    if (!keep_view) return true;
    state.camera = before;
    state.paused = paused;
    keep_near_map(state.camera, context_.session->presenter, world().board);
    return true;
}

void Game::take_up_world() {
    reactions_.take_up_world();
    state.view.selection.clear();
    if (const EntityId in_hand = world().player().control.settler) state.view.selection.push_back(in_hand);
}

void Game::load_from(const std::optional<std::filesystem::path>& file) try {
    if (!file) return;
    auto session = std::make_unique<Session>(Playthrough::loading(*file), context_.art);
    if (!open(session)) return;
    state.paused = true;
    state.announce("Loaded " + file->filename().string() + ", and paused.");
} catch (const Error& error) {
    state.announce(error);
}

const Scene& Game::present() {
    camera.suit(preview_.session ? *preview_.session->world : world());
    if (preview_.session) return preview_.present();
    if (backdrop_) return backdrop_->present();
    state.view.pointed_at = state.look_cursor ? state.look_cursor : state.hovered;
    // Without a tool in hand the pointer picks what is in front, so nothing can hide its tile.
    state.view.kept_in_sight = state.look_cursor || state.tool ? state.view.pointed_at : std::nullopt;
    return context_.session->presenter.present(state.camera, state.view, context_.session->tick_fraction());
}

} // namespace colony
