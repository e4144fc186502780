#pragma once

#include <functional>
#include <optional>
#include <string>

namespace colony {

/// Gives the character on a key, or null.
using PrintedOn = std::function<const char*(int key)>;

// Keys are GLFW's codes. Their names are those of the same positions on a US keyboard.

/// Empty for a key that cannot be bound, such as Shift.
[[nodiscard]] std::string key_name(int key);
/// In any letter case.
[[nodiscard]] std::optional<int> key_named(std::string_view name);
/// What the player's own keyboard has on the key. `printed_on` may be null, or return null.
[[nodiscard]] std::string key_label(int key, const PrintedOn& printed_on);

} // namespace colony
