#include "colony/ui/panels.hpp"

#include "colony/ui/debug/field_text.hpp"

namespace colony {
namespace {

void draw_list(const Screen& screen) {
    const std::span<const EntityId> ids = screen.world.entities.owners<Place>();
    ImGui::BeginChild("list", screen.px(130, 0));
    ImGuiListClipper clipper;
    clipper.Begin(int(ids.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const EntityId id = ids[std::size_t(row)];
            ImGui::PushID(row);
            if (ImGui::Selectable("##entity", id == screen.state.inspected)) screen.state.inspected = id;
            ImGui::SameLine(screen.px(4));
            text(name_of(screen.world, id));
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

void draw_components(const Screen& screen, EntityId id) {
    text_in(screen.theme.body, name_of(screen.world, id));
    ImGui::SameLine();
    text(Line("slot {}, generation {}", id.slot(), id.generation()), hue::faint);
    if (ImGui::Button("Go to it")) screen.requests.jump_to = screen.world.place_of(id);
    ImGui::PushTextWrapPos();
    std::string value;
    screen.world.entities.each_component_of(id, [&]<class C>(const C& component) {
        ImGui::Separator();
        text(C::type_name, hue::cordex);
        C::fields(component, [&](const char* name, const auto& field) {
            value.clear();
            append_value(value, field, WorldNames{screen.world});
            text(name, hue::faint);
            ImGui::SameLine(screen.px(120));
            text(value);
        });
    });
    ImGui::PopTextWrapPos();
}

} // namespace

void draw_entities_panel(const Screen& screen) {
    const PanelWindow window(screen, Panel::entities, "Entities", Action::entities_panel);
    if (!window) return;
    const Entities& entities = screen.world.entities;
    EntityId& inspected = screen.state.inspected;
    if (!inspected && !entities.all<Settler>().empty()) inspected = entities.owners<Settler>().front();
    push_font(screen.theme.small);
    draw_list(screen);
    ImGui::SameLine();
    ImGui::BeginChild("components");
    entities.alive(inspected) ? draw_components(screen, inspected) : text("Choose an entity.", hue::faint);
    ImGui::EndChild();
    ImGui::PopFont();
}

} // namespace colony
