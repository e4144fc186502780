#include "colony/ui/widgets/widgets.hpp"

#include <glm/common.hpp>

#include "colony/ui/map/overlap.hpp"

namespace colony {

void Line::append_formatted(fmt::string_view format, fmt::format_args args) {
    const char* end = fmt::vformat_to_n(&text_[length_], text_.size() - 1 - length_, format, args).out;
    length_ = std::size_t(end - text_.data());
}

void text(std::string_view words, Rgb colour) {
    gloam::detail::put(words, colour);
}

void text_in(ImFont* font, std::string_view words, Rgb colour) {
    push_font(font);
    text(words, colour);
    ImGui::PopFont();
}

void text_right(std::string_view words, Rgb colour) {
    gloam::detail::put_right(words, colour);
}

glm::vec2 size_of(std::string_view words) {
    return words.empty() ? glm::vec2()
                         : to_glm(ImGui::CalcTextSize(words.data(), words.data() + words.size()));
}

void draw_text(ImDrawList& list, glm::vec2 corner, std::string_view words, ImU32 colour) {
    if (!words.empty()) list.AddText(to_imgui(corner), colour, words.data(), words.data() + words.size());
}

void meter(ImVec2 size, float fraction, Rgb colour) {
    const float line = std::max(size.y, ImGui::GetTextLineHeight());
    const glm::vec2 corner =
        glm::floor(to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(0, (line - size.y) / 2 + 1));
    const float rounding = std::min(size.y / 2, ImGui::GetStyle().FrameRounding);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(corner), to_imgui(corner + to_glm(size)), packed(hue::track), rounding);
    const float filled = std::round(size.x * std::clamp(fraction, 0.F, 1.F));
    if (filled > 0)
        list.AddRectFilled(to_imgui(corner), {corner.x + filled, corner.y + size.y}, packed(colour),
                           rounding);
    ImGui::Dummy({size.x, line});
}

void swatch(const Screen& screen, Rgb colour) {
    const glm::vec2 corner = glm::floor(to_glm(ImGui::GetCursorScreenPos()) + to_glm(screen.px(0, 2)));
    const ImVec2 far = to_imgui(corner + screen.px(11));
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), far, packed(colour), screen.px(2));
    ImGui::GetWindowDrawList()->AddRect(to_imgui(corner), far, packed(hue::faint, 0.6F), screen.px(2));
    ImGui::Dummy(screen.px(11, 11));
    ImGui::SameLine();
}

void draw_sprite(const Screen& screen, ImDrawList& list, const SpriteSet& set, std::size_t frame,
                 glm::vec2 foot, float cell, ImU32 tint) {
    const Atlas& atlas = *screen.pictures.sheet->atlas;
    const glm::vec2 cells(atlas.columns(), atlas.image.size().height / atlas.cell.height);
    const glm::vec2 first(int(set.frame(frame)) % atlas.columns(), int(set.frame(frame)) / atlas.columns());
    const glm::vec2 span(set.span.width, set.span.height);
    const glm::vec2 corner = glm::round(foot - span * cell * glm::vec2(0.5F, 1));
    draw_crisp_image(list, screen.pictures.sprites, to_imgui(corner), to_imgui(corner + span * cell),
                     to_imgui(first / cells), to_imgui((first + span) / cells), tint);
}

void icon(const Screen& screen, std::string_view set_name) {
    const float side = screen.px(16);
    const glm::vec2 foot =
        to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(side / 2, (ImGui::GetTextLineHeight() + side) / 2);
    if (const SpriteSet* set = screen.pictures.sheet->find(set_name))
        draw_sprite(screen, *ImGui::GetWindowDrawList(), *set, 0, foot, side);
    ImGui::Dummy({side, ImGui::GetTextLineHeight()});
    ImGui::SameLine(0, screen.px(2));
}

void item_row(const Screen& screen, const Items& items, const std::optional<Items>& lacking) {
    if (lacking && !items.any()) return text("free");
    bool first = true;
    screen.world.content->each_item([&](Item item) {
        const ItemKind& kind = screen.world.content->rules_of(item);
        if ((lacking || kind.rare) && items[item] == 0) return;
        if (!std::exchange(first, false)) ImGui::SameLine(0, screen.px(lacking ? 3 : 10));
        ImGui::BeginGroup();
        icon(screen, kind.sprite);
        text(Line("{}", items[item]), lacking && (*lacking)[item] > 0 ? hue::amber : hue::text);
        ImGui::EndGroup();
        if (ImGui::IsItemHovered())
            ImGui::SetTooltip("%s", (kind.about.empty() ? kind.plural : kind.about).c_str());
    });
}

void action_button(const Screen& screen, std::string_view label, Action action, bool active, float width) {
    const std::string_view key = screen.keys[action];
    const glm::vec2 padding = to_glm(ImGui::GetStyle().FramePadding);
    const float gap = key.empty() || label.empty() ? 0 : screen.px(6);
    const glm::vec2 size{std::max(width, size_of(label).x + gap + size_of(key).x + 2 * padding.x),
                         ImGui::GetFrameHeight()};
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    ImGui::PushID(int(action));
    if (active) ImGui::PushStyleColor(ImGuiCol_Button, packed(mixed(hue::track, hue::cordex, 1, 3)));
    if (ImGui::Button("##action", to_imgui(size))) screen.requests.actions.push_back(action);
    if (active) ImGui::PopStyleColor();
    ImGui::PopID();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // With no key to share it with, the label has the middle.
    draw_text(list,
              corner + glm::vec2(screen.keys.touch ? std::floor((size.x - size_of(label).x) / 2) : padding.x,
                                 padding.y),
              label, packed(hue::text));
    draw_text(list, corner + glm::vec2(size.x - padding.x - size_of(key).x, padding.y), key,
              packed(hue::amber));
}

void text_field(const Screen& screen, const char* question, const char* hint, std::string& value,
                std::size_t most_bytes, float width, ImGuiInputTextFlags flags) {
    const bool has_no_keys = screen.state.in_page && screen.state.touch;
    std::array<char, 512> buffer{};
    value.copy(buffer.data(), buffer.size() - 1);
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::PushID(question);
    // The first item on a spot takes the press.
    if (has_no_keys && ImGui::InvisibleButton("##ask", {width, ImGui::GetFrameHeight()}))
        screen.requests.text = {question, &value};
    ImGui::SetCursorPos(start);
    ImGui::SetNextItemWidth(width);
    if (ImGui::InputTextWithHint("##text", hint, buffer.data(),
                                 std::min(std::max(most_bytes, value.size()) + 1, buffer.size()), flags))
        value = buffer.data();
    ImGui::PopID();
}

Rect window_box() {
    const ImVec2 corner = ImGui::GetWindowPos();
    const ImVec2 size = ImGui::GetWindowSize();
    return box_at({int(corner.x), int(corner.y)}, {int(size.x), int(size.y)});
}

Card::Card(const char* id, glm::vec2 at, glm::vec2 pivot, ImGuiWindowFlags flags, float opacity) {
    ImGui::SetNextWindowPos(to_imgui(at), ImGuiCond_Always, to_imgui(pivot));
    ImGui::SetNextWindowBgAlpha(opacity);
    ImGui::Begin(id, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

PanelWindow::PanelWindow(const Screen& screen, Panel panel, std::string_view title, Action key)
    : begun_(screen.state.shows(panel) && !screen.state.panel_places[std::size_t(panel)].box.empty()) {
    if (!begun_) return;
    PanelPlace& place = screen.state.panel_places[std::size_t(panel)];
    // While a button is down, ImGui may be moving or sizing the window for the player.
    const ImGuiCond when =
        place.moved || ImGui::IsMouseDown(ImGuiMouseButton_Left) ? ImGuiCond_Appearing : ImGuiCond_Always;
    ImGui::SetNextWindowPos({float(place.box.left), float(place.box.top)}, when);
    ImGui::SetNextWindowSize({float(place.box.size().width), float(place.box.size().height)}, when);
    visible_ = ImGui::Begin((screen.keys[key].empty() ? Line("{0}###{0}", title)
                                                      : Line("{}  ({})###{}", title, screen.keys[key], title))
                                .c_str(),
                            &screen.state.shows(panel), ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoNav);
    const bool dragged = ImGui::IsMouseDragging(ImGuiMouseButton_Left) && ImGui::IsWindowFocused();
    place.moved = place.moved || (dragged && window_box() != place.box);
    if (place.moved) place.box = window_box();
}

PanelWindow::~PanelWindow() {
    if (begun_) ImGui::End();
}

} // namespace colony
