#pragma once

#include <optional>
#include <span>

#include "colony/ui/actions.hpp"

namespace colony {

/// A mode's keys come before those for any time.
enum class KeyMode : std::uint8_t { any, look, menu, new_game };

struct Binding {
    Action action;
    int key; ///< GLFW's code, which stands for a position on the keyboard and not for a letter.
    KeyMode mode = KeyMode::any;
};

[[nodiscard]] std::span<const Binding> bindings();
[[nodiscard]] std::optional<Action> action_for(int key, KeyMode mode);

/// `printed_on` gives the character on a key, or null. Without it, keys are named as on a US keyboard.
[[nodiscard]] KeyLabels label_keys(const char* (*printed_on)(int key) = nullptr);

} // namespace colony
