#include "colony/app/input/touch_input.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "colony/ui/map/hit_test.hpp"
#include "colony/ui/widgets/imgui_versions.hpp"

namespace colony {
namespace {

/// In the interface's units.
constexpr float finger_slack = 10;
/// In radii of the stick. A thumb need not land on it exactly.
constexpr float stick_reach = 1.4F;
constexpr float stick_dead_zone = 0.25F;
constexpr float tilt_degrees_a_screen = 90;

} // namespace

void TouchInput::update(std::span<const InputEvent> events, Game& game, float pixel_ratio,
                        double now_seconds) {
    UiState& state = game.state;
    pixel_ratio_ = pixel_ratio;
    map_events_.clear();
    interface_events_.clear();
    for (const InputEvent& event : events) {
        if (!event.is_touch()) continue;
        const glm::vec2 at = event.pixel / pixel_ratio;
        if (event.kind != InputEvent::Kind::finger_down) {
            if (event.code == stick_finger_) move_stick(event, state);
            // Each ignores a finger that it does not know.
            map_events_.push_back(event);
            interface_events_.push_back(event);
        } else if (interface_takes(at)) {
            interface_events_.push_back(event);
        } else if (state.stick && !stick_finger_ &&
                   glm::distance(at, state.stick->centre) < stick_reach * state.stick->radius) {
            stick_finger_ = event.code;
            move_stick(event, state);
        } else {
            map_events_.push_back(event);
        }
    }

    if (!on_map_.is_idle() || state.menu != Menu::none) pointed_at_.reset();
    if (std::ranges::count(events, InputEvent::Kind::finger_down, &InputEvent::kind) > 0) pointed_at_.reset();
    // A hold that goes on draws these again.
    state.drag_box.reset();
    state.drag_row.clear();
    for (const Gesture& gesture : on_map_.follow(map_events_, now_seconds, finger_slack * pixel_ratio))
        work_map(gesture, game);
    game.orders.point_at(pointed_at_);

    for (const Gesture& gesture :
         on_interface_.follow(interface_events_, now_seconds, finger_slack * pixel_ratio))
        work_interface(gesture);
    if (!on_interface_.is_idle()) return;
    if (mouse_ && mouse_->down) mouse_steps_.insert(mouse_steps_.end(), {*mouse_, {mouse_->at}});
    mouse_.reset();
    scrolls_at_.reset();
}

void TouchInput::move_stick(const InputEvent& event, UiState& state) {
    const bool has_lifted =
        event.kind == InputEvent::Kind::finger_up || event.kind == InputEvent::Kind::finger_lost;
    if (has_lifted) stick_finger_.reset();
    steering_.reset();
    state.stick_lean = {};
    if (has_lifted || !state.stick) return;
    const glm::vec2 lean = (event.pixel / pixel_ratio_ - state.stick->centre) / state.stick->radius;
    state.stick_lean = lean / std::max(1.F, glm::length(lean));
    if (glm::length(lean) < stick_dead_zone) return;
    const float eighths = std::atan2(-lean.y, lean.x) / (std::numbers::pi_v<float> / 4);
    steering_ = turned(Direction::east, int(std::lround(eighths)));
}

void TouchInput::work_map(const Gesture& gesture, Game& game) {
    const UiState& state = game.state;
    switch (gesture.kind) {
        case Gesture::Kind::tap: {
            const bool only_asks = state.view.selection.empty() && !state.tool && !state.context_menu;
            game.orders.tap(gesture.from);
            if (only_asks && state.view.selection.empty()) pointed_at_ = gesture.from;
            return;
        }
        case Gesture::Kind::drag: return game.camera.drag(gesture.at - gesture.from, gesture.at);
        case Gesture::Kind::hold:
            if (gesture.has_moved) game.orders.sweep(gesture.from, gesture.at);
            pointed_at_ = gesture.at;
            return;
        case Gesture::Kind::hold_ended:
            if (gesture.has_moved || state.tool)
                return game.orders.end_sweep(gesture.from, gesture.at, false);
            return game.orders.right_click(gesture.from, false, true);
        case Gesture::Kind::pinch: {
            game.camera.pinch(gesture.at, gesture.spread);
            if (state.camera.projection != Projection::perspective)
                return game.camera.drag(gesture.at - gesture.from);
            const float screens =
                (gesture.at.y - gesture.from.y) / float(std::max(state.camera.viewport.height, 1));
            return game.camera.orbit({gesture.degrees, screens * tilt_degrees_a_screen});
        }
    }
}

void TouchInput::work_interface(const Gesture& gesture) {
    const glm::vec2 from = gesture.from / pixel_ratio_;
    const glm::vec2 at = gesture.at / pixel_ratio_;
    if (gesture.kind == Gesture::Kind::hold) mouse_ = {at};
    // A slow tap is still a tap.
    if (gesture.kind == Gesture::Kind::tap ||
        (gesture.kind == Gesture::Kind::hold_ended && !gesture.has_moved))
        mouse_steps_.insert(mouse_steps_.end(), {{from, true}, {from}});
    if (gesture.kind != Gesture::Kind::drag) return;
    // A drag scrolls what it can, and otherwise works a slider or moves a panel.
    const glm::vec2 moved = at - from;
    if (!mouse_ && (scrolls_at_ || std::abs(moved.y) > std::abs(moved.x)) &&
        scroll_interface(scrolls_at_.value_or(from), -moved.y)) {
        scrolls_at_ = scrolls_at_.value_or(from);
    } else if (!scrolls_at_) {
        if (!mouse_) mouse_steps_.push_back({from, true});
        mouse_ = {at, true};
    }
}

void TouchInput::feed_interface() {
    MouseStep step = mouse_.value_or(MouseStep{glm::vec2(-FLT_MAX)});
    if (!mouse_steps_.empty()) {
        step = mouse_steps_.front();
        mouse_steps_.pop_front();
    }
    feed_mouse_place(to_imgui(step.at));
    feed_mouse_button(ImGuiMouseButton_Left, step.down);
}

} // namespace colony
