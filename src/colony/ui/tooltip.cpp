#include "colony/ui/tooltip.hpp"

#include "colony/present/figures.hpp"
#include "colony/sim/settlers.hpp"
#include "colony/ui/hud.hpp"

namespace colony {
namespace {

constexpr float tooltip_width = 250;
constexpr std::size_t most_listed = 4;

void draw_needs(const Screen& screen, const Settler& settler) {
    for (const Need need : {Need::sleep, Need::food, Need::water}) {
        if (need != Need::sleep) ImGui::SameLine(screen.px(12 + 80 * float(need)));
        text(need_names[std::size_t(need)], hue::faint);
        ImGui::SameLine(0, screen.px(4));
        meter(screen.px(32, 5), float(percent_met(settler, need, *screen.world.content)) / 100,
              colour_of(need));
    }
}

void draw_settler(const Screen& screen, const EntityReport& report, const Settler& settler) {
    text_in(screen.theme.body, Line("{}, {}", report.name, profession_of(settler, *screen.world.content)),
            colour_of(settler));
    text(report.doing);
    draw_needs(screen, settler);
    ImGui::Separator();
}

void draw_contents(const Screen& screen, const TileReport& report) {
    const TileKinds& kinds = screen.world.kinds();
    const EntityReport* machine = nullptr;
    std::size_t settlers = 0;
    for (const EntityReport& entity : report.entities) {
        const Settler* settler = screen.world.entities.find<Settler>(entity.id);
        if (!settler) machine = &entity;
        if (settler && ++settlers <= most_listed) draw_settler(screen, entity, *settler);
    }
    const TileKind& top = kinds[report.stack.top()];
    text_in(screen.theme.body, machine ? machine->name : top.title, machine ? hue::cordex : hue::text);
    if (machine) text(machine->doing);
    if (!top.about.empty()) text(top.about, hue::faint);
}

void row(const Screen& screen, std::string_view label, std::string_view value, Rgb colour = hue::text) {
    text(label, hue::faint);
    ImGui::SameLine(screen.px(70));
    text(value, colour);
}

void draw_conditions(const Screen& screen, const TileReport& report) {
    ImGui::Separator();
    row(screen, "Ground",
        Line("{}, height {}", screen.world.kinds()[report.stack.ground].title, report.height));
    row(screen, "Climate",
        Line("{}, {} °C, {}%", in_words(report.climate), int(report.climate.temperature),
             int(report.climate.moisture)));
    if (!report.light) return row(screen, "Light", "Out of sight; as last seen", hue::faint);

    constexpr Rgb band_colours[] = {{140, 156, 240}, {214, 196, 170}, hue::amber};
    const auto band = std::size_t(band_of(*report.light));
    row(screen, "Light", Line("{}, {}% from {}", band_names[band], *report.light * 100 / 255, report.lit_by),
        band_colours[band]);
    Line names;
    for (std::size_t i = 0; i < std::min(most_listed, report.seen_by.size()); ++i) {
        names.append("{}{}", i == 0 ? "" : ", ", report.seen_by[i]);
    }
    if (report.seen_by.size() > most_listed)
        names.append(" and {} more", report.seen_by.size() - most_listed);
    row(screen, "Seen by", report.seen_by.empty() ? std::string_view("nobody") : names);
}

} // namespace

void draw_tooltip(const Screen& screen, const TileReport& report) {
    const glm::vec2 tile = screen.point_of(centre_of(report.at));
    const float half_tile =
        screen.camera.zoom * (screen.camera.projection == Projection::isometric ? 1 : 0.5F);
    const float gap = half_tile + screen.px(14);
    const float width = screen.px(tooltip_width);
    const float left = tile.x + gap + width <= screen.width() ? tile.x + gap : tile.x - gap - width;
    // Sliding its anchor down it, as the tile goes down the screen, keeps it in view whatever its height.
    const float down = std::clamp(tile.y / screen.height(), 0.F, 1.F);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.height()});
    ImGui::PushFont(screen.theme.small);
    {
        const Card card(
            "tooltip", {std::clamp(left, 0.F, std::max(0.F, screen.width() - width)), down * screen.height()},
            {0, down}, ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_Tooltip);
        const Line place("{}, {}", report.at.x, report.at.y);
        draw_text(*ImGui::GetWindowDrawList(),
                  to_glm(ImGui::GetWindowPos()) +
                      glm::vec2(width - size_of(place).x - screen.px(10), screen.px(11)),
                  place, packed(hue::faint, 0.7F));
        ImGui::PushTextWrapPos(width - screen.px(10));
        if (report.known == Knowledge::unknown) {
            text_in(screen.theme.body, "Unknown");
            text("Nobody has seen this place.", hue::faint);
        } else {
            draw_contents(screen, report);
            draw_conditions(screen, report);
        }
        ImGui::PopTextWrapPos();
    }
    ImGui::PopFont();
}

} // namespace colony
