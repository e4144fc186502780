#include "colony/app/input/key_names.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cctype>

namespace colony {
namespace {

constexpr std::pair<int, const char*> words[] = {{GLFW_KEY_SPACE, "Space"},
                                                 {GLFW_KEY_ESCAPE, "Esc"},
                                                 {GLFW_KEY_ENTER, "Enter"},
                                                 {GLFW_KEY_TAB, "Tab"},
                                                 {GLFW_KEY_BACKSPACE, "Backspace"},
                                                 {GLFW_KEY_INSERT, "Insert"},
                                                 {GLFW_KEY_DELETE, "Delete"},
                                                 {GLFW_KEY_HOME, "Home"},
                                                 {GLFW_KEY_END, "End"},
                                                 {GLFW_KEY_PAGE_UP, "PageUp"},
                                                 {GLFW_KEY_PAGE_DOWN, "PageDown"},
                                                 {GLFW_KEY_UP, "Up"},
                                                 {GLFW_KEY_DOWN, "Down"},
                                                 {GLFW_KEY_LEFT, "Left"},
                                                 {GLFW_KEY_RIGHT, "Right"},
                                                 {GLFW_KEY_PAUSE, "Pause"},
                                                 {GLFW_KEY_PRINT_SCREEN, "PrintScreen"},
                                                 {GLFW_KEY_MENU, "Menu"},
                                                 {GLFW_KEY_WORLD_1, "World1"},
                                                 {GLFW_KEY_WORLD_2, "World2"},
                                                 {GLFW_KEY_KP_ADD, "Num+"},
                                                 {GLFW_KEY_KP_SUBTRACT, "Num-"},
                                                 {GLFW_KEY_KP_MULTIPLY, "Num*"},
                                                 {GLFW_KEY_KP_DIVIDE, "Num/"},
                                                 {GLFW_KEY_KP_DECIMAL, "Num."},
                                                 {GLFW_KEY_KP_ENTER, "NumEnter"}};

/// GLFW's codes for these keys are their characters.
bool is_character(int key) {
    constexpr std::string_view characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`";
    return key > 0 && key < 128 && characters.find(char(key)) != std::string_view::npos;
}

char capital(char letter) {
    return char(std::toupper(static_cast<unsigned char>(letter)));
}

} // namespace

std::string key_name(int key) {
    for (const auto& [code, word] : words) {
        if (code == key) return word;
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return "Num" + std::to_string(key - GLFW_KEY_KP_0);
    return is_character(key) ? std::string(1, char(key)) : "";
}

std::optional<int> key_named(std::string_view name) {
    const auto is = [&](std::string_view other) {
        return std::ranges::equal(name, other, {}, capital, capital);
    };
    if (is("Escape")) return GLFW_KEY_ESCAPE;
    if (is("Return")) return GLFW_KEY_ENTER;
    for (int key = 0; key <= GLFW_KEY_LAST && !name.empty(); ++key) {
        if (is(key_name(key))) return key;
    }
    return std::nullopt;
}

std::string key_label(int key, const PrintedOn& printed_on) {
    const bool varies = is_character(key) || key == GLFW_KEY_WORLD_1 || key == GLFW_KEY_WORLD_2;
    const char* printed = printed_on && varies ? printed_on(key) : nullptr;
    std::string label = printed ? printed : key_name(key);
    if (label.size() == 1) label[0] = capital(label[0]);
    return label;
}

} // namespace colony
