#pragma once

#include <imgui.h>

#include <algorithm>
#include <cstdio>

#include "gloam/scene/legend.hpp"

// The panels are all in headers, so that they are built with the host's own Dear ImGui, from 1.86 on.

namespace gloam {

struct PanelStyle {
    Rgb text{236, 234, 226};
    Rgb faint{158, 164, 190};
    Rgb accent{92, 214, 232};
    Rgb warning{255, 184, 76};
    Rgb track{52, 56, 84};
};

/// What the panels share. These may change.
namespace detail {

inline ImU32 packed(Rgb colour, float opacity = 1) {
    return IM_COL32(colour.r, colour.g, colour.b, int(opacity * 255));
}

/// Text is never taken as a format string or an id.
inline void put(std::string_view words, Rgb colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    words.empty() ? ImGui::TextUnformatted("")
                  : ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopStyleColor();
}

/// Flush with the right edge of the current column or window.
inline void put_right(std::string_view words, Rgb colour) {
    const float width = words.empty() ? 0 : ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.F, ImGui::GetContentRegionAvail().x - width));
    put(words, colour);
}

inline void put_number(double number, int decimals, Rgb colour) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.*f", decimals, number);
    put_right(digits, colour);
}

} // namespace detail

/// Its swatches and its note, into the current window.
inline void draw_legend(const Legend& legend, const PanelStyle& style = {}) {
    const float line = ImGui::GetTextLineHeight();
    for (const Legend::Swatch& swatch : legend.swatches) {
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const ImVec2 least{at.x, at.y + 0.15F * line};
        const ImVec2 most{at.x + 0.75F * line, at.y + 0.9F * line};
        ImGui::GetWindowDrawList()->AddRectFilled(least, most, detail::packed(swatch.colour), line / 7);
        ImGui::GetWindowDrawList()->AddRect(least, most, detail::packed(style.faint, 0.6F), line / 7);
        ImGui::Dummy({0.75F * line, line});
        ImGui::SameLine();
        detail::put(swatch.meaning, style.text);
    }
    if (!legend.note.empty()) detail::put(legend.note, style.faint);
}

} // namespace gloam
