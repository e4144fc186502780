#include "colony/net/wire/limits.hpp"
#include "colony/ui/panels.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {
namespace {

constexpr float half_width = 290;

template <class Enum>
void choose_among(Enum& chosen, std::initializer_list<const char*> labels) {
    int index = 0;
    for (const char* label : labels) {
        if (index > 0) ImGui::SameLine();
        if (ImGui::RadioButton(label, chosen == Enum(index))) chosen = Enum(index);
        ++index;
    }
}

/// In a column, and not at all on a screen with no room for it.
void explain(const Screen& screen, std::string_view words) {
    if (screen.is_short()) return;
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + screen.px(half_width));
    text_in(screen.theme.small, words, hue::faint);
    ImGui::PopTextWrapPos();
}

void draw_joining(const Screen& screen) {
    constexpr std::string_view about[] = {"Share the colony, or run one of your own.",
                                          "Post the sentries, and steer each night's raid.",
                                          "See everything, with every debug panel."};
    TogetherForm& form = screen.state.together;
    ImGui::Separator();
    text("Join a game", hue::cordex);
    text_field(screen, "The host's address", "The host's address", form.address, 300, screen.px(half_width));
    choose_among(form.role, {"Play", "Lead the raiders", "Watch"});
    explain(screen, about[std::size_t(form.role)]);
}

void draw_hosting(const Screen& screen) {
    constexpr std::string_view about[] = {"One colony, and a settler each in hand.",
                                          "A colony each. Your lamps give you away."};
    TogetherForm& form = screen.state.together;
    ImGui::Separator();
    text("Host a game", hue::cordex);
    choose_among(form.mode, {"Co-op", "Rivals"});
    explain(screen, about[std::size_t(form.mode)]);
    ImGui::SetNextItemWidth(screen.px(half_width));
    ImGui::SliderInt("##players", &form.players, 1, max_colonies,
                     form.players == 1 ? "Start at once" : "Start with %d players", ImGuiSliderFlags_NoInput);
    if (can_share(screen.world, screen.state))
        ImGui::Checkbox("Go on with this game", &form.shares_this_game);
    ImGui::Checkbox("Let other machines in", &form.lets_others_in);
    if (form.lets_others_in && form.password.empty())
        ImGui::Checkbox("Let anyone in, with no password", &form.is_open);
    ImGui::SetNextItemWidth(screen.px(70));
    ImGui::InputScalar("Port", ImGuiDataType_U16, &form.port);
}

} // namespace

void draw_together_screen(const Screen& screen) {
    TogetherForm& form = screen.state.together;
    const bool can_host = !screen.state.in_page;
    const float width = screen.px(half_width);
    const Card card("together", {screen.width() / 2, screen.height() / 2}, {0.5F, 0.5F}, 0, 0.97F);
    text_in(screen.theme.heading, "Play together", hue::amber);
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, screen.px(10, 4));
    if (ImGui::BeginTable("columns", can_host ? 2 : 1, ImGuiTableFlags_SizingFixedFit)) {
        next_cell();
        text_field(screen, "Your name", "Your name", form.name, 2 * net::max_name_characters, width);
        next_cell();
        text_field(screen, "The password", "The password, if there is one", form.password,
                   net::max_password_characters, width, ImGuiInputTextFlags_Password);
        next_cell();
        draw_joining(screen);
        if (can_host) {
            next_cell();
            draw_hosting(screen);
        }
        next_cell();
        action_button(screen, "Join", Action::join, true, width);
        if (can_host) {
            next_cell();
            action_button(screen, "Host", Action::host, true, width);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + (can_host ? 2 : 1) * width);
    if (!form.status.empty()) text(form.status, hue::amber);
    ImGui::PopTextWrapPos();
    ImGui::Separator();
    action_button(screen, "Back", Action::back, false, width);
}

} // namespace colony
