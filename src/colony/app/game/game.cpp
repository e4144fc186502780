#include "colony/app/game/game.hpp"

#include "colony/app/display/host.hpp"
#include "colony/app/input/framing.hpp"
#include "colony/files/saves/save_slots.hpp"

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
      preview_(context_, arguments),
      campaign_(context_, saves, arguments) {
    take_up_world();
    state.recipe = arguments.recipe();
    state.difficulty = arguments.founding.difficulty;
    state.camera.viewport = viewport;
    camera.frame_start(view, scale);
    if (state.menu == Menu::briefing && !world().mission)
        throw Error("--menu: only a mission has a briefing");
    state.view.reveal |= world().origin.seat == Seat::none;
    const bool is_opening = state.menu == Menu::title || state.menu == Menu::campaign ||
                            (state.menu == Menu::together && !playthrough().client());
    state.before_play |= is_opening;
    if (is_opening) backdrop_ = std::make_unique<TitleBackdrop>(context_, arguments);
    if (state.menu == Menu::title || state.menu == Menu::load) saves.list_saves_for_menu();
    if (state.menu == Menu::campaign || state.menu == Menu::finale) campaign_.refresh();
}

void Game::start_interactive(Effects usual_effects) {
    context_.has_player = true;
    settings.usual_effects = usual_effects;
    settings.apply();
    campaign_.mark_retry_point();
    if (state.menu == Menu::campaign) campaign_.refresh();
}

void Game::advance(double seconds, Timings* systems) {
    // What the game paused to say stays until the player goes on.
    if (state.notice_seconds == UiState::until_unpaused && !state.paused) state.notice_seconds = 0;
    state.notice_seconds -= float(seconds);
    saves.follow();
    refresh_preview();
    if (backdrop_) backdrop_->advance(seconds, systems);
    if (std::optional<Playthrough> arrived = together.poll()) take_up_shared(std::move(*arrived));
    if (playthrough().client()) {
        if (!state.paused) context_.session->bubbles.age(float(seconds));
        context_.session->follow_server(seconds, systems);
    } else if (!state.paused && state.menu == Menu::none) {
        context_.session->bubbles.age(float(seconds));
        context_.session->advance(seconds * speed_factors[state.speed], systems);
    } else {
        context_.session->hold_still();
    }
    std::erase_if(state.view.selection, [&](EntityId id) { return !world().entities.alive(id); });
    together.follow();
    if (context_.has_player) {
        reactions_.react();
        campaign_.follow();
        settings.apply();
    }
    camera.advance(seconds);
}

bool Game::is_allowed_now(Action action) const {
    using enum Action;
    const bool is_opening = state.menu == Menu::title || state.menu == Menu::campaign;
    const bool is_between =
        state.menu == Menu::pause || state.menu == Menu::ending || state.menu == Menu::briefing;
    if (action == play) return true;
    if (action == play_on) return is_opening;
    if (action == colony_game) return state.menu == Menu::title;
    if (action == campaign) return is_opening || is_between;
    if (action == restart) return is_between && world().mission && !state.before_play;
    if (action == join || action == host) return state.menu == Menu::together;
    constexpr Action before_play[] = {together_menu, back,   settings_menu, new_game, load_menu,
                                      load,          reroll, begin,         style,    projection};
    return !state.before_play || std::ranges::count(before_play, action) > 0;
}

void Game::act(Action action) {
    using enum Action;
    if (!is_allowed_now(action) || together.act(action)) return;
    if (action >= look_east && action <= look_south_east)
        return camera.move_look(Direction(int(action) - int(look_east)));
    if (action >= sneak && action <= dismiss) return orders.give_order(action);
    if (const std::optional<Panel> panel = panel_for(action)) {
        if (state.menu == Menu::pause || state.menu == Menu::tools) state.menu = Menu::none;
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
        case save:
            if (!world().mission || !world().mission->ended) campaign_.mark_retry_point();
            return saves.save_in(SaveSlot::quick);
        case play: return take_first_choice();
        case campaign: return show_campaign();
        case colony_game: return leave_title();
        case restart: return start_mission(campaign_.begin_again(), Menu::none);
        case together_menu: state.menu = Menu::together; return;
        case join: return together.join();
        case host: return together.host(preview_.arguments);
        case next_side: return watch_next_side();
        case settings_menu: state.menu = Menu::settings; return;
        case pause_menu:
            if (state.menu == Menu::none) state.menu = Menu::pause;
            return;
        case tools_menu:
            if (state.menu == Menu::none || state.menu == Menu::pause) state.menu = Menu::tools;
            return;
        case play_on:
            return load_from(state.menu == Menu::campaign ? campaign_.checkpoint_file()
                                                          : saves.latest_save());
        case load:
            return world().mission && !state.before_play ? retry_mission() : load_from(saves.latest_save());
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
    if (requests.point_at) together.point_at(*requests.point_at);
    if (const std::optional<TextRequest>& asked = requests.text)
        *asked->text = ask_for_text(asked->question, *asked->text);
    if (requests.says) together.say();
    if (requests.load) load_from(saves.listed_save(*requests.load));
    if (requests.upgrade) campaign_.toggle_upgrade(*requests.upgrade);
}

void Game::take_first_choice() {
    switch (state.menu) {
        case Menu::title:
            show_campaign();
            // A new player has nothing to choose yet.
            if (campaign_.is_untouched()) start_mission(campaign_.begin_chosen(), Menu::briefing);
            return;
        case Menu::campaign: return start_mission(campaign_.begin_chosen(), Menu::briefing);
        case Menu::pause:
        case Menu::briefing: state.menu = Menu::none; return;
        case Menu::together: return together.join();
        case Menu::finale: return show_campaign();
        case Menu::ending:
            if (!world().mission) return;
            if (world().side(first_side).outcome != Outcome::won) return retry_mission();
            show_campaign();
            if (campaign_.is_at_last_mission() && !state.campaign.ending.empty()) state.menu = Menu::finale;
            return;
        default: return;
    }
}

void Game::show_campaign() {
    saves.finish();
    campaign_.refresh();
    state.menu = Menu::campaign;
    state.notice_seconds = 0;
}

void Game::start_mission(std::optional<Playthrough> mission, Menu menu) {
    if (!mission || !open(std::move(*mission), false)) return;
    camera.frame_mission();
    state.menu = menu;
    state.speed = 0;
    state.panels = {};
}

void Game::retry_mission() {
    saves.finish();
    std::optional<Playthrough> again = campaign_.from_retry_point();
    if (!again) return start_mission(campaign_.begin_again(), Menu::none);
    const Camera before = state.camera;
    replace_session(std::make_unique<Session>(std::move(*again), context_.art));
    state.camera = before;
    state.speed = 0;
    if (const EntityId in_hand = world().control().settler) {
        // This stops them, wherever they were going.
        context_.execute(TakeControl{in_hand});
        camera.cut_to(world().place_of(in_hand));
    }
}

void Game::go_back() {
    state.rebinding.reset();
    if (state.before_play) {
        state.menu = Menu::title;
        saves.list_saves_for_menu();
    } else if (state.menu != Menu::none) {
        const bool resumes =
            state.menu == Menu::pause || state.menu == Menu::ending || state.menu == Menu::briefing;
        // A mission that is over has nothing to go back to.
        const bool is_over = world().mission && world().mission->ended;
        state.menu = is_over && state.menu == Menu::pause ? Menu::ending
                     : resumes && !is_over                ? Menu::none
                                                          : Menu::pause;
    } else if (state.shows(Panel::help)) {
        state.shows(Panel::help) = false;
    } else if (state.context_menu) {
        state.context_menu.reset();
    } else if (state.tool || state.aiming) {
        state.tool = {};
        state.aiming = false;
    } else if (state.look_cursor) {
        state.look_cursor.reset();
    } else if (state.shows(Panel::report)) {
        state.shows(Panel::report) = false;
    } else if (std::ranges::count(state.panels, true) > 0) {
        state.panels = {};
    } else if (!world().has_camps()) {
        state.menu = Menu::pause;
    } else if (world().control().settler && !playthrough().replay()) {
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
    saves.finish();
    preview_.arguments.content = std::move(content);
    preview_.session.reset();
}

bool Game::open(std::unique_ptr<Session>& session) {
    if (!saves.save_before_leaving()) return false;
    replace_session(std::move(session));
    return true;
}

void Game::replace_session(std::unique_ptr<Session> session) {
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
    state.aiming = false;
    state.shows(Panel::report) = false;
    take_up_world();
    camera.take_up_world();
    campaign_.mark_retry_point();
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
    if (const EntityId in_hand = world().control().settler) state.view.selection.push_back(in_hand);
}

void Game::take_up_shared(Playthrough arrived) {
    World& next = arrived.world();
    if (arrived.client() != playthrough().client()) {
        if (!open(std::move(arrived), false)) {
            state.together.status = state.notice;
            return;
        }
        state.view.reveal = world().origin.seat == Seat::none;
        state.panels = {};
        return;
    }
    const SideId watched = world().origin.player;
    if (next.origin.seat == Seat::none && index_of(watched) < next.sides.size() &&
        next.side(watched).map.exists())
        next.origin.player = watched;
    swap_session(std::move(arrived));
}

void Game::swap_session(Playthrough playthrough) {
    context_.session = std::make_unique<Session>(std::move(playthrough), context_.art);
    ++worlds_opened_;
    reactions_.take_up_world();
    std::erase_if(state.view.selection, [&](EntityId id) { return !Vantage{world()}.owns_creature(id); });
    state.look_cursor = state.hovered = state.context_menu = std::nullopt;
    state.tool = {};
    state.drag_row.clear();
}

void Game::watch_next_side() {
    if (world().origin.seat != Seat::none) return;
    Playthrough watched = std::move(playthrough());
    World& shown = watched.world();
    // It shows the whole truth, and then what each side knows of it.
    std::size_t next = state.view.reveal ? 0 : index_of(shown.origin.player) + 1;
    while (next < shown.sides.size() && !shown.sides[next].map.exists()) ++next;
    state.view.reveal = next == shown.sides.size();
    shown.origin.player = state.view.reveal ? first_side : shown.sides[next].id;
    swap_session(std::move(watched));
    if (!state.view.reveal) camera.jump_to(world().player().home);
}

void Game::load_from(const std::optional<std::filesystem::path>& file) try {
    if (!file) return;
    auto session = std::make_unique<Session>(Playthrough::loading(*file), context_.art);
    const Camera before = state.camera;
    const std::vector<EntityId> selection = state.view.selection;
    const bool is_retry = !state.before_play && *file == playthrough().latest_save();
    if (!open(session)) return;
    if (world().mission && !is_retry) camera.frame_mission();
    // Whoever goes back to try again wants to be where they were, with the same settlers in hand.
    if (is_retry && !world().control().settler) {
        state.camera = before;
        std::ranges::copy_if(selection, std::back_inserter(state.view.selection),
                             [&](EntityId id) { return world().settler_of(world().origin.player, id); });
    }
    state.paused = true;
    state.announce("Loaded, and paused. " + title_of_save(*file) + ".");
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
