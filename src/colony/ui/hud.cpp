#include "colony/ui/hud.hpp"

#include "colony/present/describe.hpp"
#include "colony/present/figures.hpp"
#include "colony/sim/settlers.hpp"

namespace colony {
namespace {

constexpr float margin = 10;
constexpr ImGuiWindowFlags behind_panels = ImGuiWindowFlags_NoBringToFrontOnFocus;

/// The day's light as a strip, with a mark at the present.
void draw_day_strip(const Screen& screen, float width) {
    constexpr int slices = 48;
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const float height = screen.px(5);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto colour_at = [&](int slice) {
        const Daylight light =
            daylight_at(TimeOfDay{} + slice * ticks_per_day / slices, screen.world.content->day);
        return packed(multiplied(light.sky + light.sun, {255, 240, 205}));
    };
    for (int slice = 0; slice < slices; ++slice) {
        const ImU32 from = colour_at(slice);
        const ImU32 to = colour_at(slice + 1);
        list.AddRectFilledMultiColor({corner.x + width * float(slice) / slices, corner.y},
                                     {corner.x + width * float(slice + 1) / slices, corner.y + height}, from,
                                     to, to, from);
    }
    const ImVec2 now{corner.x + width * float(screen.world.clock.time().ticks) / ticks_per_day,
                     corner.y + height / 2};
    list.AddCircleFilled(now, screen.px(5.5F), packed(hue::card));
    list.AddCircleFilled(now, screen.px(4), packed(screen.world.daylight.sun_step ? hue::amber : hue::text));
    ImGui::Dummy({width, height});
}

/// Returns where its bottom edge is.
float draw_clock(const Screen& screen) {
    const Card card("clock", to_glm(screen.px(margin, margin)), {0, 0}, behind_panels);
    const World& world = screen.world;
    const float top = ImGui::GetCursorPosY();
    text_in(screen.theme.heading, to_string(world.clock.time()));
    ImGui::SameLine(screen.px(82));
    ImGui::SetCursorPosY(top + screen.px(8));
    text(Line("Day {}", world.clock.day()), hue::faint);

    ImGui::PushFont(screen.theme.small);
    ImGui::SetCursorPos({screen.px(140), top + screen.px(2)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, screen.px(3, 8));
    action_button(screen, "Pause", Action::pause, screen.state.paused);
    for (std::size_t speed = 0; speed < speed_factors.size(); ++speed) {
        ImGui::SameLine();
        action_button(screen, std::string_view("»»»").substr(0, (speed + 1) * std::string_view("»").size()),
                      Action(std::size_t(Action::speed_1) + speed),
                      !screen.state.paused && screen.state.speed == speed);
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
    draw_day_strip(screen, ImGui::GetItemRectMax().x - ImGui::GetCursorScreenPos().x);
    return ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
}

void draw_power(const Screen& screen, const Forecast& forecast) {
    const World& world = screen.world;
    if (world.power.ledger.capacity == 0) return;
    const Card card("power", {screen.width() - screen.px(margin), screen.px(margin)}, {1, 0}, behind_panels);
    const int percent = world.power.ledger.percent();
    const float top = ImGui::GetCursorPosY();
    text_in(screen.theme.heading, Line("{}%", percent));
    ImGui::SetCursorPos({screen.px(80), top + screen.px(5)});
    meter(screen.px(112, 12), float(percent) / 100,
          forecast.empty_at || percent < 30 ? hue::amber : hue::charge);
    ImGui::SameLine();
    const std::int64_t net_watts = balance_watts(world.power, *world.content, world.daylight);
    text(Line("{}{} W", net_watts < 0 ? "−" : "+", std::abs(net_watts)),
         net_watts < 0 ? hue::amber : hue::charge);
    ImGui::SameLine(screen.px(262));
    ImGui::NewLine();
    ImGui::SetCursorPosY(top + screen.px(28));
    text_in(screen.theme.small, forecast_line(world, forecast), forecast.empty_at ? hue::amber : hue::faint);
    for (const Circuit& circuit : world.power.circuits) {
        if (circuit.supply == Supply::steady) continue;
        const char* trouble = circuit.supply == Supply::shed ? "no power" : "power failing";
        text_in(screen.theme.small, Line("{}: {}", world.kinds()[circuit.kind].title, trouble), hue::amber);
    }
}

void draw_settler_row(const Screen& screen, EntityId id, const Settler& settler) {
    ImGui::PushID(int(id.slot()));
    const ImVec2 start = ImGui::GetCursorPos();
    if (ImGui::Selectable("##row", screen.state.view.selected == id, 0, screen.px(234, 0))) {
        screen.state.view.selected = id;
        screen.requests.jump_to = screen.world.place_of(id);
    }
    if (ImGui::IsItemHovered()) {
        const auto met = [&](Need need) { return percent_met(settler, need, *screen.world.content); };
        ImGui::SetTooltip("Sleep %d%%, food %d%%, water %d%%", met(Need::sleep), met(Need::food),
                          met(Need::water));
    }
    ImGui::SetCursorPos(start);
    text(name_of(screen.world, id), colour_of(settler));
    ImGui::SameLine(screen.px(66));
    text(activity_of(settler), hue::faint);
    for (const Need need : {Need::sleep, Need::food, Need::water}) {
        ImGui::SameLine(screen.px(170 + 26 * float(need)));
        meter(screen.px(23, 5), float(percent_met(settler, need, *screen.world.content)) / 100,
              colour_of(need));
    }
    ImGui::PopID();
}

void draw_settlers(const Screen& screen, float top) {
    constexpr std::size_t most_listed = 8;
    const std::span<const Settler> settlers = screen.world.entities.all<Settler>();
    if (settlers.empty()) return;
    const Card card("settlers", {screen.px(margin), top + screen.px(6)}, {0, 0}, behind_panels);
    ImGui::PushFont(screen.theme.small);
    for (std::size_t i = 0; i < std::min(most_listed, settlers.size()); ++i) {
        draw_settler_row(screen, screen.world.entities.owners<Settler>()[i], settlers[i]);
    }
    if (settlers.size() > most_listed) text(Line("and {} more", settlers.size() - most_listed), hue::faint);
    ImGui::PopFont();
}

void draw_buttons(const Screen& screen) {
    ImGui::PushFont(screen.theme.small);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, screen.px(5, 5));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, screen.px(4, 0));
    {
        const Card card("buttons", {screen.width() / 2, screen.height() - screen.px(margin)}, {0.5F, 1},
                        behind_panels);
        UiState& state = screen.state;
        const auto button = [&](std::string_view label, Action action, bool active = false) {
            action_button(screen, label, action, active);
            ImGui::SameLine();
        };
        button("Look", Action::look, state.look_cursor.has_value());
        button(Line("Cones: {}", cone_mode_names[std::size_t(state.view.cones)]), Action::cones);
        button("Glyphs", Action::style, state.view.style == Style::glyphs);
        button("Isometric", Action::projection, state.camera.projection == Projection::isometric);
        button("Power", Action::power_panel, state.shows(Panel::power));
        button("Overlays", Action::overlays_panel, state.shows(Panel::overlays));
        button("Help", Action::help, state.shows(Panel::help));
        button("Menu", Action::back);
        text(Line(" Seed {} ", screen.world.seed), hue::faint);
    }
    ImGui::PopStyleVar(2);
    ImGui::PopFont();
}

void draw_notice(const Screen& screen) {
    const UiState& state = screen.state;
    const bool lost = screen.world.outcome == Outcome::lost;
    if (state.notice_seconds <= 0 && !state.paused && !lost) return;
    const Card card("notice", {screen.width() / 2, screen.height() - screen.px(54)}, {0.5F, 1},
                    ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(screen.px(560));
    text(state.notice_seconds > 0 ? std::string_view(state.notice)
         : lost                   ? "No settler is left."
                                  : "Paused",
         hue::amber);
    ImGui::PopTextWrapPos();
}

} // namespace

void draw_hud(const Screen& screen, const Forecast& forecast) {
    draw_settlers(screen, draw_clock(screen));
    draw_power(screen, forecast);
    draw_buttons(screen);
    draw_notice(screen);
}

Line forecast_line(const World& world, const Forecast& forecast) {
    const std::string sunrise = to_string(world.content->day.sunrise);
    if (forecast.empty_at) return Line("Empty {}, sunrise {}", to_string(*forecast.empty_at), sunrise);
    return Line("Lasts the night: lowest {}%, sunrise {}", forecast.lowest_percent, sunrise);
}

Rgb colour_of(Need need) {
    return need == Need::sleep ? hue::sleep : need == Need::food ? hue::food : hue::water;
}

} // namespace colony
