#include "colony/ui/hud/hud.hpp"

#include <cmath>

#include "colony/present/text/weather_words.hpp"
#include "colony/present/text/words.hpp"
#include "colony/present/things/figures.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/costs.hpp"
#include "colony/sim/economy/jobs.hpp"
#include "colony/sim/fort/upkeep.hpp"
#include "colony/sim/mission/objectives.hpp"
#include "colony/ui/campaign/mission_hud.hpp"
#include "colony/ui/campaign/mission_text.hpp"
#include "colony/ui/hud/band_card.hpp"
#include "colony/ui/hud/bars.hpp"
#include "colony/ui/hud/kit.hpp"
#include "colony/ui/hud/minimap_card.hpp"
#include "colony/ui/hud/news.hpp"
#include "colony/ui/hud/threat_card.hpp"
#include "colony/ui/map/orders.hpp"
#include "colony/ui/together/company.hpp"
#include "colony/ui/touch/touch_controls.hpp"

namespace colony {
namespace {

constexpr float hud_margin = 10;
constexpr float activity_width = 112;
constexpr float meter_pitch = 23;
constexpr ImGuiWindowFlags behind_panels = ImGuiWindowFlags_NoBringToFrontOnFocus;

/// The day's light as a strip, with a mark at the present.
void draw_day_strip(const Screen& screen, float width) {
    constexpr int slices = 48;
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const float height = screen.px(5);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto colour_at = [&](int slice) {
        const NaturalLight light =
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
    list.AddCircleFilled(now, screen.px(4),
                         packed(screen.world.level.daylight.sun_ray ? hue::amber : hue::text));
    ImGui::Dummy({width, height});
}

void draw_weather(const Screen& screen) {
    const World& world = screen.world;
    if (weather_title(world).empty()) return;
    Line line("{}", weather_title(world));
    if (!moon_title(world).empty()) line.append(", {}", moon_title(world));
    if (world.level.sight_limit < world.content->settlers.sight_radius)
        line.append("  ·  sight {}", world.level.sight_limit);
    if (world.conditions.now.noise_percent < 100)
        line.append("  ·  noise {}%", world.conditions.now.noise_percent);
    if (world.conditions.now.solar_percent < 100 && !world.is_night())
        line.append("  ·  solar {}%", world.conditions.now.solar_percent);
    text_in(screen.theme.small, line, hue::faint);
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", weather_report(world).c_str());
}

/// Returns where its bottom edge is.
float draw_clock(const Screen& screen) {
    const Card card("clock", to_glm(screen.px(hud_margin, hud_margin)), {0, 0}, behind_panels);
    const World& world = screen.world;
    const float top = ImGui::GetCursorPosY();
    text_in(screen.theme.heading, to_string(world.clock.time()));
    ImGui::SameLine(screen.px(82));
    ImGui::SetCursorPosY(top + screen.px(8));
    text(Line("Day {}", world.clock.day()), hue::faint);

    push_font(screen.theme.small);
    ImGui::SetCursorPos({screen.px(140), top + screen.px(2)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, screen.px(3, 8));
    action_button(screen, "Pause", Action::pause, screen.state.paused);
    for (std::size_t speed = 0; speed < speed_factors.size(); ++speed) {
        ImGui::SameLine();
        action_button(screen, std::string_view("»»»").substr(0, (speed + 1) * std::string_view("»").size()),
                      Action(std::size_t(Action::speed_1) + speed),
                      !screen.state.paused && screen.state.speed == speed,
                      screen.px(screen.state.touch ? 38 : 0));
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
    draw_day_strip(screen, ImGui::GetItemRectMax().x - ImGui::GetCursorScreenPos().x);
    draw_weather(screen);
    return ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
}

/// Returns where its bottom edge is.
float draw_power(const Screen& screen, const Forecast& forecast) {
    const World& world = screen.world;
    if (world.player().power.ledger.capacity == 0 && world.player().settlers_arrived == 0)
        return screen.px(hud_margin);
    const auto is_steady = [](const Circuit& circuit) { return circuit.supply == Supply::steady; };
    const bool failing = !std::ranges::all_of(world.player().power.circuits, is_steady);
    if (failing) {
        ImGui::PushStyleColor(ImGuiCol_Border, packed(hue::amber));
        ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(mixed(hue::card, hue::amber, 1, 7)));
    }
    const Card card("power", {screen.width() - screen.px(hud_margin), screen.px(hud_margin)}, {1, 0},
                    behind_panels);
    if (failing) ImGui::PopStyleColor(2);
    const int percent = world.player().power.ledger.percent();
    const float top = ImGui::GetCursorPosY();
    text_in(screen.theme.heading, Line("{}%", percent), failing ? hue::amber : hue::text);
    ImGui::SetCursorPos({screen.px(80), top + screen.px(5)});
    meter(screen.px(112, 12), float(percent) / 100,
          forecast.empty_at || percent < 30 ? hue::amber : hue::charge);
    ImGui::SameLine();
    const std::int64_t net_watts = balance_watts(world.player().power, *world.content, world.level.daylight);
    text(Line("{}{} W", net_watts < 0 ? "−" : "+", std::abs(net_watts)),
         net_watts < 0 ? hue::amber : hue::charge);
    ImGui::SameLine(screen.px(262));
    ImGui::NewLine();
    ImGui::SetCursorPosY(top + screen.px(28));
    push_font(screen.theme.small);
    text(forecast_line(world, forecast),
         forecast.empty_at || forecast.worst.empty_at ? hue::amber : hue::faint);
    for (const Circuit& circuit : world.player().power.circuits) {
        if (is_steady(circuit)) continue;
        text(Line("{}: {}", world.kinds()[circuit.kind].title,
                  circuit.supply == Supply::shed ? "no power" : "power failing"),
             hue::amber);
    }
    if (world.player().journal.cordex_dark_ticks > 0 && world.player().outcome == Outcome::running) {
        const int minutes = world.content->goal.cordex_lasts_minutes -
                            world.player().journal.cordex_dark_ticks / ticks_per_minute;
        text(Line("Cordex dies in {} minutes", minutes), screen.threat());
    }
    ImGui::PopFont();
    return ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
}

/// Returns whether the part has yet to come home.
bool draw_quest(const Screen& screen) {
    const World& world = screen.world;
    const std::optional<Tile> part = place_of_part(world, world.player());
    if (!part) return false;
    const bool on_altar = world.content->has_part(world.rules_at(*part).yields);
    text(on_altar ? "Steal the drive core from the fort, for the beacon" : "Bring the drive core to the pod",
         hue::cordex);
    ImGui::SameLine();
    if (ImGui::SmallButton("Show")) screen.requests.jump_to = part;
    return true;
}

/// Returns whether a beacon's site is marked.
bool draw_beacon_site(const Screen& screen) {
    const World& world = screen.world;
    for (const BuildSite& site : world.entities.all<BuildSite>()) {
        if (site.side != world.origin.player || !needs_part(*world.content, world.player(), site.kind))
            continue;
        if (const Items lacking = shortfall_of(world, site); lacking.any()) {
            text("The beacon waits for", hue::cordex);
            ImGui::SameLine();
            item_row(screen, lacking, lacking);
        } else {
            text("Building the beacon", hue::cordex);
            ImGui::SameLine();
            meter(
                screen.px(100, 8),
                float(site.work) / float(std::max(1, 100 * ticks_per_minute *
                                                         minutes_to_build(world, world.player(), site.kind))),
                hue::cordex);
        }
        return true;
    }
    return false;
}

void draw_objective(const Screen& screen, const Objective& objective) {
    const World& world = screen.world;
    const Progress progress = progress_of(world.player(), objective, *world.content);
    const int nights = world.content->goal.beacon_nights;
    if (objective.charges_beacon && (draw_quest(screen) || draw_beacon_site(screen))) return;
    if (objective.charges_beacon && progress.done == 0 && !has_beacon(world.player().power, *world.content))
        return text(Line("Build a beacon and charge it for {} nights", nights), hue::cordex);
    const float share = float(progress.done) / float(progress.needed);
    text(objective.title, hue::cordex);
    ImGui::SameLine();
    meter(screen.px(100, 8), share, progress.is_met() ? hue::charge : hue::cordex);
    ImGui::SameLine();
    text(objective.charges_beacon
             ? Line("{:.1f} of {} nights", std::floor(share * float(nights) * 10) / 10, nights)
             : Line("{} of {}{}", progress.done, progress.needed,
                    objective.survive_nights > 0 ? " nights" : ""));
}

float draw_goal(const Screen& screen, float level) {
    const World& world = screen.world;
    if (world.player().settlers_arrived == 0) return level;
    const Bar bar(screen, "goal", level, Bar::Edge::top);
    for (const Objective& objective : world.content->objectives) {
        if (!world.mission) draw_objective(screen, objective);
    }
    item_row(screen, world.player().stores.stock);
    return bar.end();
}

int percent_gathered(const World& world, const Job& job) {
    if (job.task != Task::gather) return 0;
    return std::min(100, job.progress / std::max(1, world.rules_at(job.at).work_minutes * ticks_per_minute));
}

/// `activity_left` is in unscaled units, like the columns after it.
void draw_settler_row(const Screen& screen, EntityId id, float activity_left) {
    const World& world = screen.world;
    const Settler& settler = world.entities.get<Settler>(id);
    const float meters_left = activity_left + activity_width;
    const int health = health_percent(world, world.entities.get<Creature>(id));
    ImGui::PushID(int(id.slot()));
    const ImVec2 start = ImGui::GetCursorPos();
    std::vector<EntityId>& selection = screen.state.view.selection;
    if (ImGui::Selectable("##row", screen.state.view.is_selected(id), 0, screen.px(meters_left + 78, 0))) {
        // A second click finds them on the map.
        if (selection.size() == 1 && selection[0] == id) screen.requests.jump_to = world.place_of(id);
        if (!ImGui::GetIO().KeyShift) selection.clear();
        if (!screen.state.view.is_selected(id)) selection.push_back(id);
    }
    if (ImGui::IsItemHovered()) {
        const auto met = [&](Need need) { return percent_met(settler, need, *world.content); };
        ImGui::SetTooltip("Health %d%%, sleep %d%%, food %d%%, water %d%%\nSkills: %s", health,
                          met(Need::sleep), met(Need::food), met(Need::water), skills_of(world, id).c_str());
    }
    ImGui::SetCursorPos(start);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushClipRect(corner, {corner.x - start.x + screen.px(activity_left - 4), screen.height()}, true);
    draw_text(*ImGui::GetWindowDrawList(), to_glm(corner), name_of(world, id), packed(colour_of(settler)));
    ImGui::PopClipRect();
    ImGui::Dummy({0, ImGui::GetTextLineHeight()});
    ImGui::SameLine(screen.px(activity_left));
    const Job* job = world.entities.find<Job>(id);
    const bool in_danger = settler.activity == Activity::reacting ||
                           (settler.activity == Activity::working && job && job->task == Task::attack);
    const int gathered = settler.activity == Activity::working && job ? percent_gathered(world, *job) : 0;
    const std::string_view holder = holder_name(screen, id);
    const ImVec2 cell = ImGui::GetCursorScreenPos();
    ImGui::PushClipRect(cell, {cell.x + screen.px(activity_width - 4), screen.height()}, true);
    if (!holder.empty())
        draw_text(*ImGui::GetWindowDrawList(), to_glm(cell), Line("with {}", holder),
                  packed(in_danger ? hue::amber : hue::text));
    ImGui::PopClipRect();
    text(!holder.empty() ? Line()
         : gathered > 0  ? Line("gathering, {}%", gathered)
                         : Line("{}", activity_of(world, id)),
         in_danger ? hue::amber : hue::faint);
    ImGui::SameLine(screen.px(meters_left));
    meter(screen.px(20, 5), float(health) / 100, health < 50 ? screen.threat() : hue::health);
    for (const Need need : {Need::sleep, Need::food, Need::water}) {
        if (world.mission) break;
        ImGui::SameLine(screen.px(meters_left + meter_pitch * (1 + float(need))));
        meter(screen.px(20, 5), float(percent_met(settler, need, *world.content)) / 100, colour_of(need));
    }
    ImGui::PopID();
}

void draw_fallen_row(const Screen& screen, EntityId id, const Body& body, float activity_left) {
    ImGui::PushID(int(id.slot()));
    const ImVec2 start = ImGui::GetCursorPos();
    if (ImGui::Selectable("##row")) screen.requests.jump_to = screen.world.place_of(id);
    ImGui::SetCursorPos(start);
    text(name_of(screen.world, id), hue::faint);
    ImGui::SameLine(screen.px(activity_left));
    text(state_of(screen.world, id, body), body.tended_ticks > 0 ? hue::amber : screen.threat());
    ImGui::PopID();
}

/// Returns where its bottom edge is.
float draw_settlers(const Screen& screen, float top) {
    if (screen.world.player().faction) return draw_band(screen, top);
    constexpr std::size_t most_listed = 8;
    const std::size_t settlers = count_settlers(screen.world, screen.world.origin.player);
    // On a phone the stick has its place.
    if (settlers == 0 || (screen.is_short() && pad_height(screen) > 0)) return top;
    const Card card("settlers", {screen.px(hud_margin), top + screen.px(6)}, {0, 0}, behind_panels);
    push_font(screen.theme.small);
    std::array<EntityId, most_listed> room;
    const std::span<const EntityId> listed = first_settlers(screen.world, room);
    float widest = 0;
    for (const EntityId id : listed) widest = std::max(widest, size_of(name_of(screen.world, id)).x);
    const float activity_left = std::clamp(std::ceil(widest / screen.theme.scale) + 22, 62.F, 142.F);
    text("Settlers", hue::faint);
    float left = activity_left + activity_width + 2;
    for (const char* name : {"icon.skull", "icon.sleep", "icon.food", "icon.water"}) {
        // Nobody tires or hungers in a mission.
        if (screen.world.mission && name != std::string_view("icon.skull")) break;
        ImGui::SameLine(screen.px(std::exchange(left, left + meter_pitch)));
        icon(screen, name);
    }
    ImGui::NewLine();
    // A finger needs taller rows, where there is room for them.
    const float spacing =
        screen.state.touch && !screen.is_short() ? screen.px(16) : ImGui::GetStyle().ItemSpacing.y;
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + (spacing - ImGui::GetStyle().ItemSpacing.y) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, spacing});
    for (const EntityId id : listed) draw_settler_row(screen, id, activity_left);
    ImGui::PopStyleVar();
    screen.world.entities.each<Body>([&](EntityId id, const Body& body) {
        if (body.side == screen.world.origin.player && settlers <= most_listed)
            draw_fallen_row(screen, id, body, activity_left);
    });
    if (settlers > most_listed) text(Line("and {} more", settlers - most_listed), hue::faint);
    ImGui::PopFont();
    return ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
}

/// Returns the level for the bars above them.
float draw_buttons(const Screen& screen) {
    push_font(screen.theme.small);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, screen.px(5, 5));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, screen.px(4, 0));
    {
        const Card card("buttons", {screen.width() / 2, screen.height() - screen.px(hud_margin)}, {0.5F, 1},
                        behind_panels);
        UiState& state = screen.state;
        const auto button = [&](std::string_view label, Action action, bool active = false) {
            action_button(screen, label, action, active);
            ImGui::SameLine();
        };
        const bool keeps_camp = screen.world.has_camps() && screen.world.player().is_colony();
        if (keeps_camp && screen.world.origin.seat != Seat::none)
            button("Build", Action::build_bar, state.shows(Panel::build));
        button("Look", Action::look, state.look_cursor.has_value());
        button(Line("Cones: {}", cone_mode_names[std::size_t(state.view.cones)]), Action::cones);
        button("Glyphs", Action::style, state.view.style == Style::glyphs);
        constexpr std::string_view views[] = {"View: top", "View: iso", "View: 3D"};
        button(views[std::size_t(state.camera.projection)], Action::projection);
        if (keeps_camp) button("Power", Action::power_panel, state.shows(Panel::power));
        button("Log", Action::log_panel, state.shows(Panel::log));
        if (screen.world.mission) button("Retry", Action::load);
        button("Help", Action::help, state.shows(Panel::help));
        button("Menu", Action::back);
        text(screen.world.mission
                 ? Line(" {} ", std::string_view(minutes_and_seconds(
                                    screen.world.mission->seconds_by(screen.world.clock.now))))
                 : Line(" Seed {} ", screen.world.seed),
             hue::faint);
    }
    ImGui::PopStyleVar(2);
    ImGui::PopFont();
    return screen.height() - screen.px(44);
}

/// With its clock stopped, a mission has no use for the cards of time and power.
void draw_mission_cards(const Screen& screen, const Forecast& forecast) {
    const World& world = screen.world;
    const bool time_passes = world.mission->clock_percent > 0;
    const float below_objectives = draw_objectives(screen, time_passes ? draw_clock(screen) : screen.px(4));
    if (count_settlers(world, world.origin.player) > 1) draw_settlers(screen, below_objectives);
    draw_alerts(screen, time_passes && world.has_camps() ? draw_power(screen, forecast) : screen.px(4));
    draw_notice(screen,
                draw_lines(screen, world.has_camps() ? draw_goal(screen, screen.px(4)) : screen.px(4)));
}

} // namespace

void draw_hud(const Screen& screen, const Forecast& forecast) {
    if (screen.is_choosing_building()) {
        draw_clock(screen);
        draw_power(screen, forecast);
        draw_notice(screen, draw_goal(screen, screen.px(4)));
        return void(draw_build_bar(screen, draw_touch_controls(screen)));
    }
    if (screen.world.mission) {
        draw_mission_cards(screen, forecast);
    } else {
        draw_company(screen, draw_settlers(screen, draw_clock(screen)));
        draw_alerts(screen, draw_threat(screen, draw_power(screen, forecast)));
        draw_notice(screen, draw_connection_notice(screen, draw_goal(screen, screen.px(4))));
    }
    const float level = screen.state.touch ? draw_touch_controls(screen) : draw_buttons(screen);
    draw_minimap(screen);
    draw_control_bar(screen, draw_orders_bar(screen, draw_build_bar(screen, level)));
}

Line forecast_line(const World& world, const Forecast& forecast) {
    if (world.player().power.ledger.capacity == 0) return Line("No batteries");
    const std::string sunrise = to_string(world.content->day.sunrise);
    const TimeOfDay now = world.clock.time();
    if (forecast.empty_at && world.is_night() &&
        now.until(*forecast.empty_at) > now.until(world.content->day.sunset))
        return Line("Lasts tonight, but empty tomorrow at {}", to_string(*forecast.empty_at));
    if (forecast.empty_at) return Line("Empty {}, sunrise {}", to_string(*forecast.empty_at), sunrise);
    if (forecast.worst.empty_at)
        return Line("In bad weather empty {}, sunrise {}", to_string(*forecast.worst.empty_at), sunrise);
    if (forecast.worst.lowest_percent < forecast.lowest_percent)
        return Line("Lasts the night: lowest {} to {}%, sunrise {}", forecast.worst.lowest_percent,
                    forecast.lowest_percent, sunrise);
    return Line("Lasts the night: lowest {}%, sunrise {}", forecast.lowest_percent, sunrise);
}

Rgb colour_of(Need need) {
    return need == Need::sleep ? hue::sleep : need == Need::food ? hue::food : hue::water;
}

} // namespace colony
