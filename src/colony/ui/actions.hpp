#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

namespace colony {

/// What a key or a button can ask for.
enum class Action : std::uint8_t {
    pan_north,
    pan_west,
    pan_south,
    pan_east,
    zoom_in,
    zoom_out,
    turn_left,
    turn_right,
    tilt_up,
    tilt_down,
    go_home,
    pause,
    speed_1,
    speed_2,
    speed_3,
    step,
    look,
    // In Direction's order.
    look_east,
    look_north_east,
    look_north,
    look_north_west,
    look_west,
    look_south_west,
    look_south,
    look_south_east,
    look_next,
    previous_settler,
    next_settler,
    control,
    sneak,
    torch,
    throw_stone,
    next_missile,
    blackout,
    use,
    guard,
    patrol,
    dismiss,
    build_bar,
    rotate,
    cones,
    style,
    projection,
    back,
    help,
    power_panel,
    profiler_panel,
    overlays_panel,
    entities_panel,
    bus_panel,
    log_panel,
    reload_shaders,
    save,
    load,
    screenshot,
    full_screen,
    play, ///< The first choice on a menu.
    campaign,
    colony_game,
    restart,
    play_on, ///< From the latest save.
    settings_menu,
    new_game,
    load_menu,
    reroll,
    begin,
    pause_menu, ///< At once, where `back` first puts down whatever is in hand.
    tools_menu,
    trace,
    recording,
    stored_files,
    together_menu,
    join,
    host,
    leave,
    chat,
    point,
    next_side,
    quit,
};

inline constexpr std::size_t action_count = std::size_t(Action::quit) + 1;

struct ActionName {
    Action action;
    std::string_view id; ///< In the settings file.
    std::string_view title;
    std::string_view heading; ///< Of the group that it starts, if it does.
};

/// Every action, in the order of the settings screen.
[[nodiscard]] std::span<const ActionName> action_names();
[[nodiscard]] const ActionName& name_of(Action action);
/// What its button says on a screen that is touched.
[[nodiscard]] std::string_view button_name_of(Action action);

/// The keys of each action, as this keyboard prints them.
struct KeyLabels {
    std::array<std::string, action_count> first;
    std::array<std::string, action_count> all;
    bool touch = false; ///< There are no keys, and every label is empty.

    [[nodiscard]] const std::string& operator[](Action action) const { return first[std::size_t(action)]; }
};

} // namespace colony
