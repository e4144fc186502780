#include "colony/ui/panels.hpp"

#include "colony/sim/campaign/clauses.hpp"
#include "colony/sim/campaign/script.hpp"
#include "colony/ui/campaign/mission_text.hpp"

namespace colony {
namespace {

float card_width(const Screen& screen) {
    return screen.px(screen.is_short() ? 600 : 440);
}

void draw_paragraphs(const Screen& screen, std::span<const std::string> paragraphs) {
    for (const std::string& paragraph : paragraphs) {
        mission_text(screen, paragraph, card_width(screen), hue::text, true);
        ImGui::Spacing();
    }
}

void draw_medal_row(const Screen& screen, Medal medal, bool held) {
    draw_medal(screen, medal, held, 20);
    ImGui::SameLine();
    text(title_of(medal), held ? hue::amber : hue::faint);
    ImGui::SameLine(screen.px(130));
    text(rule_of(medal), hue::faint);
}

void button(const Screen& screen, std::string_view label, Action action) {
    if (!screen.is_short())
        return action_button(screen, label, action, action == Action::play, card_width(screen));
    if (action != Action::play) ImGui::SameLine();
    action_button(screen, label, action, action == Action::play,
                  (card_width(screen) - 2 * ImGui::GetStyle().ItemSpacing.x) / 3);
}

void draw_failure(const Screen& screen, const Mission& mission) {
    // It keeps below the middle, so that the player can see what went wrong.
    const Card card("failure", {screen.width() / 2, screen.height() - screen.px(16)}, {0.5F, 1}, 0, 0.95F);
    mission_text(screen, mission.failure, card_width(screen), mixed(screen.threat(), white, 1, 2), true);
    ImGui::Spacing();
    button(screen, mission.checkpoint ? "Try again from the checkpoint" : "Try again", Action::play);
    if (mission.checkpoint) button(screen, "Start the mission again", Action::restart);
    button(screen, "Missions", Action::campaign);
}

} // namespace

void draw_briefing(const Screen& screen) {
    const Mission& mission = *screen.world.mission;
    const Card card("briefing", {screen.px(24), screen.height() / 2}, {0, 0.5F}, 0, 0.95F);
    mission_heading(screen, mission.title);
    ImGui::Spacing();
    draw_paragraphs(screen, mission.briefing);
    ImGui::Separator();
    for (const Step& step : mission.steps) {
        if (step.is_objective() && is_current(mission, step))
            mission_text(screen, step.goal, card_width(screen), step.optional ? hue::sleep : hue::cordex);
    }
    ImGui::Separator();
    for (const Medal medal : mission.medals) draw_medal_row(screen, medal, true);
    ImGui::Spacing();
    button(screen, "Begin", Action::play);
    button(screen, "Missions", Action::campaign);
}

void draw_mission_ending(const Screen& screen) {
    const Mission& mission = *screen.world.mission;
    if (screen.world.side(first_side).outcome != Outcome::won) return draw_failure(screen, mission);
    const Card card("debriefing", {screen.px(24), screen.height() / 2}, {0, 0.5F}, 0, 0.95F);
    mission_heading(screen, mission.title, hue::cordex);
    text(Line("Won in {}", std::string_view(minutes_and_seconds(mission.seconds_by(screen.world.clock.now)))),
         hue::faint);
    ImGui::Spacing();
    draw_paragraphs(screen, mission.debriefing);
    ImGui::Separator();
    for (const Medal medal : mission.medals) draw_medal_row(screen, medal, is_in_reach(mission, medal));
    if (const std::string& fault = screen.state.campaign.fault; !fault.empty())
        mission_text(screen, fault, card_width(screen), hue::amber);
    ImGui::Spacing();
    button(screen, "Go on", Action::play);
    button(screen, "Play it again", Action::restart);
}

void draw_finale(const Screen& screen) {
    const CampaignView& campaign = screen.state.campaign;
    const Card card("finale", {screen.px(24), screen.height() / 2}, {0, 0.5F}, 0, 0.95F);
    mission_heading(screen, campaign.title);
    ImGui::Spacing();
    draw_paragraphs(screen, campaign.ending);
    ImGui::Separator();
    for (const CampaignView::Row& row : campaign.missions) {
        text(row.title);
        ImGui::SameLine(screen.px(280));
        text(minutes_and_seconds(row.best_seconds.value_or(0)), hue::faint);
        float left = screen.px(340);
        for (const Medal medal : row.offered) {
            ImGui::SameLine(std::exchange(left, left + screen.px(24)));
            draw_medal(screen, medal, std::ranges::count(row.medals, medal) > 0, 16);
        }
    }
    ImGui::Spacing();
    button(screen, "Missions", Action::play);
    button(screen, "Found a colony of your own", Action::new_game);
}

} // namespace colony
