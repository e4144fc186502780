#include "colony/ui/widgets/theme.hpp"

#include <cmath>
#include <initializer_list>

namespace colony {
namespace {

ImFont* add_font(std::string_view font, float pixels, float pixel_ratio, const ImWchar* only = nullptr) {
    // Latin with its accents, Greek and Cyrillic, for people's names and keyboards, then punctuation and the
    // minus sign.
    static constexpr ImWchar ranges[] = {0x20,   0x24F,  0x2B9,  0x52F,  0x1E00, 0x1EFF,
                                         0x2010, 0x2026, 0x2212, 0x2212, 0};
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()), int(font.size()),
                                                      font_size_for(std::round(pixels), pixel_ratio), &config,
                                                      only ? only : ranges);
}

void paint(ImGuiStyle& style, std::initializer_list<ImGuiCol> parts, Rgb colour, float opacity = 1) {
    for (const ImGuiCol part : parts)
        style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(colour, opacity));
}

ImGuiStyle make_style(bool touch) {
    ImGuiStyle style;
    style.WindowPadding = {12, 10};
    style.FramePadding = touch ? ImVec2(10, 11) : ImVec2(8, 4);
    style.ItemSpacing = {8, 5};
    style.CellPadding = {6, 2};
    style.WindowRounding = style.PopupRounding = 7;
    style.FrameRounding = style.GrabRounding = style.ChildRounding = 4;
    style.WindowMinSize = {8, 8};
    style.WindowMenuButtonPosition = ImGuiDir_None;
    style.ScrollbarSize = 11;
    if (touch) {
        style.GrabMinSize = 22;
        style.TouchExtraPadding = {2, 2};
    }

    const Rgb pressed = mixed(hue::track, hue::cordex, 1, 2);
    const Rgb hovered = mixed(hue::track, hue::cordex, 1, 4);
    paint(style, {ImGuiCol_Text}, hue::text);
    paint(style, {ImGuiCol_TextDisabled}, hue::faint);
    paint(style, {ImGuiCol_WindowBg, ImGuiCol_PopupBg}, hue::card, 0.95F);
    paint(style, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong},
          hue::track, 0.9F);
    paint(style, {ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TableHeaderBg},
          mixed(hue::card, hue::track, 1, 2));
    paint(style,
          {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_ResizeGrip, ImGuiCol_ScrollbarGrab},
          hue::track, 0.75F);
    paint(style, {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered}, hovered);
    paint(style, {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive}, pressed);
    paint(style, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram},
          hue::cordex);
    paint(style, {ImGuiCol_ScrollbarBg}, hue::card, 0);
    paint(style, {ImGuiCol_TableRowBgAlt}, hue::track, 0.2F);
    return style;
}

} // namespace

Theme apply_theme(std::string_view font, float scale, float pixel_ratio, bool touch) {
    ImGui::GetIO().Fonts->Clear();
    Theme theme{.scale = scale, .touch = touch};
    theme.body = add_font(font, 16 * scale * pixel_ratio, pixel_ratio);
    theme.small = add_font(font, 14 * scale * pixel_ratio, pixel_ratio);
    // The large fonts show only the game's own words, and every glyph takes room in the texture.
    static constexpr ImWchar ascii[] = {' ', '~', 0};
    theme.heading = add_font(font, 26 * scale * pixel_ratio, pixel_ratio, ascii);
    static constexpr ImWchar letters[] = {'A', 'z', 0};
    theme.title = add_font(font, std::min(104 * scale * pixel_ratio, 256.F), pixel_ratio, letters);
    ImGui::GetStyle() = make_style(touch);
    ImGui::GetStyle().ScaleAllSizes(scale);
    return theme;
}

} // namespace colony
