#include "colony/ui/panels.hpp"

#include "colony/ui/together/company.hpp"
#include "colony/ui/widgets/widgets.hpp"
#include "gloam/inspect/profile_view.hpp"

namespace colony {

void draw_profiler_panel(const Screen& screen, const FrameProfile& profile) {
    const PanelWindow window(screen, Panel::profiler, "Profiler", Action::profiler_panel);
    if (!window) return;
    push_font(screen.theme.small);
    draw_traffic(screen);
    draw_profile(profile);
    ImGui::PopFont();
}

} // namespace colony
