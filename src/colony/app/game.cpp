#include "colony/app/game.hpp"

#include "colony/app/framing.hpp"

namespace colony {
namespace {

constexpr float default_zoom = 32;

void toggle(bool& flag) {
    flag = !flag;
}

/// The one so many places on from `id`, wrapping round; the first or last if `id` is not among them.
EntityId next_among(std::span<const EntityId> ids, EntityId id, int by) {
    if (ids.empty()) return {};
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end()) return by > 0 ? ids.front() : ids.back();
    return ids[std::size_t((found - ids.begin() + by + std::ssize(ids)) % std::ssize(ids))];
}

} // namespace

Game::Game(Playthrough made, const WorldArguments& arguments, const ViewArguments& view, const Art& art,
           Size viewport, float scale)
    : state(view.start),
      art_(art),
      arguments_(arguments),
      session_(std::make_unique<Session>(std::move(made), art)) {
    if (view.centre) require_on_map(world(), *view.centre, "--centre");
    state.recipe = arguments.recipe();
    Camera& camera = state.camera;
    camera.viewport = viewport;
    camera.zoom = view.zoom.value_or(stepped_zoom(default_zoom * scale, 0));
    const glm::vec2 extent = map_extent(world().board, camera) * camera.zoom;
    const bool fits = extent.x <= float(viewport.width) && extent.y <= float(viewport.height);
    if (view.whole_map || (fits && !view.centre)) {
        centre_on_map(camera, world().board);
    } else {
        centre_on(camera, world().board, view.centre.value_or(world().home));
    }
}

void Game::advance(double seconds, Timings* systems) {
    state.notice_seconds -= float(seconds);
    refresh_preview();
    if (state.paused || state.menu != Menu::none) return;
    session_->bubbles.age(float(seconds));
    session_->advance(seconds * speed_factors[state.speed], systems);
}

void Game::resize(Size viewport) {
    state.camera.viewport = viewport;
}

const Scene& Game::present() {
    if (!preview_) return session_->presenter.present(state.camera, state.view, session_->tick_fraction());
    const Board& board = preview_->world->board;
    Camera camera = state.camera;
    // The left quarter belongs to the menu.
    const glm::vec2 fit = middle() * glm::vec2(1.45F, 1.9F) / map_extent(board, camera);
    camera.zoom = std::max(std::min(fit.x, fit.y), ViewArguments::smallest_zoom);
    centre_on_map(camera, board);
    camera.drag({middle().x / 4, 0});
    return preview_->presenter.present(camera,
                                       {.style = state.view.style, .cones = ConeMode::off, .reveal = true});
}

void Game::act(Action action) {
    using enum Action;
    if (action >= look_east && action <= look_south_east)
        return move_look(Direction(int(action) - int(look_east)));
    switch (action) {
        case zoom_in: return zoom_at(middle(), 1);
        case zoom_out: return zoom_at(middle(), -1);
        case go_home: return centre_on(state.camera, world().board, world().home);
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
        case cones:
            state.view.cones = ConeMode((std::size_t(state.view.cones) + 1) % cone_mode_names.size());
            return;
        case style:
            state.view.style = state.view.style == Style::sprites ? Style::glyphs : Style::sprites;
            return;
        case projection: return switch_projection();
        case back: return go_back();
        case help:
            if (state.menu == Menu::pause) state.menu = Menu::none;
            return toggle(state.shows(Panel::help));
        case power_panel: return toggle(state.shows(Panel::power));
        case profiler_panel: return toggle(state.shows(Panel::profiler));
        case overlays_panel: return toggle(state.shows(Panel::overlays));
        case entities_panel: return toggle(state.shows(Panel::entities));
        case bus_panel: return toggle(state.shows(Panel::bus));
        case new_game: state.menu = Menu::new_game; [[fallthrough]];
        case reroll:
            state.recipe.seed = scramble(state.recipe.seed + std::uint64_t(wall_clock_ms())) % 1'000'000;
            return;
        case begin: return begin_previewed_game();
        default: return;
    }
}

void Game::carry_out(const Requests& requests) {
    for (const Command& command : requests.commands) {
        if (const Refusal refusal = session_->execute(command)) state.announce(*refusal);
    }
    if (requests.jump_to) centre_on(state.camera, world().board, *requests.jump_to);
}

void Game::point_at(std::optional<glm::vec2> pixel) {
    state.hovered =
        pixel && state.menu == Menu::none ? session_->presenter.tile_at(state.camera, *pixel) : std::nullopt;
}

void Game::click(glm::vec2 pixel) {
    if (state.menu != Menu::none) return;
    const auto settler_at = [&](glm::vec2 at) {
        const std::optional<Tile> tile = session_->presenter.tile_at(state.camera, at);
        return tile ? world().first_with<Settler>(*tile) : EntityId{};
    };
    // A settler's head is drawn over the tile behind.
    state.view.selected =
        settler_at(pixel) ? settler_at(pixel) : settler_at(pixel + glm::vec2(0, state.camera.zoom * 0.6F));
    if (state.view.selected) state.inspected = state.view.selected;
    if (const auto tile = session_->presenter.tile_at(state.camera, pixel); tile && state.look_cursor)
        state.look_cursor = tile;
}

void Game::drag(glm::vec2 pixels) {
    if (state.menu != Menu::none) return;
    state.camera.drag(pixels);
    keep_near_map(state.camera, session_->presenter, world().board);
}

void Game::zoom_at(glm::vec2 pixel, int steps) {
    if (state.menu != Menu::none) return;
    const glm::vec2 on_screen = map_extent(world().board, state.camera) * state.camera.zoom;
    const bool all_in_view = on_screen.x <= 2 * middle().x && on_screen.y <= 2 * middle().y;
    if (steps < 0 && all_in_view && state.camera.zoom <= default_zoom / 4) return;
    state.camera.zoom_at(pixel, stepped_zoom(state.camera.zoom, steps));
    keep_near_map(state.camera, session_->presenter, world().board);
}

glm::vec2 Game::middle() const {
    return glm::vec2(state.camera.viewport.width, state.camera.viewport.height) / 2.F;
}

void Game::go_back() {
    if (state.menu != Menu::none) {
        state.menu = state.menu == Menu::new_game ? Menu::pause : Menu::none;
    } else if (state.shows(Panel::help)) {
        state.shows(Panel::help) = false;
    } else if (state.look_cursor) {
        state.look_cursor.reset();
    } else if (std::ranges::count(state.panels, true) > 0) {
        state.panels = {};
    } else if (state.view.selected) {
        state.view.selected = {};
    } else {
        state.menu = Menu::pause;
    }
}

void Game::toggle_look() {
    if (state.look_cursor) return state.look_cursor.reset();
    const bool selected = world().entities.alive(state.view.selected);
    state.look_cursor = selected ? world().place_of(state.view.selected)
                                 : session_->presenter.tile_at(state.camera, middle()).value_or(world().home);
    keep_in_view(state.camera, world().board, *state.look_cursor);
}

void Game::move_look(Direction on_screen) {
    if (!state.look_cursor) return;
    const Tile to = *state.look_cursor +
                    step_of(turned(on_screen, state.camera.projection == Projection::isometric ? 1 : 0));
    state.look_cursor = {std::clamp(to.x, 0, world().board.size().width - 1),
                         std::clamp(to.y, 0, world().board.size().height - 1)};
    keep_in_view(state.camera, world().board, *state.look_cursor);
}

void Game::look_at_next_creature() {
    looked_at_ = next_among(world().entities.owners<Settler>(), looked_at_, 1);
    if (!looked_at_) return;
    state.look_cursor = world().place_of(looked_at_);
    keep_in_view(state.camera, world().board, *state.look_cursor);
}

void Game::select_settler(int by) {
    state.inspected = state.view.selected =
        next_among(world().entities.owners<Settler>(), state.view.selected, by);
    if (state.view.selected) keep_in_view(state.camera, world().board, world().place_of(state.view.selected));
}

void Game::switch_projection() {
    Camera& camera = state.camera;
    const glm::vec2 ground = pick(camera, middle(), session_->presenter.relief(camera));
    camera.projection =
        camera.projection == Projection::top_down ? Projection::isometric : Projection::top_down;
    camera.look_at(ground, ground_height(world().board, ground));
}

void Game::refresh_preview() {
    if (state.menu != Menu::new_game) return preview_.reset();
    if (preview_ && arguments_.recipe() == state.recipe) return;
    arguments_ = {.founding = {.seed = state.recipe.seed, .peaceful = arguments_.founding.peaceful},
                  .terrain = state.recipe.terrain,
                  .size = state.recipe.size};
    preview_ = std::make_unique<Session>(make_world(arguments_), art_);
}

void Game::begin_previewed_game() {
    refresh_preview();
    if (!preview_) return;
    session_ = std::move(preview_);
    state.menu = Menu::none;
    state.paused = false;
    state.view.selected = state.inspected = looked_at_ = {};
    state.look_cursor = state.hovered = std::nullopt;
    act(Action::go_home);
}

} // namespace colony
