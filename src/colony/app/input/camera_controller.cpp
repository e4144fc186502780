#include "colony/app/input/camera_controller.hpp"

#include <glm/common.hpp>

#include "colony/app/input/framing.hpp"

namespace colony {
namespace {

/// Zooming out stops here if the whole map is in view.
constexpr float overview_zoom = 8;

Tile focus_of(const World& world) {
    const EntityId in_hand = world.control().settler;
    return in_hand ? world.place_of(in_hand) : world.player().home;
}

} // namespace

Direction CameraController::on_ground(Direction on_screen) const {
    return turned(on_screen, eighths_turned(state_.camera));
}

void CameraController::frame_start(const ViewArguments& view, float scale) {
    if (view.centre) require_on_map(game_.world(), *view.centre, "--centre");
    is_placed_ = view.whole_map || view.centre;
    Camera& camera = state_.camera;
    const Style style = state_.view.style;
    if (!view.projection_chosen) suit_projection(camera, game_.world());
    camera.zoom = view.zoom.value_or(
        starting_zoom(camera.projection, own_tile_size(game_.art, game_.world(), camera, style), scale));
    suit_aspect(camera, game_.art, game_.world(), style);
    const Mural* mural = own_art(game_.world(), camera, style);
    const glm::vec2 extent = map_extent(game_.world().board, camera, mural) * camera.zoom;
    const bool fits = extent.x <= 2 * game_.middle().x && extent.y <= 2 * game_.middle().y;
    if (view.whole_map || (fits && !view.centre)) return centre_on_map(camera, game_.world().board, mural);
    centre_on(camera, game_.world().board, view.centre.value_or(focus_of(game_.world())));
}

void CameraController::take_up_world() {
    looked_at_ = {};
    rig_.send(false, [&](Camera& camera) {
        suit_projection(camera, game_.world());
        centre_on(camera, game_.world().board, game_.world().player().home);
    });
}

void CameraController::frame_mission() {
    rig_.send(false, [&](Camera& camera) {
        camera.yaw_degrees = 0;
        camera.pitch_degrees = ViewArguments::mission_pitch;
    });
    cut_to(focus_of(game_.world()));
}

void CameraController::cut_to(Tile tile) {
    rig_.send(false, [&](Camera& camera) { centre_on(camera, game_.world().board, tile); });
}

void CameraController::advance(double seconds) {
    follow_controlled();
    rig_.advance(seconds);
}

void CameraController::suit(const World& shown) {
    rig_.shift([&](Camera& camera) { suit_aspect(camera, game_.art, shown, state_.view.style); });
}

void CameraController::drag(glm::vec2 pixels, std::optional<glm::vec2> to) {
    if (state_.menu != Menu::none || pixels == glm::vec2()) return;
    rig_.shift([&](Camera& camera) {
        if (to && camera.projection == Projection::perspective) {
            put_under(camera, *to, camera.to_ground(*to - pixels, camera.height), camera.height);
        } else {
            camera.drag(pixels);
        }
        keep_near_map(camera, game_.session->presenter, game_.world().board);
    });
}

void CameraController::orbit(glm::vec2 degrees) {
    if (state_.menu != Menu::none || state_.camera.projection != Projection::perspective) return;
    // Whole turns are dropped, or the yaw would lose precision as it grew.
    const float turns = 360 * std::trunc(state_.camera.yaw_degrees / 360);
    rig_.shift([&](Camera& camera) { camera.yaw_degrees -= turns; });
    rig_.send(state_.eases, [&](Camera& camera) {
        camera.yaw_degrees += degrees.x;
        camera.pitch_degrees =
            std::clamp(camera.pitch_degrees + degrees.y, Camera::lowest_pitch, Camera::highest_pitch);
    });
}

void CameraController::zoom_at(glm::vec2 pixel, int steps) {
    if (state_.menu != Menu::none) return;
    // Glyphs are drawn afresh for each size, which is too slow to do on the way.
    rig_.send(state_.eases && state_.view.style != Style::glyphs,
              [&](Camera& camera) { zoom_to(camera, pixel, stepped_zoom(camera.zoom, steps)); });
}

void CameraController::pinch(glm::vec2 pixel, float factor) {
    constexpr float step = 1.4F;
    constexpr int all_steps = 100;
    if (state_.menu != Menu::none) return;
    if (state_.camera.projection == Projection::perspective && state_.view.style != Style::glyphs) {
        return rig_.shift([&](Camera& camera) {
            zoom_to(camera, pixel,
                    std::clamp(camera.zoom * factor, stepped_zoom(camera.zoom, -all_steps),
                               std::max(camera.zoom, stepped_zoom(camera.zoom, all_steps))));
        });
    }
    pinched_ *= factor;
    if (pinched_ > step || pinched_ < 1 / step) zoom_at(pixel, std::exchange(pinched_, 1) > 1 ? 1 : -1);
}

void CameraController::zoom_to(Camera& camera, glm::vec2 pixel, float zoom) const {
    const glm::vec2 on_screen = map_extent(game_.world().board, camera) * camera.zoom;
    const bool all_in_view = on_screen.x <= 2 * game_.middle().x && on_screen.y <= 2 * game_.middle().y;
    if (zoom < camera.zoom && all_in_view && camera.zoom <= overview_zoom) return;
    const Board& board = game_.world().board;
    const Relief relief = game_.session->presenter.relief(camera);
    const glm::vec2 kept = pick(camera, pixel, relief);
    const float height = relief.height_at(kept);
    camera.zoom_at(pixel, zoom, height);
    keep_near_map(camera, game_.session->presenter, board);
    if (camera.projection != Projection::perspective) return;
    // Coming to rest on the ground has moved the eye a little.
    put_under(camera, pixel, kept, height);
    camera.centre =
        glm::clamp(camera.centre, glm::vec2(0), glm::vec2(board.size().width, board.size().height));
}

void CameraController::jump_to(Tile tile) {
    rig_.send(state_.eases, [&](Camera& camera) { centre_on(camera, game_.world().board, tile); });
}

void CameraController::bring_into_view(Tile tile) {
    rig_.send(state_.eases, [&](Camera& camera) { keep_in_view(camera, game_.world().board, tile); });
}

void CameraController::follow_controlled() {
    if (game_.has_player && game_.world().mission && game_.world().mission->ended) return;
    if (!game_.world().control().settler || state_.look_cursor || (is_placed_ && !game_.has_player)) return;
    const glm::vec2 ground =
        drawn_place(game_.world(), game_.world().control().settler, game_.session->tick_fraction());
    rig_.send(state_.eases,
              [&](Camera& camera) { camera.look_at(ground, ground_height(game_.world().board, ground)); });
}

void CameraController::switch_projection() {
    rig_.send(false, [&](Camera& camera) {
        const glm::vec2 ground = pick(camera, game_.middle(), game_.session->presenter.relief(camera));
        camera.projection = Projection((int(camera.projection) + 1) % (int(Projection::perspective) + 1));
        camera.look_at(ground, ground_height(game_.world().board, ground));
    });
}

void CameraController::toggle_look() {
    if (state_.look_cursor) return state_.look_cursor.reset();
    state_.look_cursor = state_.view.selection.empty()
                             ? game_.session->presenter.tile_at(state_.camera, game_.middle())
                                   .value_or(game_.world().player().home)
                             : game_.world().place_of(state_.view.selection.front());
    bring_into_view(*state_.look_cursor);
}

void CameraController::move_look(Direction on_screen) {
    if (!state_.look_cursor) return;
    const Tile to = *state_.look_cursor + step_of(on_ground(on_screen));
    const Size map = game_.world().board.size();
    state_.look_cursor = {std::clamp(to.x, 0, map.width - 1), std::clamp(to.y, 0, map.height - 1)};
    bring_into_view(*state_.look_cursor);
}

void CameraController::look_at_next_creature() {
    std::vector<EntityId> in_sight;
    std::ranges::copy_if(game_.world().entities.owners<Creature>(), std::back_inserter(in_sight),
                         [&](EntityId id) {
                             return Vantage{game_.world(), state_.view.reveal}.sees(id);
                         });
    looked_at_ = next_among(in_sight, looked_at_, 1);
    if (!looked_at_) return;
    state_.look_cursor = game_.world().place_of(looked_at_);
    bring_into_view(*state_.look_cursor);
}

} // namespace colony
