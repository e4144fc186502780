#include "colony/ui/panels.hpp"

#include "colony/ui/debug/field_text.hpp"

namespace colony {

void draw_bus_panel(const Screen& screen, BusPanel& panel) {
    const PanelWindow window(screen, Panel::bus, "Message bus", Action::bus_panel);
    if (!window) return;
    const World& world = screen.world;
    push_font(screen.theme.small);
    action_button(screen, "Pause", Action::pause, screen.state.paused);
    ImGui::SameLine();
    action_button(screen, "Step a tick", Action::step);
    ImGui::SameLine();
    text_right(Line("tick {}", world.clock.now.number), hue::faint);
    if (const EntityId clicked =
            panel.draw(world.bus, double(world.clock.now.number) / ticks_per_second, WorldNames{world})) {
        screen.state.inspected = clicked;
        screen.state.shows(Panel::entities) = true;
    }
    ImGui::PopFont();
}

} // namespace colony
