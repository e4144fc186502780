#include "colony/ui/campaign/mission_text.hpp"

#include <cmath>

namespace colony {
namespace {

struct Phrase {
    std::string_view name;
    std::string_view for_mouse;
    std::string_view for_fingers;
};

constexpr Phrase phrases[] = {
    {"click", "click", "tap"},
    {"right_click", "right-click", "tap"},
    {"menu_click", "right-click", "hold"},
    {"aim_throw", "point there and press {throw_stone}", "press {throw_stone} and tap there"}};

/// Returns whether the name is an action's, a phrase's or "move".
bool visit_keys(std::string_view name, const KeyLabels& keys, const std::function<void(Run)>& visit) {
    using enum Action;
    if (const auto phrase = std::ranges::find(phrases, name, &Phrase::name); phrase != std::end(phrases)) {
        each_run(keys.touch ? phrase->for_fingers : phrase->for_mouse, keys, visit);
        return true;
    }
    if (name == "move" && keys.touch) {
        visit({"the stick", true});
        return true;
    }
    if (name == "move") {
        for (const Action action : {pan_north, pan_west, pan_south, pan_east}) {
            if (action != pan_north) visit({" "});
            visit({keys[action], true});
        }
        return true;
    }
    const auto found = std::ranges::find(action_names(), name, &ActionName::id);
    if (found == action_names().end()) return false;
    visit({keys[found->action].empty() ? button_name_of(found->action) : keys[found->action], true});
    return true;
}

} // namespace

void each_run(std::string_view text, const KeyLabels& keys, const std::function<void(Run)>& visit) {
    while (!text.empty()) {
        const std::size_t close = text.starts_with('{') ? text.find('}') : text.npos;
        if (close != text.npos && visit_keys(text.substr(1, close - 1), keys, visit)) {
            text.remove_prefix(close + 1);
            continue;
        }
        const std::string_view plain = text.substr(0, text.find('{', 1));
        visit({plain});
        text.remove_prefix(plain.size());
    }
}

void mission_text(const Screen& screen, std::string_view text, float width, Rgb colour, bool has_speaker) {
    constexpr std::size_t longest_name = 20;
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const float line = ImGui::GetTextLineHeight() + screen.px(1);
    glm::vec2 pen{};
    bool may_break = false;
    const auto write = [&](std::string_view words, Rgb ink) {
        while (!words.empty()) {
            const std::string_view word =
                words.substr(0, std::min(words.find_first_of(" \n"), words.size() - 1) + 1);
            // Text is drawn at whole pixels, so a fraction would be lost from the space after it.
            const float length = std::ceil(
                ImGui::GetFont()
                    ->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, word.data(), word.data() + word.size())
                    .x);
            if (may_break && pen.x > 0 && pen.x + length > width) pen = {0, pen.y + line};
            draw_text(*ImGui::GetWindowDrawList(), corner + pen, word, packed(ink));
            pen = word.back() == '\n' ? glm::vec2(0, pen.y + line) : pen + glm::vec2(length, 0);
            may_break = word.back() == ' ';
            words.remove_prefix(word.size());
        }
    };
    if (const std::size_t colon = text.find(": "); has_speaker && colon <= longest_name) {
        write(text.substr(0, colon + 2), hue::cordex);
        text.remove_prefix(colon + 2);
    }
    const auto write_run = [&](Run run) { write(run.words, run.is_key ? hue::amber : colour); };
    each_run(text, screen.keys, std::cref(write_run));
    ImGui::Dummy({width, pen.y + line});
}

void mission_heading(const Screen& screen, std::string_view text, Rgb colour) {
    const bool is_ascii =
        std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
    text_in(is_ascii ? screen.theme.heading : screen.theme.body, text, colour);
}

Line minutes_and_seconds(int seconds) {
    return Line("{}:{:02}", seconds / 60, seconds % 60);
}

std::string_view title_of(Medal medal) {
    constexpr std::array<std::string_view, medal_names.size()> titles{"Unseen", "Harmless", "Thorough",
                                                                      "Unbowed"};
    return titles[std::size_t(medal)];
}

std::string_view rule_of(Medal medal) {
    constexpr std::array<std::string_view, medal_names.size()> rules{
        "No enemy is ever sure of you", "You strike nobody", "You do all that is optional",
        "None of yours falls"};
    return rules[std::size_t(medal)];
}

void draw_medal(const Screen& screen, Medal medal, bool held, float size) {
    const float radius = screen.px(size) / 2;
    const float height = std::max(ImGui::GetTextLineHeight(), 2 * radius);
    const glm::vec2 middle = to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(radius, height / 2);
    const auto point = [&](float x, float y) { return to_imgui(middle + glm::vec2(x, y) * radius); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 ground = held ? packed(hue::amber) : packed(hue::track);
    const ImU32 ink = held ? packed(hue::card) : packed(hue::faint, 0.6F);
    const float stroke = radius / 4.5F;
    list.AddCircleFilled(point(0, 0), radius, ground, 24);
    switch (medal) {
        case Medal::unseen:
            list.AddCircleFilled(point(0, 0), radius * 0.62F, ink, 20);
            list.AddCircleFilled(point(0.26F, -0.18F), radius * 0.5F, ground, 20);
            break;
        case Medal::harmless:
            for (const float side : {-1.F, 1.F})
                list.AddCircleFilled(point(0.25F * side, -0.16F), radius * 0.3F, ink, 12);
            list.AddTriangleFilled(point(-0.51F, 0), point(0.51F, 0), point(0, 0.58F), ink);
            break;
        case Medal::thorough:
            draw_polyline(list, std::array{point(-0.5F, 0), point(-0.14F, 0.38F), point(0.5F, -0.38F)}, ink,
                          stroke);
            break;
        case Medal::unbowed:
            list.AddRectFilled(point(-0.44F, -0.5F), point(0.44F, 0.14F), ink);
            list.AddTriangleFilled(point(-0.44F, 0.1F), point(0.44F, 0.1F), point(0, 0.62F), ink);
            break;
    }
    ImGui::Dummy({2 * radius, height});
    if (ImGui::IsItemHovered())
        ImGui::SetTooltip("%s", Line("{}: {}", title_of(medal), rule_of(medal)).c_str());
}

} // namespace colony
