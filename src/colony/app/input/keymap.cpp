#include "colony/app/input/keymap.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace colony {
namespace {

using enum Action;
constexpr KeyMode looking = KeyMode::look;

/// An action's first key is the one that its button shows, and all its keys have the same mode.
constexpr Binding default_bindings[] = {
    {pan_north, GLFW_KEY_W},
    {pan_west, GLFW_KEY_A},
    {pan_south, GLFW_KEY_S},
    {pan_east, GLFW_KEY_D},
    {pan_north, GLFW_KEY_UP},
    {pan_west, GLFW_KEY_LEFT},
    {pan_south, GLFW_KEY_DOWN},
    {pan_east, GLFW_KEY_RIGHT},
    {zoom_in, GLFW_KEY_EQUAL},
    {zoom_out, GLFW_KEY_MINUS},
    {zoom_in, GLFW_KEY_KP_ADD},
    {zoom_out, GLFW_KEY_KP_SUBTRACT},
    {turn_left, GLFW_KEY_LEFT_BRACKET},
    {turn_right, GLFW_KEY_RIGHT_BRACKET},
    {tilt_up, GLFW_KEY_PAGE_UP},
    {tilt_down, GLFW_KEY_PAGE_DOWN},
    {go_home, GLFW_KEY_HOME},
    {pause, GLFW_KEY_SPACE},
    {speed_1, GLFW_KEY_1},
    {speed_2, GLFW_KEY_2},
    {speed_3, GLFW_KEY_3},
    {step, GLFW_KEY_F8},
    {look, GLFW_KEY_X},
    {look, GLFW_KEY_SEMICOLON},
    {look_west, GLFW_KEY_H, looking},
    {look_south, GLFW_KEY_J, looking},
    {look_north, GLFW_KEY_K, looking},
    {look_east, GLFW_KEY_L, looking},
    {look_north_west, GLFW_KEY_Y, looking},
    {look_north_east, GLFW_KEY_U, looking},
    {look_south_west, GLFW_KEY_B, looking},
    {look_south_east, GLFW_KEY_N, looking},
    {look_west, GLFW_KEY_LEFT, looking},
    {look_south, GLFW_KEY_DOWN, looking},
    {look_north, GLFW_KEY_UP, looking},
    {look_east, GLFW_KEY_RIGHT, looking},
    {look_west, GLFW_KEY_KP_4, looking},
    {look_south, GLFW_KEY_KP_2, looking},
    {look_north, GLFW_KEY_KP_8, looking},
    {look_east, GLFW_KEY_KP_6, looking},
    {look_north_west, GLFW_KEY_KP_7, looking},
    {look_north_east, GLFW_KEY_KP_9, looking},
    {look_south_west, GLFW_KEY_KP_1, looking},
    {look_south_east, GLFW_KEY_KP_3, looking},
    {look_next, GLFW_KEY_TAB, looking},
    {previous_settler, GLFW_KEY_COMMA},
    {next_settler, GLFW_KEY_PERIOD},
    {control, GLFW_KEY_ENTER},
    {sneak, GLFW_KEY_C},
    {torch, GLFW_KEY_T},
    {throw_stone, GLFW_KEY_Q},
    {next_missile, GLFW_KEY_TAB},
    {blackout, GLFW_KEY_O},
    {use, GLFW_KEY_E},
    {guard, GLFW_KEY_F},
    {patrol, GLFW_KEY_P},
    {dismiss, GLFW_KEY_Z},
    {build_bar, GLFW_KEY_B},
    {rotate, GLFW_KEY_R},
    {log_panel, GLFW_KEY_L},
    {chat, GLFW_KEY_Y},
    {point, GLFW_KEY_M},
    {next_side, GLFW_KEY_N},
    {together_menu, GLFW_KEY_T, KeyMode::menu},
    {save, GLFW_KEY_F5},
    {load, GLFW_KEY_F9},
    {reload_shaders, GLFW_KEY_F12},
    {load_menu, GLFW_KEY_L, KeyMode::menu},
    {cones, GLFW_KEY_V},
    {style, GLFW_KEY_G},
    {projection, GLFW_KEY_I},
    {back, GLFW_KEY_ESCAPE},
    {help, GLFW_KEY_F1},
    {power_panel, GLFW_KEY_F2},
    {profiler_panel, GLFW_KEY_F3},
    {overlays_panel, GLFW_KEY_F4},
    {entities_panel, GLFW_KEY_F6},
    {bus_panel, GLFW_KEY_F7},
    {screenshot, GLFW_KEY_F10},
    {full_screen, GLFW_KEY_F11},
    {play, GLFW_KEY_ENTER, KeyMode::menu},
    {campaign, GLFW_KEY_M, KeyMode::menu},
    {colony_game, GLFW_KEY_P, KeyMode::menu},
    {restart, GLFW_KEY_R, KeyMode::menu},
    {play_on, GLFW_KEY_C, KeyMode::menu},
    {settings_menu, GLFW_KEY_S, KeyMode::menu},
    {new_game, GLFW_KEY_N, KeyMode::menu},
    {tools_menu, GLFW_KEY_V, KeyMode::menu},
    {quit, GLFW_KEY_Q, KeyMode::menu},
    {reroll, GLFW_KEY_R, KeyMode::new_game},
    {begin, GLFW_KEY_ENTER, KeyMode::new_game},
};

/// A browser keeps the function keys, and in full screen takes the first Esc.
constexpr Binding page_defaults[] = {
    {help, GLFW_KEY_H},           {power_panel, GLFW_KEY_4},         {profiler_panel, GLFW_KEY_5},
    {overlays_panel, GLFW_KEY_6}, {entities_panel, GLFW_KEY_7},      {bus_panel, GLFW_KEY_8},
    {step, GLFW_KEY_9},           {screenshot, GLFW_KEY_0},          {save, GLFW_KEY_K},
    {load, GLFW_KEY_BACKSPACE},   {full_screen, GLFW_KEY_BACKSLASH}, {back, GLFW_KEY_GRAVE_ACCENT}};

bool is_function_key(int key) {
    return key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25;
}

KeyMode mode_of(Action action) {
    const auto found = std::ranges::find(default_bindings, action, &Binding::action);
    return found == std::end(default_bindings) ? KeyMode::any : found->mode;
}

} // namespace

bool compete_for_keys(Action one, Action other) {
    // No mode may hide the way out of it.
    return one != other && (mode_of(one) == mode_of(other) || one == back || other == back);
}

Keymap::Keymap(const KeyChoices& choices, bool in_page) : in_page_(in_page) {
    const auto is_kept = [&](int key) { return in_page && is_function_key(key); };
    for (const auto& [action, keys] : choices) {
        for (const int key : keys) {
            if (!is_kept(key)) bindings_.push_back({action, key, mode_of(action)});
        }
    }
    const auto add_default = [&](const Binding& binding) {
        // Settings from a desktop may give an action only keys that cannot be used here.
        const auto chosen = choices.find(binding.action);
        const bool is_chosen = chosen != choices.end() &&
                               (chosen->second.empty() || !std::ranges::all_of(chosen->second, is_kept));
        if (!is_chosen && !is_kept(binding.key) && !rival_for(binding.action, binding.key))
            bindings_.push_back(binding);
    };
    std::ranges::for_each(default_bindings, add_default);
    if (in_page) std::ranges::for_each(page_defaults, add_default);
}

std::optional<Action> Keymap::action_for(int key, KeyMode mode) const {
    for (const KeyMode wanted : {mode, KeyMode::any}) {
        for (const Binding& binding : bindings_) {
            if (binding.key == key && binding.mode == wanted) return binding.action;
        }
    }
    return std::nullopt;
}

std::vector<int> Keymap::keys_of(Action action) const {
    std::vector<int> keys;
    for (const Binding& binding : bindings_) {
        if (binding.action == action) keys.push_back(binding.key);
    }
    return keys;
}

std::optional<Action> Keymap::rival_for(Action action, int key) const {
    for (const Binding& binding : bindings_) {
        if (binding.key == key && compete_for_keys(action, binding.action)) return binding.action;
    }
    return std::nullopt;
}

std::optional<Action> Keymap::rebind(Action action, int key) {
    const std::vector<int> had = keys_of(action);
    const std::optional<Action> rival = rival_for(action, key);
    std::erase_if(bindings_, [&](const Binding& binding) {
        if (binding.action == action) return binding.key == key || binding.key == had.front();
        return binding.key == key && compete_for_keys(action, binding.action);
    });
    bindings_.insert(bindings_.begin(), {action, key, mode_of(action)});
    if (rival && keys_of(*rival).empty() && !had.empty() && !rival_for(*rival, had.front()))
        bindings_.push_back({*rival, had.front(), mode_of(*rival)});
    // Without this one, no key would open the menu that can bind it again.
    if (keys_of(back).empty()) rebind(back, GLFW_KEY_ESCAPE);
    return rival;
}

KeyChoices Keymap::choices() const {
    const Keymap standard({}, in_page_);
    KeyChoices changed;
    for (const ActionName& name : action_names()) {
        if (keys_of(name.action) != standard.keys_of(name.action))
            changed[name.action] = keys_of(name.action);
    }
    return changed;
}

KeyLabels Keymap::labels(const PrintedOn& printed_on) const {
    KeyLabels labels;
    for (const Binding& binding : bindings_) {
        const std::string name = key_label(binding.key, printed_on);
        std::string& all = labels.all[std::size_t(binding.action)];
        if (all.empty()) labels.first[std::size_t(binding.action)] = name;
        all += all.empty() ? name : " or " + name;
    }
    return labels;
}

} // namespace colony
