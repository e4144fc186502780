#include "colony/ui/hud/news.hpp"

#include <glm/geometric.hpp>

#include "colony/present/text/words.hpp"
#include "colony/ui/campaign/mission_hud.hpp"
#include "colony/ui/campaign/mission_text.hpp"
#include "colony/ui/hud/hud.hpp"

namespace colony {
namespace {

constexpr int alert_lasts_ticks = 15 * ticks_per_second;
constexpr std::size_t most_alerts = 5;

Rgb news_colour(const Screen& screen, const Event& event) {
    using enum EventKind;
    const EventKind what = event.what;
    if (is_good_news(screen.world, event)) return hue::charge;
    if (what == dusk || what == dawn) return hue::faint;
    return what == shed || what == fuel_used || what == unreachable ? hue::amber
                                                                    : mixed(screen.threat(), white, 1, 5);
}

void draw_event(const Screen& screen, const Event& event, bool with_day, float width) {
    const Clock then{event.when, screen.world.clock.start};
    ImGui::PushID(&event);
    const ImVec2 start = ImGui::GetCursorPos();
    if (ImGui::Selectable("##event", false, 0, {width, 0})) screen.requests.jump_to = event.at;
    ImGui::SetCursorPos(start);
    text(screen.world.mission ? minutes_and_seconds(int(event.when.number / ticks_per_second % 1'000'000))
         : with_day           ? Line("Day {}, {}", then.day(), to_string(then.time()))
                              : Line("{}", to_string(then.time())),
         hue::faint);
    ImGui::SameLine(screen.px(with_day ? 100 : 54));
    text(in_words(screen.world, event), news_colour(screen, event));
    ImGui::PopID();
}

void draw_track(const Screen& screen, const Track& track) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const ImU32 colour = packed(screen.threat(), 0.9F);
    for (std::size_t i = 1; i < track.tiles.size(); ++i) {
        if (steps_between(track.tiles[i - 1], track.tiles[i]) > 1) continue;
        const glm::vec2 from = screen.point_of(centre_of(track.tiles[i - 1]));
        const glm::vec2 to = screen.point_of(centre_of(track.tiles[i]));
        list.AddLine(
            to_imgui(from), to_imgui(to), colour,
            screen.px(screen.world.content->rules_of(track.species).has(Trait::besieges) ? 3.5F : 2));
        if (i % 5 != 0) continue;
        const glm::vec2 along = glm::normalize(to - from) * screen.px(9);
        const glm::vec2 across = glm::vec2(-along.y, along.x) * 0.6F;
        list.AddTriangleFilled(to_imgui(to), to_imgui(to - along + across), to_imgui(to - along - across),
                               colour);
    }
}

void figure(const Screen& screen, std::string_view label, std::string_view value, Rgb colour = hue::text) {
    text(label, hue::faint);
    ImGui::SameLine(screen.px(120));
    text(value, colour);
}

} // namespace

void draw_alerts(const Screen& screen, float top) {
    const std::vector<Event>& log = screen.world.player().journal.log;
    const auto is_news = [&](const Event& event) {
        return screen.world.clock.now - event.when < alert_lasts_ticks * speed_factors[screen.state.speed] &&
               event.what != EventKind::dusk && event.what != EventKind::dawn;
    };
    const std::span<const Event> latest = std::span(log).last(std::min(most_alerts, log.size()));
    // The dawn report opens in the same place.
    if (std::ranges::none_of(latest, is_news) || screen.state.shows(Panel::report)) return;
    const Card card("alerts", {screen.width() - screen.px(10), top + screen.px(6)}, {1, 0},
                    ImGuiWindowFlags_NoBringToFrontOnFocus);
    push_font(screen.theme.small);
    for (const Event& event : latest) {
        if (is_news(event)) draw_event(screen, event, false, screen.px(250));
    }
    ImGui::PopFont();
}

void draw_log_panel(const Screen& screen) {
    const PanelWindow window(screen, Panel::log, "Log", Action::log_panel);
    if (!window) return;
    const Journal& journal = screen.world.player().journal;
    push_font(screen.theme.small);
    if (journal.last_night && ImGui::Button("Last night's report")) screen.state.shows(Panel::report) = true;
    if (screen.world.mission) draw_transcript(screen);
    if (journal.log.empty()) text("Nothing has happened yet.", hue::faint);
    for (auto event = journal.log.rbegin(); event != journal.log.rend(); ++event)
        draw_event(screen, *event, true, 0);
    ImGui::PopFont();
}

void draw_night_report(const Screen& screen) {
    const std::optional<NightReport>& report = screen.world.player().journal.last_night;
    const PanelWindow window(screen, Panel::report, "Dawn report", Action::back);
    if (!window) return;
    for (const Track& track : report->tracks) draw_track(screen, track);
    const auto amount = [](Energy energy) { return Line("{:.1f} kWh", kilowatt_hours(energy)); };
    const Energy lost = report->at_dawn.lost - report->at_dusk.lost;
    push_font(screen.theme.small);
    figure(screen, "Batteries",
           Line("{}% at dusk, {}% at worst", report->at_dusk.percent(), report->lowest_percent));
    figure(screen, "Used", amount(report->at_dawn.consumed - report->at_dusk.consumed));
    figure(screen, "Stolen or lost", amount(lost), lost > 0 ? hue::amber : hue::text);
    figure(screen, "Things broken", Line("{}", report->broken), report->broken > 0 ? hue::amber : hue::text);
    figure(screen, "Settlers lost", Line("{}", report->settlers_lost),
           report->settlers_lost > 0 ? screen.threat() : hue::text);
    figure(screen, "Enemies killed", Line("{}", report->raiders_killed));
    ImGui::Separator();
    ImGui::PushTextWrapPos();
    const std::size_t tracks = report->tracks.size();
    text(tracks == 0
             ? Line("No tracks were found.")
             : Line("The tracks of {} intruder{} are drawn on the map.", tracks, tracks == 1 ? "" : "s"),
         tracks == 0 ? hue::faint : mixed(screen.threat(), white, 1, 5));
    ImGui::PopTextWrapPos();
    if (tracks > 0 && !report->tracks.front().tiles.empty() && ImGui::SmallButton("Show me")) {
        screen.requests.jump_to = std::ranges::min(report->tracks.front().tiles, {}, [&](Tile tile) {
            return distance_squared(tile, screen.world.player().home);
        });
    }
    ImGui::PopFont();
}

} // namespace colony
