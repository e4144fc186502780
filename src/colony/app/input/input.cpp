#include "colony/app/input/input.hpp"

#include <GLFW/glfw3.h>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "colony/ui/map/hit_test.hpp"

namespace colony {
namespace {

constexpr float screens_panned_a_second = 0.9F;
/// A press that moves fewer pixels than this is a click.
constexpr float click_slack = 6;
/// Of yaw and of pitch, for a drag as long as the viewport is tall.
constexpr glm::vec2 degrees_a_screen(-200, 120);

KeyMode mode_of(const UiState& state) {
    if (state.menu != Menu::none) return state.menu == Menu::new_game ? KeyMode::new_game : KeyMode::menu;
    return state.look_cursor ? KeyMode::look : KeyMode::any;
}

/// Which way the picture moves.
glm::vec2 pan_of(std::optional<Action> action) {
    return {(action == Action::pan_west) - (action == Action::pan_east),
            (action == Action::pan_north) - (action == Action::pan_south)};
}

bool is_key(const InputEvent& event) {
    return event.kind == InputEvent::Kind::key || event.kind == InputEvent::Kind::key_repeat;
}

bool is_help(const InputEvent& event) {
    return event.kind == InputEvent::Kind::character && event.code == '?';
}

bool repeats(Action action) {
    return (action >= Action::look_east && action <= Action::look_next) || action == Action::step ||
           action == Action::zoom_in || action == Action::zoom_out || action == Action::tilt_up ||
           action == Action::tilt_down || action == Action::reroll;
}

/// A mission ends with the player's hands on keys that mean other things in a menu, such as to quit.
bool is_stray(Action action, const Game& game) {
    return game.state.menu == Menu::ending && game.world().mission &&
           (action == Action::settings_menu || action == Action::quit || action == Action::load_menu ||
            action == Action::together_menu || action == Action::new_game);
}

glm::vec2 held_pan(const Window& window, const Keymap& keymap, KeyMode mode) {
    glm::vec2 pan{};
    for (const Binding& binding : keymap.bindings()) {
        if (window.is_held(binding.key)) pan += pan_of(keymap.action_for(binding.key, mode));
    }
    return pan;
}

/// ImGui says so only a frame or two after the chat has opened.
bool is_typing(const UiState& state) {
    return ImGui::GetIO().WantTextInput || state.together.is_chatting;
}

/// ImGui 1.86 misses a key that goes down and up within one frame.
void finish_typing(int key, UiState& state) {
    TogetherForm& form = state.together;
    if (key == GLFW_KEY_ESCAPE) form.is_chatting = false;
    if (key != GLFW_KEY_ENTER && key != GLFW_KEY_KP_ENTER) return;
    form.sends_chat = form.is_chatting;
    form.joins_at_once = state.menu == Menu::together && !form.address.empty();
}

void right_click(const InputEvent& press, Game& game) {
    game.orders.right_click(press.pixel, (press.modifiers & GLFW_MOD_SHIFT) != 0,
                            (press.modifiers & GLFW_MOD_CONTROL) != 0);
}

} // namespace

void Input::update(Window& window, Game& game, double seconds, const std::function<void(Action)>& act) {
    tapped_ = {};
    pixel_ratio_ = window.pixel_ratio();
    const std::vector<InputEvent>& events = window.poll();
    note_device(events, game.state);
    if (is_touched_) touch_.update(events, game, pixel_ratio_, wall_clock_ms() / 1000);
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (events[i].is_touch()) continue;
        // Where ? is on a key that is bound, as on a German keyboard, the press means only help.
        const bool types_help = i + 1 < events.size() && is_key(events[i]) && is_help(events[i + 1]);
        if (!types_help || game.state.rebinding) {
            handle(events[i], game, act);
        } else if (events[i].kind == InputEvent::Kind::key) {
            handle(events[i + 1], game, act);
        }
        if (types_help) ++i;
    }

    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 pointer = window.pointer();
    if (dragged_from_) game.camera.drag(pointer - std::exchange(*dragged_from_, pointer), pointer);
    if (orbit_) follow_orbit(pointer, game);
    if (pressed_at_ && glm::distance(*pressed_at_, pointer) > click_slack)
        game.orders.sweep(*pressed_at_, pointer);
    const glm::vec2 pan =
        is_typing(game.state)
            ? glm::vec2()
            : glm::sign(tapped_ + held_pan(window, game.settings.keymap(), mode_of(game.state)));
    if (game.world().control().settler) {
        game.orders.steer(pan == glm::vec2() ? (is_touched_ ? touch_.steering() : std::nullopt)
                                             : std::optional(direction_of({-int(pan.x), -int(pan.y)})));
    } else if (pan != glm::vec2()) {
        game.camera.drag(pan * screens_panned_a_second * float(game.state.camera.viewport.height * seconds));
    }
    if (is_touched_) return;
    const bool over_map = window.is_hovered() && !io.WantCaptureMouse;
    game.orders.point_at(over_map && !dragged_from_ && !(orbit_ && orbit_->turning) ? std::optional(pointer)
                                                                                    : std::nullopt);
}

void Input::note_device(std::span<const InputEvent> events, UiState& state) {
    using enum InputEvent::Kind;
    is_touched_ |= state.touch && state.in_page;
    for (const InputEvent& event : events) {
        if (event.kind == finger_down) state.touch = is_touched_ = true;
        if (event.kind != key && event.kind != button_down) continue;
        // On a desktop the layout that an option asked for stays, so that it can be tried with a mouse.
        if (std::exchange(is_touched_, false)) state.touch = false;
        touch_ = {};
        state.stick_lean = {};
    }
}

void Input::handle(const InputEvent& event, Game& game, const std::function<void(Action)>& act) {
    using enum InputEvent::Kind;
    if (event.kind == key && game.state.rebinding) {
        game.settings.bind_key(event.code);
    } else if (is_key(event) && is_typing(game.state)) {
        if (event.kind == key) finish_typing(event.code, game.state);
    } else if (is_key(event)) {
        const std::optional<Action> action =
            game.settings.keymap().action_for(event.code, mode_of(game.state));
        if (!action || is_stray(*action, game)) return;
        tapped_ += pan_of(action);
        if (event.kind == key || repeats(*action)) act(*action);
    } else if (event.kind == character) {
        if (is_help(event) && !is_typing(game.state)) act(Action::help);
    } else if (event.kind == button_up) {
        release_button(event, game);
    } else if (!interface_takes(event.pixel / pixel_ratio_)) {
        event.kind == scroll ? game.camera.zoom_at(event.pixel, event.code) : press_button(event, game);
    }
}

void Input::press_button(const InputEvent& event, Game& game) {
    if (event.code == GLFW_MOUSE_BUTTON_MIDDLE) dragged_from_ = event.pixel;
    if (event.code == GLFW_MOUSE_BUTTON_LEFT) pressed_at_ = event.pixel;
    if (event.code != GLFW_MOUSE_BUTTON_RIGHT) return;
    // Where the view can turn, only the release tells a click from a drag.
    if (game.state.camera.projection == Projection::perspective) {
        orbit_ = {event, event.pixel};
    } else {
        right_click(event, game);
    }
}

void Input::follow_orbit(glm::vec2 pointer, Game& game) {
    orbit_->turning |= glm::distance(orbit_->press.pixel, pointer) > 2 * click_slack * pixel_ratio_;
    if (!orbit_->turning || pointer == orbit_->last) return;
    const glm::vec2 moved = pointer - std::exchange(orbit_->last, pointer);
    game.camera.orbit(moved * degrees_a_screen / float(std::max(game.state.camera.viewport.height, 1)));
}

void Input::release_button(const InputEvent& event, Game& game) {
    if (event.code == GLFW_MOUSE_BUTTON_MIDDLE && dragged_from_) {
        game.camera.drag(event.pixel - *std::exchange(dragged_from_, std::nullopt), event.pixel);
    }
    if (event.code == GLFW_MOUSE_BUTTON_RIGHT && orbit_) {
        follow_orbit(event.pixel, game);
        if (!orbit_->turning) right_click(orbit_->press, game);
        orbit_.reset();
    }
    if (event.code != GLFW_MOUSE_BUTTON_LEFT || !pressed_at_) return;
    const glm::vec2 from = *std::exchange(pressed_at_, std::nullopt);
    const bool adds = (event.modifiers & GLFW_MOD_SHIFT) != 0;
    glm::distance(from, event.pixel) > click_slack ? game.orders.end_sweep(from, event.pixel, adds)
                                                   : game.orders.click(from, adds);
}

} // namespace colony
