#include "colony/ui/panels.hpp"

#include "colony/present/overlays.hpp"
#include "colony/ui/widgets.hpp"

namespace colony {

void draw_overlays_panel(const Screen& screen) {
    const PanelWindow window(screen, Panel::overlays, "Overlays", Action::overlays_panel, {230, 250}, {1, 0});
    if (!window) return;
    ViewOptions& view = screen.state.view;
    ImGui::PushFont(screen.theme.small);
    for (std::size_t i = 0; i < view.overlays.size(); ++i) {
        bool on = view.overlays[i];
        if (ImGui::Checkbox(Line("{}", legend_of(Overlay(i)).title).c_str(), &on)) view.overlays[i] = on;
    }
    ImGui::Separator();
    ImGui::Checkbox("Reveal the map", &view.reveal);
    ImGui::Checkbox("Unlit", &view.unlit);
    ImGui::Checkbox("Effects", &view.effects);
    ImGui::PopFont();
}

void draw_legends(const Screen& screen) {
    if (screen.state.view.overlays.none()) return;
    const Card card("legends", {screen.px(10), screen.height() - screen.px(54)}, {0, 1},
                    ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PushFont(screen.theme.small);
    each_overlay(screen.state.view.overlays, [&](Overlay overlay) {
        const Legend legend = legend_of(overlay);
        text_in(screen.theme.body, legend.title);
        for (const Legend::Swatch& entry : legend.swatches) {
            swatch(screen, entry.colour);
            text(entry.meaning);
        }
        if (!legend.note.empty()) text(legend.note, hue::faint);
    });
    ImGui::PopFont();
}

} // namespace colony
