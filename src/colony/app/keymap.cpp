#include "colony/app/keymap.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace colony {
namespace {

using enum Action;
constexpr KeyMode looking = KeyMode::look;

/// An action's first key is the one that its button shows.
constexpr Binding table[] = {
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
    {use, GLFW_KEY_E},
    {guard, GLFW_KEY_F},
    {patrol, GLFW_KEY_P},
    {dismiss, GLFW_KEY_Z},
    {build_bar, GLFW_KEY_B},
    {rotate, GLFW_KEY_R},
    {log_panel, GLFW_KEY_L},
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
    {new_game, GLFW_KEY_N, KeyMode::menu},
    {quit, GLFW_KEY_Q, KeyMode::menu},
    {reroll, GLFW_KEY_R, KeyMode::new_game},
    {begin, GLFW_KEY_ENTER, KeyMode::new_game},
};

std::string name_of(int key, const char* (*printed_on)(int)) {
    constexpr std::pair<int, const char*> words[] = {
        {GLFW_KEY_SPACE, "Space"}, {GLFW_KEY_ESCAPE, "Esc"},      {GLFW_KEY_ENTER, "Enter"},
        {GLFW_KEY_TAB, "Tab"},     {GLFW_KEY_HOME, "Home"},       {GLFW_KEY_UP, "Up"},
        {GLFW_KEY_DOWN, "Down"},   {GLFW_KEY_LEFT, "Left"},       {GLFW_KEY_RIGHT, "Right"},
        {GLFW_KEY_KP_ADD, "Num+"}, {GLFW_KEY_KP_SUBTRACT, "Num-"}};
    for (const auto& [code, word] : words) {
        if (code == key) return word;
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return "Num" + std::to_string(key - GLFW_KEY_KP_0);
    const char* printed = printed_on ? printed_on(key) : nullptr;
    std::string name = printed ? printed : std::string(1, char(key));
    if (name[0] >= 'a' && name[0] <= 'z') name[0] = char(name[0] - 'a' + 'A');
    return name;
}

} // namespace

std::span<const Binding> bindings() {
    return table;
}

std::optional<Action> action_for(int key, KeyMode mode) {
    for (const KeyMode wanted : {mode, KeyMode::any}) {
        for (const Binding& binding : table) {
            if (binding.key == key && binding.mode == wanted) return binding.action;
        }
    }
    return std::nullopt;
}

KeyLabels label_keys(const char* (*printed_on)(int key)) {
    KeyLabels labels;
    for (const Binding& binding : table) {
        const std::string name = name_of(binding.key, printed_on);
        std::string& all = labels.all[std::size_t(binding.action)];
        if (all.empty()) labels.first[std::size_t(binding.action)] = name;
        all += all.empty() ? name : " or " + name;
    }
    return labels;
}

} // namespace colony
