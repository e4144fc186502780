#include "colony/ui/touch/touch_controls.hpp"

#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/following.hpp"
#include "colony/ui/hud/bars.hpp"
#include "colony/ui/map/orders.hpp"
#include "colony/ui/map/tool_preview.hpp"

namespace colony {
namespace {

constexpr float pad_margin = 10;
constexpr float key_gap = 6;
constexpr glm::vec2 key_size(104, 58);
constexpr float stick_radius = 66;

void draw_stick(const Screen& screen) {
    const float radius = screen.px(stick_radius);
    const glm::vec2 centre(screen.px(34) + radius, screen.height() - screen.px(24) - radius);
    screen.state.stick = {centre, radius};
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddCircleFilled(to_imgui(centre), radius, packed(hue::card, 0.45F), 48);
    list.AddCircle(to_imgui(centre), radius, packed(hue::faint, 0.5F), 48, screen.px(1.5F));
    const glm::vec2 lean = screen.state.stick_lean;
    list.AddCircleFilled(to_imgui(centre + lean * radius * 0.6F), radius * 0.4F,
                         packed(lean == glm::vec2() ? hue::faint : hue::cordex, 0.6F), 32);
}

/// A large button, with its state in small words under its name.
void key(const Screen& screen, Action action, std::string_view state, bool active = false,
         float columns = 1) {
    const glm::vec2 size(screen.px(columns * (key_size.x + key_gap) - key_gap), screen.px(key_size.y));
    const glm::vec2 middle = to_glm(ImGui::GetCursorScreenPos()) + size / 2.F;
    ImGui::PushID(int(action));
    ImGui::PushStyleColor(ImGuiCol_Button, active ? packed(mixed(hue::track, hue::cordex, 1, 3), 0.9F)
                                                  : packed(mixed(hue::card, hue::track, 1, 2), 0.8F));
    if (ImGui::Button("##key", to_imgui(size))) screen.requests.actions.push_back(action);
    ImGui::PopStyleColor();
    ImGui::PopID();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::string_view name = button_name_of(action);
    draw_text(list, middle - size_of(name) * glm::vec2(0.5F, 1), name, packed(hue::amber));
    push_font(screen.theme.small);
    draw_text(list, middle - glm::vec2(size_of(state).x / 2, -screen.px(1)), state, packed(hue::text));
    ImGui::PopFont();
}

void draw_pad(const Screen& screen, EntityId id) {
    const World& world = screen.world;
    const Settler& settler = world.entities.get<Settler>(id);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, screen.px(key_gap, key_gap));
    ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, screen.px(10));
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, screen.px(1));
    ImGui::PushStyleColor(ImGuiCol_Border, packed(hue::faint, 0.4F));
    {
        const Card card("pad", glm::vec2(screen.width(), screen.height()) - screen.px(pad_margin), {1, 1},
                        ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
        const auto missile = std::size_t(screen.state.missile);
        const bool has_torch = world.entities.find<Torch>(id);
        key(screen, Action::torch, has_torch ? "lit" : "out", has_torch);
        ImGui::SameLine();
        key(screen, Action::next_missile, "missile");
        const bool is_silent = settler.sneaking || (gear_of(settler, *world.content).soft &&
                                                    !is_burdened(settler, *world.content));
        key(screen, Action::sneak,
            is_silent ? Line("now silent") : Line("now heard at {}", world.radius_of(Sound::footsteps)),
            settler.sneaking);
        ImGui::SameLine();
        key(screen, Action::throw_stone,
            Line("{} ({})", std::array{"stone", "water", "flare"}[missile],
                 std::array{settler.pebbles, settler.flasks, settler.flares}[missile]),
            screen.state.aiming);
        const Line use = words_for_use(world, id);
        key(screen, Action::use, std::string_view(use) == "Use" ? "nothing in reach" : std::string_view(use),
            false, 2);
    }
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(4);
}

float draw_row(const Screen& screen) {
    const World& world = screen.world;
    UiState& state = screen.state;
    const EntityId in_hand = world.control().settler;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, screen.px(5, 5));
    const Card card("buttons", {screen.width() / 2, screen.height() - screen.px(pad_margin)}, {0.5F, 1},
                    ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    push_font(screen.theme.small);
    const auto button = [&](Action action, bool active = false, std::string_view label = "") {
        action_button(screen, label.empty() ? button_name_of(action) : label, action, active, screen.px(58));
        ImGui::SameLine(0, screen.px(4));
    };
    if (world.has_camps() && world.player().is_colony() && !in_hand) {
        button(Action::build_bar, state.shows(Panel::build));
        button(Action::power_panel, state.shows(Panel::power));
        if (world.mission) button(Action::blackout, has_lamps_on(world) == false);
    }
    if (in_hand && (world.has_camps() || count_settlers(world, world.origin.player) > 1)) {
        const bool leads = has_followers(world, in_hand);
        if (leads || !world.has_camps())
            button(Action::guard, leads, leads ? "Guard: wait here" : "Guard: follow me");
        button(Action::control, false, "Let go");
    }
    button(Action::log_panel, state.shows(Panel::log));
    if (world.mission) {
        button(Action::pause, state.paused);
        button(Action::load);
    }
    button(Action::pause_menu);
    ImGui::PopFont();
    return ImGui::GetWindowPos().y;
}

/// With no pointer to carry them, a tool's words and its way out have a bar.
float draw_tool_bar(const Screen& screen, float level) {
    const UiState& state = screen.state;
    if (!state.tool && !state.aiming && !state.look_cursor) return level;
    const Bar bar(screen, "tool in hand", level);
    ImGui::AlignTextToFramePadding();
    text(state.aiming ? Line("Tap where to throw")
         : state.tool ? instruction_for(state)
                      : Line("Tap what to look at"),
         hue::amber);
    if (state.tool.mode == Tool::Mode::build) {
        const std::optional<MachineKind>& machine = screen.world.content->rules_of(state.tool.kind).machine;
        ImGui::SameLine();
        text(screen.world.kinds()[state.tool.kind].shape == Shape::block ? "or hold and slide for a row"
                                                                         : "or hold to see it first",
             hue::faint);
        if (machine && machine->beam_degrees > 0) {
            ImGui::SameLine();
            action_button(screen, "Turn it", Action::rotate);
        }
    }
    ImGui::SameLine();
    action_button(screen, state.tool.mode == Tool::Mode::build || state.look_cursor ? "Done" : "Cancel",
                  Action::back);
    return bar.end();
}

} // namespace

float draw_touch_controls(const Screen& screen) {
    if (pad_height(screen) > 0) {
        draw_stick(screen);
        draw_pad(screen, screen.world.control().settler);
    }
    return draw_tool_bar(screen, draw_row(screen));
}

float pad_height(const Screen& screen) {
    const bool shows =
        screen.state.touch && screen.world.control().settler && screen.state.menu == Menu::none;
    return shows ? screen.px(pad_margin + 3 * (key_size.y + key_gap)) : 0;
}

} // namespace colony
