#pragma once

#include <array>

#include "gloam/inspect/frame_profile.hpp"
#include "gloam/inspect/widgets.hpp"

namespace gloam {
namespace detail {

inline void draw_frame_times(std::span<const float> all_ms, const PanelStyle& style) {
    constexpr float sixty_hertz_ms = 1000.F / 60;
    constexpr std::size_t slots = FrameProfile::frames_shown;
    const std::span<const float> frame_ms = all_ms.last(std::min(slots, all_ms.size()));
    std::array<float, slots> scratch{};
    const std::span<float> copy(scratch.begin(), std::ranges::copy(frame_ms, scratch.begin()).out);
    const float p99 = percentile(copy, 99);
    ImGui::Text("%.1f ms median, %.1f ms p99", double(percentile(copy, 50)), double(p99));

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, 4.5F * ImGui::GetFontSize()};
    const float top_ms = std::max(p99, sixty_hertz_ms) * 1.25F;
    const auto point = [&](std::size_t slot, float ms) {
        return ImVec2(corner.x + size.x * float(slot) / slots,
                      corner.y + size.y * (1 - std::min(ms / top_ms, 1.F)));
    };
    ImGui::Dummy(size);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, point(slots, 0), packed(style.track, 0.35F));
    for (std::size_t i = 0, slot = slots - frame_ms.size(); slot < slots; ++i, ++slot) {
        list.AddRectFilled(point(slot, frame_ms[i]), point(slot + 1, 0),
                           packed(frame_ms[i] > sixty_hertz_ms * 1.1F ? style.warning : style.accent, 0.6F));
    }
    list.AddLine(point(0, sixty_hertz_ms), point(slots, sixty_hertz_ms), packed(style.text, 0.6F));
    list.AddText({corner.x + 3, corner.y + 1}, packed(style.faint), "line: 60 frames a second");
}

inline void draw_timings(std::string_view title, const Timings& timings, const FrameTotals& totals,
                         const PanelStyle& style) {
    double sum = 0;
    for (const Timings::Entry& entry : timings.entries()) sum += entry.ms;
    put(title, style.accent);
    ImGui::SameLine();
    put_number(totals.per_frame(sum), 3, style.accent);
    const float line = ImGui::GetTextLineHeight();
    for (const Timings::Entry& entry : timings.entries()) {
        // Its share of the whole lies behind it, so that a long name has room.
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const float width = ImGui::GetContentRegionAvail().x * (sum > 0 ? float(entry.ms / sum) : 0);
        ImGui::GetWindowDrawList()->AddRectFilled(at, {at.x + width, at.y + line},
                                                  packed(style.accent, 0.22F));
        put(entry.name, style.faint);
        ImGui::SameLine();
        put_number(totals.per_frame(entry.ms), 3, style.text);
    }
}

} // namespace detail

/// Frame times, and the cost of each stage, system and pass, into the current window.
inline void draw_profile(const FrameProfile& profile, const PanelStyle& style = {}) {
    const FrameTotals& totals = profile.totals;
    detail::draw_frame_times(profile.frame_ms, style);
    ImGui::Text("%.0f draw calls, %.0f instances, %.1f kB uploaded a frame",
                totals.per_frame(double(totals.draw_calls)), totals.per_frame(double(totals.instances)),
                totals.per_frame(double(totals.uploaded_bytes)) / 1000);
    ImGui::Separator();
    if (!ImGui::BeginTable("timings", 2, ImGuiTableFlags_BordersInnerV)) return;
    ImGui::TableNextColumn();
    detail::draw_timings("Stages, ms a frame", totals.stages, totals, style);
    if (!totals.systems.entries().empty()) detail::draw_timings("Systems", totals.systems, totals, style);
    ImGui::TableNextColumn();
    detail::draw_timings("Passes", totals.passes, totals, style);
    ImGui::Spacing();
    ImGui::PushTextWrapPos();
    detail::put(profile.driver, style.faint);
    detail::put(profile.software   ? "A software driver: each pass is finished and timed by the wall clock."
                : profile.embedded ? "WebGL cannot time the GPU, so a pass shows only the time to ask for it."
                                   : "Passes are timed on the GPU.",
                style.faint);
    ImGui::PopTextWrapPos();
    ImGui::EndTable();
}

} // namespace gloam
