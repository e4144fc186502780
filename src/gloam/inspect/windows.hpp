#pragma once

#include "gloam/inspect/overlays.hpp"
#include "gloam/inspect/profile_view.hpp"
#include "gloam/inspect/profiler.hpp"

// Whole windows. Call them between ImGui::NewFrame and ImGui::Render. With `open`, each has a close button.

namespace gloam {

/// With a button that records a trace, and saves it as `trace_file`.
inline void profiler_window(Profiler& profiler, bool* open = nullptr, const char* trace_file = "trace.json") {
    const float em = ImGui::GetFontSize();
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - em, em}, ImGuiCond_FirstUseEver, {1, 0});
    ImGui::SetNextWindowSize({36 * em, 38 * em}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin("Profiler", open)) {
        profiler.time_next_passes();
        bool* failed = ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("failed"));
        if (ImGui::Button(profiler.is_tracing() ? "Save the trace" : "Record a trace")) try {
                *failed = false;
                profiler.is_tracing() ? profiler.save_trace(trace_file) : profiler.start_trace();
            } catch (const Error&) {
                *failed = true;
            }
        ImGui::SameLine();
        ImGui::Text(*failed ? "%s cannot be written" : "%s, for Perfetto", trace_file);
        draw_profile(profiler.profile());
    }
    ImGui::End();
}

/// A box to tick for each overlay, with the legends of those that are on.
inline void overlays_window(LevelOverlays& overlays, bool* open = nullptr) {
    ImGui::SetNextWindowPos({ImGui::GetFontSize(), 6 * ImGui::GetFontSize()}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin("Overlays", open, ImGuiWindowFlags_AlwaysAutoResize)) {
        for (std::size_t index = 0; index < level_overlay_count; ++index) {
            const auto overlay = LevelOverlay(index);
            const Legend legend = legend_of(overlay);
            if (bool on = overlays.shows(overlay); ImGui::Checkbox(legend.title.data(), &on))
                overlays.show(overlay, on);
            if (!overlays.shows(overlay)) continue;
            ImGui::Indent();
            draw_legend(legend);
            ImGui::Unindent();
        }
    }
    ImGui::End();
}

} // namespace gloam
