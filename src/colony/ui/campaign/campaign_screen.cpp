#include "colony/ui/panels.hpp"

#include <fmt/format.h>

#include "colony/ui/campaign/mission_text.hpp"

namespace colony {
namespace {

void draw_mission_row(const Screen& screen, std::size_t index, float width) {
    CampaignView& campaign = screen.state.campaign;
    const CampaignView::Row& row = campaign.missions[index];
    const float medals_width = screen.px(24) * float(row.offered.size());
    ImGui::PushID(int(index));
    const ImVec2 start = ImGui::GetCursorPos();
    const float height = ImGui::GetTextLineHeight() + screen.px(34);
    if (ImGui::Selectable("##mission", index == campaign.chosen,
                          row.is_open ? 0 : ImGuiSelectableFlags_Disabled, {0, height}))
        campaign.chosen = index;
    const ImVec2 end = ImGui::GetCursorPos();
    ImGui::SetCursorPos({start.x + screen.px(6), start.y});
    ImGui::BeginGroup();
    text(Line("{}.  {}", index + 1, row.title), row.is_open ? hue::text : hue::faint);
    float left = width - medals_width - screen.px(16);
    if (row.best_seconds) {
        ImGui::SameLine(left - screen.px(44));
        text(minutes_and_seconds(*row.best_seconds), hue::faint);
    }
    for (const Medal medal : row.is_open ? std::span(row.offered) : std::span<const Medal>()) {
        ImGui::SameLine(std::exchange(left, left + screen.px(24)));
        draw_medal(screen, medal, std::ranges::count(row.medals, medal) > 0, 16);
    }
    push_font(screen.theme.small);
    if (row.is_open) mission_text(screen, row.about, width - screen.px(24), hue::faint);
    ImGui::PopFont();
    ImGui::EndGroup();
    ImGui::SetCursorPos({end.x, end.y - ImGui::GetStyle().ItemSpacing.y});
    ImGui::Dummy({0, 0});
    ImGui::PopID();
}

void draw_hero(const Screen& screen, float width) {
    const CampaignView& campaign = screen.state.campaign;
    text(campaign.hero, hue::cordex);
    if (!campaign.upgrades.empty()) {
        ImGui::SameLine();
        text(Line("has {} star{} to spend", campaign.stars, campaign.stars == 1 ? "" : "s"),
             campaign.stars > 0 ? hue::amber : hue::faint);
        text_in(screen.theme.small, "One for each win and each medal. Untick to get them back.", hue::faint);
    }
    for (std::size_t i = 0; i < campaign.upgrades.size(); ++i) {
        const CampaignView::Choice& choice = campaign.upgrades[i];
        const bool is_in_reach = choice.taken || choice.cost <= campaign.stars;
        ImGui::PushID(int(i));
        ImGui::BeginDisabled(!is_in_reach);
        if (bool taken = choice.taken; ImGui::Checkbox("##upgrade", &taken)) screen.requests.upgrade = i;
        ImGui::EndDisabled();
        ImGui::PopID();
        ImGui::SameLine();
        ImGui::BeginGroup();
        text(choice.title, is_in_reach ? hue::text : hue::faint);
        ImGui::SameLine();
        text(Line("{} star{}", choice.cost, choice.cost == 1 ? "" : "s"),
             is_in_reach ? hue::amber : hue::faint);
        push_font(screen.theme.small);
        mission_text(screen, choice.about, width - screen.px(50), hue::faint);
        ImGui::PopFont();
        ImGui::EndGroup();
    }
    ImGui::Separator();
    push_font(screen.theme.small);
    for (const std::string& gear : campaign.gear)
        mission_text(screen, gear, width - screen.px(16), hue::charge);
    if (!campaign.companions.empty())
        mission_text(screen, fmt::format("Safe so far: {}", fmt::join(campaign.companions, ", ")),
                     width - screen.px(16), hue::charge);
    ImGui::PopFont();
}

} // namespace

void draw_campaign_screen(const Screen& screen) {
    UiState& state = screen.state;
    const CampaignView& campaign = state.campaign;
    // The columns scroll, so that the buttons stay on screen at any size of interface.
    const float width = std::clamp(screen.width() - screen.px(48), 64.F, std::max(64.F, screen.px(780)));
    const float height = std::clamp(screen.height() - screen.px(150), 32.F, std::max(32.F, screen.px(400)));
    const float gap = screen.px(20);
    const ImVec2 column{std::max((width - gap) / 2, 1.F), height};
    const Card card("campaign", {screen.width() / 2, screen.height() / 2}, {0.5F, 0.5F}, 0, 0.97F);
    mission_heading(screen, campaign.title);
    ImGui::Spacing();
    ImGui::BeginChild("missions", column, false, ImGuiWindowFlags_NoNav);
    ImGui::Spacing();
    for (std::size_t i = 0; i < campaign.missions.size(); ++i) draw_mission_row(screen, i, column.x);
    ImGui::EndChild();
    ImGui::SameLine(0, gap);
    ImGui::BeginChild("hero", column, false, ImGuiWindowFlags_NoNav);
    draw_hero(screen, column.x);
    ImGui::EndChild();
    if (!campaign.fault.empty()) mission_text(screen, campaign.fault, width, hue::amber);
    if (state.notice_seconds > 0) mission_text(screen, state.notice, width, hue::amber);
    ImGui::Separator();
    if (campaign.chosen < campaign.missions.size()) {
        action_button(screen, Line("Play mission {}", campaign.chosen + 1), Action::play, true,
                      screen.px(170));
        ImGui::SameLine();
        if (campaign.missions[campaign.chosen].has_checkpoint) {
            action_button(screen, "From its checkpoint", Action::play_on);
            ImGui::SameLine();
        }
    }
    for (std::size_t i = 0; i < difficulty_names.size(); ++i) {
        if (ImGui::RadioButton(Line("{}", difficulty_names[i]).c_str(), state.difficulty == Difficulty(i)))
            state.difficulty = Difficulty(i);
        if (ImGui::IsItemHovered()) ImGui::SetTooltip("How fast guards grow sure of what they see");
        ImGui::SameLine();
    }
    ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + width - screen.px(110));
    action_button(screen, "Back", Action::back, false, screen.px(110));
}

} // namespace colony
