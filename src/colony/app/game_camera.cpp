#include <glm/common.hpp>

#include "colony/app/framing.hpp"
#include "colony/app/game.hpp"

namespace colony {
namespace {

/// Zooming out stops here if the whole map is in view.
constexpr float overview_zoom = 8;

} // namespace

glm::vec2 Game::middle() const {
    return glm::vec2(state.camera.viewport.width, state.camera.viewport.height) / 2.F;
}

Direction Game::on_ground(Direction on_screen) const {
    return turned(on_screen, eighths_turned(state.camera));
}

void Game::frame_start(const ViewArguments& view, float scale) {
    if (view.centre) require_on_map(world(), *view.centre, "--centre");
    Camera& camera = state.camera;
    const Style style = state.view.style;
    if (!view.projection_chosen) suit_projection(camera, world());
    camera.zoom = view.zoom.value_or(
        starting_zoom(camera.projection, own_tile_size(art_, world(), camera, style), scale));
    suit_aspect(camera, art_, world(), style);
    const Mural* mural = own_art(world(), camera, style);
    const glm::vec2 extent = map_extent(world().board, camera, mural) * camera.zoom;
    const bool fits = extent.x <= 2 * middle().x && extent.y <= 2 * middle().y;
    if (view.whole_map || (fits && !view.centre)) return centre_on_map(camera, world().board, mural);
    centre_on(camera, world().board, view.centre.value_or(world().home));
}

const Scene& Game::present() {
    const World& shown = preview_ ? *preview_->world : world();
    rig_.shift([&](Camera& camera) { suit_aspect(camera, art_, shown, state.view.style); });
    if (backdrop_ && !preview_) return present_backdrop();
    state.view.pointed_at = state.look_cursor ? state.look_cursor : state.hovered;
    // Without a tool in hand the pointer picks what is in front, so nothing can hide its tile.
    state.view.kept_in_sight = state.look_cursor || state.tool ? state.view.pointed_at : std::nullopt;
    if (!preview_) return session_->presenter.present(state.camera, state.view, session_->tick_fraction());
    const Board& board = preview_->world->board;
    Camera camera = state.camera;
    // The left quarter belongs to the menu.
    camera.zoom =
        std::max(zoom_to_fit(board, camera, middle() * glm::vec2(1.45F, 1.9F)), ViewArguments::smallest_zoom);
    centre_on_map(camera, board);
    camera.drag({middle().x / 4, 0});
    return preview_->presenter.present(camera,
                                       {.style = state.view.style, .cones = ConeMode::off, .reveal = true});
}

void Game::point_at(std::optional<glm::vec2> pixel) {
    state.hovered.reset();
    if (!pixel || state.menu != Menu::none) return;
    state.hovered =
        state.tool ? session_->presenter.tile_at(state.camera, *pixel) : pointed_at(*pixel).second;
}

void Game::drag(glm::vec2 pixels, std::optional<glm::vec2> to) {
    if (state.menu != Menu::none || pixels == glm::vec2()) return;
    rig_.shift([&](Camera& camera) {
        if (to && camera.projection == Projection::perspective) {
            put_under(camera, *to, camera.to_ground(*to - pixels, camera.height), camera.height);
        } else {
            camera.drag(pixels);
        }
        keep_near_map(camera, session_->presenter, world().board);
    });
}

void Game::orbit(glm::vec2 degrees) {
    if (state.menu != Menu::none || state.camera.projection != Projection::perspective) return;
    // Whole turns are dropped, or the yaw would lose precision as it grew.
    const float turns = 360 * std::trunc(state.camera.yaw_degrees / 360);
    rig_.shift([&](Camera& camera) { camera.yaw_degrees -= turns; });
    rig_.send(state.eases, [&](Camera& camera) {
        camera.yaw_degrees += degrees.x;
        camera.pitch_degrees =
            std::clamp(camera.pitch_degrees + degrees.y, Camera::lowest_pitch, Camera::highest_pitch);
    });
}

void Game::zoom_at(glm::vec2 pixel, int steps) {
    if (state.menu != Menu::none) return;
    // Glyphs are drawn afresh for each size, which is too slow to do on the way.
    rig_.send(state.eases && state.view.style != Style::glyphs, [&](Camera& camera) {
        const glm::vec2 on_screen = map_extent(world().board, camera) * camera.zoom;
        const bool all_in_view = on_screen.x <= 2 * middle().x && on_screen.y <= 2 * middle().y;
        if (steps < 0 && all_in_view && camera.zoom <= overview_zoom) return;
        const Board& board = world().board;
        const Relief relief = session_->presenter.relief(camera);
        const glm::vec2 kept = pick(camera, pixel, relief);
        const float height = relief.height_at(kept);
        camera.zoom_at(pixel, stepped_zoom(camera.zoom, steps), height);
        keep_near_map(camera, session_->presenter, board);
        if (camera.projection != Projection::perspective) return;
        // Coming to rest on the ground has moved the eye a little.
        put_under(camera, pixel, kept, height);
        camera.centre =
            glm::clamp(camera.centre, glm::vec2(0), glm::vec2(board.size().width, board.size().height));
    });
}

void Game::jump_to(Tile tile) {
    rig_.send(state.eases, [&](Camera& camera) { centre_on(camera, world().board, tile); });
}

void Game::bring_into_view(Tile tile) {
    rig_.send(state.eases, [&](Camera& camera) { keep_in_view(camera, world().board, tile); });
}

void Game::follow_controlled() {
    if (!world().control.settler || state.look_cursor) return;
    const glm::vec2 ground = drawn_place(world(), world().control.settler, session_->tick_fraction());
    rig_.send(state.eases,
              [&](Camera& camera) { camera.look_at(ground, ground_height(world().board, ground)); });
}

void Game::switch_projection() {
    rig_.send(false, [&](Camera& camera) {
        const glm::vec2 ground = pick(camera, middle(), session_->presenter.relief(camera));
        camera.projection = Projection((int(camera.projection) + 1) % (int(Projection::perspective) + 1));
        camera.look_at(ground, ground_height(world().board, ground));
    });
}

void Game::toggle_look() {
    if (state.look_cursor) return state.look_cursor.reset();
    state.look_cursor = state.view.selection.empty()
                            ? session_->presenter.tile_at(state.camera, middle()).value_or(world().home)
                            : world().place_of(state.view.selection.front());
    bring_into_view(*state.look_cursor);
}

void Game::move_look(Direction on_screen) {
    if (!state.look_cursor) return;
    const Tile to = *state.look_cursor + step_of(on_ground(on_screen));
    const Size map = world().board.size();
    state.look_cursor = {std::clamp(to.x, 0, map.width - 1), std::clamp(to.y, 0, map.height - 1)};
    bring_into_view(*state.look_cursor);
}

void Game::look_at_next_creature() {
    std::vector<EntityId> in_sight;
    std::ranges::copy_if(world().entities.owners<Creature>(), std::back_inserter(in_sight), [&](EntityId id) {
        return Vantage{world(), state.view.reveal}.sees(id);
    });
    looked_at_ = next_among(in_sight, looked_at_, 1);
    if (!looked_at_) return;
    state.look_cursor = world().place_of(looked_at_);
    bring_into_view(*state.look_cursor);
}

} // namespace colony
