#pragma once

#include <map>
#include <optional>
#include <vector>

#include "colony/present/view_options.hpp"
#include "colony/ui/actions.hpp"

namespace colony {

/// GLFW's key codes, for the actions that do not have their default keys.
using KeyChoices = std::map<Action, std::vector<int>>;

/// What the player has chosen, and keeps from one run to the next.
struct Settings {
    std::optional<int> scale_percent; ///< Of the interface; by default, to suit the display.
    bool full_screen = false;
    bool vsync = true;
    std::optional<Effects> effects; ///< By default, the most that the driver can keep up with.
    bool reduced_motion = false;
    bool high_contrast = false;
    bool hints = true; ///< Whether a mission shows its tips, and pauses for them.
    KeyChoices keys;
    int volume = 100; ///< These four are in per cent, and the first scales the others.
    int effects_volume = 100;
    int ambience_volume = 100;
    int music_volume = 100;

    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace colony
