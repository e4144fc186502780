#include "colony/ui/actions.hpp"

#include <algorithm>

namespace colony {
namespace {

using enum Action;

constexpr ActionName every_action[] = {
    {pan_north, "pan_north", "Pan or run north", "Camera"},
    {pan_west, "pan_west", "Pan or run west"},
    {pan_south, "pan_south", "Pan or run south"},
    {pan_east, "pan_east", "Pan or run east"},
    {zoom_in, "zoom_in", "Zoom in"},
    {zoom_out, "zoom_out", "Zoom out"},
    {turn_left, "turn_left", "Turn left"},
    {turn_right, "turn_right", "Turn right"},
    {tilt_up, "tilt_up", "Look from higher"},
    {tilt_down, "tilt_down", "Look from lower"},
    {go_home, "go_home", "Back to the pod"},
    {pause, "pause", "Pause", "Time"},
    {speed_1, "speed_1", "Normal speed"},
    {speed_2, "speed_2", "Fast"},
    {speed_3, "speed_3", "Fastest"},
    {step, "step", "Step one tick"},
    {previous_settler, "previous_settler", "Previous settler", "Orders"},
    {next_settler, "next_settler", "Next settler"},
    {sneak, "sneak", "Sneak"},
    {guard, "guard", "Guard; follow me, or wait"},
    {patrol, "patrol", "Patrol"},
    {dismiss, "dismiss", "Dismiss"},
    {blackout, "blackout", "Blackout"},
    {build_bar, "build_bar", "Build"},
    {rotate, "rotate", "Turn what is being placed"},
    {control, "control", "Take control or let go", "Direct control"},
    {torch, "torch", "Torch"},
    {throw_stone, "throw_stone", "Throw"},
    {next_missile, "next_missile", "Stone, water or flare"},
    {use, "use", "Use"},
    {look, "look", "Look", "Looking"},
    {look_west, "look_west", "Look west"},
    {look_south, "look_south", "Look south"},
    {look_north, "look_north", "Look north"},
    {look_east, "look_east", "Look east"},
    {look_north_west, "look_north_west", "Look north-west"},
    {look_north_east, "look_north_east", "Look north-east"},
    {look_south_west, "look_south_west", "Look south-west"},
    {look_south_east, "look_south_east", "Look south-east"},
    {look_next, "look_next", "Look at the next creature"},
    {cones, "cones", "Cones", "View"},
    {style, "style", "Glyphs or sprites"},
    {projection, "projection", "3D, top-down or isometric"},
    {full_screen, "full_screen", "Full screen"},
    {screenshot, "screenshot", "Screenshot"},
    {help, "help", "Help", "Panels"},
    {power_panel, "power_panel", "Power"},
    {log_panel, "log_panel", "Log"},
    {profiler_panel, "profiler_panel", "Profiler"},
    {overlays_panel, "overlays_panel", "Overlays"},
    {entities_panel, "entities_panel", "Entities"},
    {bus_panel, "bus_panel", "Message bus"},
    {reload_shaders, "reload_shaders", "Reload shaders"},
    {trace, "trace", "Trace five seconds"},
    {recording, "recording", "Copy the recording so far"},
    {chat, "chat", "Chat", "Playing together"},
    {point, "point", "Point at a tile"},
    {next_side, "next_side", "Watch the next side"},
    {together_menu, "together_menu", "Play together"},
    {join, "join", "Join"},
    {host, "host", "Host"},
    {leave, "leave", "Leave the shared game"},
    {save, "save", "Save", "Saving"},
    {load, "load", "Latest save or checkpoint"},
    {back, "back", "Back or menu", "Menus"},
    {pause_menu, "pause_menu", "Menu"},
    {play, "play", "First choice"},
    {campaign, "campaign", "Missions"},
    {colony_game, "colony_game", "Colony game"},
    {restart, "restart", "Start the mission again"},
    {play_on, "play_on", "Continue"},
    {new_game, "new_game", "New game"},
    {load_menu, "load_menu", "Load"},
    {settings_menu, "settings_menu", "Settings"},
    {tools_menu, "tools_menu", "View and instruments"},
    {stored_files, "stored_files", "Export and import, in a browser"},
    {quit, "quit", "Quit"},
    {reroll, "reroll", "Another land"},
    {begin, "begin", "Land here"},
};
static_assert(std::size(every_action) == action_count);

} // namespace

std::span<const ActionName> action_names() {
    return every_action;
}

const ActionName& name_of(Action action) {
    return *std::ranges::find(every_action, action, &ActionName::action);
}

std::string_view button_name_of(Action action) {
    switch (action) {
        case guard: return "Guard";
        case next_missile: return "Swap";
        case load: return "Retry";
        case control: return "Take control";
        default: return name_of(action).title;
    }
}

} // namespace colony
