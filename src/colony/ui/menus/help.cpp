#include "colony/ui/panels.hpp"

#include "colony/ui/widgets/widgets.hpp"

namespace colony {
namespace {

void row(std::string_view keys, std::string_view does) {
    next_cell();
    text(keys, hue::amber);
    next_cell();
    text(does);
}

void row(const Screen& screen, std::initializer_list<Action> actions, std::string_view does,
         std::string_view also = "") {
    Line keys;
    for (const Action action : actions) {
        keys.append("{} ", actions.size() == 1 ? screen.keys.all[std::size_t(action)] : screen.keys[action]);
    }
    keys.append("{}", also);
    row(keys, does);
}

void section(const Screen& screen, const char* title, auto&& rows) {
    text_in(screen.theme.body, title, hue::cordex);
    if (!ImGui::BeginTable(title, 2)) return;
    ImGui::TableSetupColumn("keys", ImGuiTableColumnFlags_WidthFixed, screen.px(108));
    rows();
    ImGui::EndTable();
    ImGui::Spacing();
}

void draw_left(const Screen& screen) {
    using enum Action;
    section(screen, "Camera", [&] {
        row(screen, {pan_north, pan_west, pan_south, pan_east}, "Pan; or middle-drag", "or arrows");
        row(screen, {zoom_in, zoom_out}, "Zoom", "or wheel");
        row(screen, {turn_left, turn_right}, "Turn; or right-drag");
        row(screen, {tilt_up, tilt_down}, "Tilt; or right-drag");
        row(screen, {go_home}, "Back to the pod");
    });
    section(screen, "Time", [&] {
        row(screen, {pause}, "Pause");
        row(screen, {speed_1, speed_2, speed_3}, "Speed");
        row(screen, {step}, "Step one tick");
    });
    section(screen, "Exploring", [&] {
        row("Hover", "What is on a tile");
        row(screen, {look}, "Look with the keys");
        row(screen,
            {look_west, look_south, look_north, look_east, look_north_west, look_north_east, look_south_west,
             look_south_east},
            "Move it; or arrows, numpad");
        row(screen, {look_next}, "Look at the next creature");
    });
    section(screen, "Saving", [&] {
        row(screen, {save}, "Save");
        row(screen, {load}, "Latest save, or checkpoint");
    });
}

void draw_middle(const Screen& screen) {
    using enum Action;
    section(screen, "Orders", [&] {
        row("Click, or drag", "Select; Shift adds");
        row(screen, {previous_settler, next_settler}, "Previous, next settler");
        row("Right click", "The obvious order");
        row("Shift, right click", "The same, sneaking");
        row("Ctrl, right click", "All that can be done there");
        row(screen, {sneak, guard, patrol}, "Sneak, guard, patrol");
        row(screen, {dismiss}, "Dismiss from their job");
        row(screen, {blackout}, "All lamps off, or on");
        row(screen, {build_bar}, "Build");
        row(screen, {rotate}, "Turn what is being placed");
    });
    section(screen, "Direct control", [&] {
        row(screen, {control}, "Take over a settler, or let go");
        row(screen, {pan_north, pan_west, pan_south, pan_east}, "Run", "or arrows");
        row(screen, {sneak}, "Sneak");
        row(screen, {torch}, "Torch");
        row(screen, {throw_stone}, "Throw at the pointer");
        row(screen, {next_missile}, "Stone, water or flare");
        row(screen, {guard}, "Follow me, or wait");
        row(screen, {use}, "Use, douse, carry or strike");
    });
}

void draw_right(const Screen& screen) {
    using enum Action;
    section(screen, "View", [&] {
        row(screen, {cones}, "Cones: all, selected, off");
        row(screen, {style}, "Glyphs or sprites");
        row(screen, {projection}, "3D, top-down or isometric");
        row(screen, {full_screen}, "Full screen");
        row(screen, {screenshot}, "Screenshot");
    });
    if (screen.client) {
        section(screen, "Playing together", [&] { row(screen, {chat, point}, "Chat; point at a tile"); });
    }
    section(screen, "Panels", [&] {
        row(screen, {help}, "This help", "or ?");
        row(screen, {power_panel}, "Power");
        row(screen, {profiler_panel}, "Profiler");
        row(screen, {overlays_panel}, "Overlays");
        row(screen, {entities_panel}, "Entities");
        row(screen, {bus_panel}, "Message bus");
        row(screen, {log_panel}, "Log");
        if (!screen.state.in_page) row(screen, {reload_shaders}, "Reload shaders");
        row(screen, {back}, "Back, then the menu");
    });
}

void draw_gestures(const Screen& screen) {
    next_cell();
    section(screen, "Camera", [&] {
        row("Drag", "Pan");
        row("Pinch", "Zoom");
        row("Twist", "Turn");
        row("Two fingers", "Up or down, tilt");
    });
    next_cell();
    section(screen, "Orders", [&] {
        row("Tap a settler", "Select, or deselect");
        row("Tap elsewhere", "The obvious order");
        row("Hold", "What is on a tile");
        row("Hold and lift", "All that can be done there");
        row("Hold and slide", "Select several");
    });
    next_cell();
    section(screen, "Direct control", [&] {
        row("The stick", "Run, or tap where to go");
        row("Throw, then tap", "Throw there");
        row("Use", "Use, douse, carry or strike");
    });
}

} // namespace

void draw_help(const Screen& screen) {
    const PanelWindow window(screen, Panel::help, "Help", Action::help);
    if (!window) return;
    push_font(screen.theme.small);
    ImGui::PushTextWrapPos();
    text(
        "You are Cordex, the mind of a crashed escape pod. Light costs power, lets you see, and lets the "
        "raiders see you. "
        "A cone is solid where its owner would see a creature now, and thin arcs where only more light would "
        "give it away. "
        "Dimmer, greyer ground is only remembered.",
        hue::faint);
    ImGui::PopTextWrapPos();
    ImGui::Spacing();
    if (ImGui::BeginTable("help", 3)) {
        if (screen.state.touch) {
            draw_gestures(screen);
        } else {
            next_cell();
            draw_left(screen);
            next_cell();
            draw_middle(screen);
            next_cell();
            draw_right(screen);
        }
        ImGui::EndTable();
    }
    ImGui::PopFont();
}

} // namespace colony
