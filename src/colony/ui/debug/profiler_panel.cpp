#include "colony/ui/panels.hpp"

#include "colony/ui/widgets/plot.hpp"

namespace colony {
namespace {

constexpr std::size_t frames_shown = 180;
constexpr float sixty_hertz_ms = 1000.F / 60;

void draw_frame_times(const Screen& screen, std::span<const float> all_ms) {
    const std::span<const float> frame_ms = all_ms.last(std::min(frames_shown, all_ms.size()));
    std::array<float, frames_shown> scratch{};
    const std::span<float> copy(scratch.begin(), std::ranges::copy(frame_ms, scratch.begin()).out);
    const float median = percentile(copy, 50);
    const float p99 = percentile(copy, 99);
    text_in(screen.theme.body, Line("{:.1f} ms median, {:.1f} ms p99", median, p99));

    const float top_ms = std::max(p99, sixty_hertz_ms) * 1.25F;
    const Plot plot(screen.px(64));
    for (std::size_t i = 0; i < frame_ms.size(); ++i) {
        const auto slot = float(frames_shown - frame_ms.size() + i);
        plot.box({slot / frames_shown, 0}, {(slot + 1) / frames_shown, frame_ms[i] / top_ms},
                 packed(frame_ms[i] > sixty_hertz_ms * 1.1F ? hue::amber : hue::cordex, 0.6F));
    }
    plot.line({0, sixty_hertz_ms / top_ms}, {1, sixty_hertz_ms / top_ms}, packed(hue::text, 0.6F));
    plot.label({0, 1}, "line: 60 frames a second");
}

void draw_timings(const Screen& screen, std::string_view title, const Timings& timings,
                  const FrameTotals& totals) {
    double sum = 0;
    for (const Timings::Entry& entry : timings.entries()) sum += entry.ms;
    text(title, hue::cordex);
    ImGui::SameLine();
    text_right(Line("{:.3f}", totals.per_frame(sum)), hue::cordex);
    const float left = ImGui::GetCursorPosX();
    for (const Timings::Entry& entry : timings.entries()) {
        text(entry.name, hue::faint);
        ImGui::SameLine();
        ImGui::SetCursorPosX(left + screen.px(78));
        meter(screen.px(54, 5), sum > 0 ? float(entry.ms / sum) : 0, hue::cordex);
        ImGui::SameLine();
        text_right(Line("{:.3f}", totals.per_frame(entry.ms)));
    }
}

} // namespace

void draw_profiler_panel(const Screen& screen, const FrameProfile& profile) {
    const PanelWindow window(screen, Panel::profiler, "Profiler", Action::profiler_panel);
    if (!window) return;
    const FrameTotals& totals = profile.totals;
    push_font(screen.theme.small);
    draw_frame_times(screen, profile.frame_ms);
    text(Line("{:.0f} draw calls, {:.0f} instances, {:.1f} kB uploaded a frame",
              totals.per_frame(double(totals.draw_calls)), totals.per_frame(double(totals.instances)),
              totals.per_frame(double(totals.uploaded_bytes)) / 1000));
    ImGui::Separator();
    if (ImGui::BeginTable("timings", 2, ImGuiTableFlags_BordersInnerV)) {
        next_cell();
        draw_timings(screen, "Stages, ms a frame", totals.stages, totals);
        draw_timings(screen, "Systems", totals.systems, totals);
        if (totals.systems.entries().empty()) text("No tick has run.", hue::faint);
        next_cell();
        draw_timings(screen, "Passes", totals.passes, totals);
        ImGui::Spacing();
        ImGui::PushTextWrapPos();
        text(profile.driver, hue::faint);
        text(profile.software ? "A software driver: each pass is finished and timed by the wall clock."
                              : "Passes are timed on the GPU.",
             hue::faint);
        ImGui::PopTextWrapPos();
        ImGui::EndTable();
    }
    ImGui::PopFont();
}

} // namespace colony
