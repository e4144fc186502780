#include "colony/ui/hud/kit.hpp"

#include <imgui_internal.h>

#include "colony/present/text/describe.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/perception/detection.hpp"

namespace colony {
namespace {

void draw_gem(const Screen& screen, Rgb colour, float fill) {
    const float half = ImGui::GetTextLineHeight() * 0.62F;
    const glm::vec2 middle = to_glm(ImGui::GetCursorScreenPos()) +
                             glm::vec2(half, ImGui::GetTextLineHeight() / 2 +
                                                 ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset);
    const auto diamond = [&](float size, ImU32 ink) {
        ImGui::GetWindowDrawList()->AddQuadFilled({middle.x, middle.y - size}, {middle.x + size, middle.y},
                                                  {middle.x, middle.y + size}, {middle.x - size, middle.y},
                                                  ink);
    };
    diamond(half, packed(colour));
    diamond(half - screen.px(2), packed(mixed(hue::card, colour, int(100 * fill), 100)));
    ImGui::Dummy({2 * half, ImGui::GetTextLineHeight()});
    ImGui::SameLine();
}

void draw_gear_button(const Screen& screen, EntityId id, Item item) {
    const ItemKind& kind = screen.world.content->rules_of(item);
    const bool worn = screen.world.entities.get<Settler>(id).wears(item);
    if (!kind.gear || (!worn && screen.world.player().stores.stock[item] == 0)) return;
    ImGui::SameLine();
    ImGui::PushID(int(item));
    ImGui::PushStyleColor(ImGuiCol_Button,
                          worn ? packed(mixed(hue::track, hue::cordex, 1, 2)) : packed(hue::track));
    const float side = ImGui::GetFrameHeight();
    if (ImGui::Button("##gear", {side, side})) screen.requests.commands.emplace_back(Equip{id, item, !worn});
    ImGui::PopStyleColor();
    ImGui::PopID();
    draw_sprite(screen, *ImGui::GetWindowDrawList(), screen.presenter.art()[item], 0,
                to_glm(ImGui::GetItemRectMax()) - glm::vec2(side / 2, 0), side,
                packed(white, worn ? 1 : 0.6F));
    if (ImGui::IsItemHovered())
        ImGui::SetTooltip("%s\nPress to %s", kind.about.c_str(), worn ? "give it back" : "take it");
}

} // namespace

void draw_light_gem(const Screen& screen, EntityId id) {
    const World& world = screen.world;
    const Tile at = world.place_of(id);
    const int exposure = exposure_percent(world, id);
    const auto sees_us = [&](EntityId other) {
        return world.player().sees_enemy(world.entities.get<Creature>(other)) &&
               would_spot(world, other, at, exposure);
    };
    const Band band = world.level.light_on(at).band();
    const bool is_seen = std::ranges::any_of(world.entities.owners<Creature>(), sees_us);
    const bool is_hidden = world.level.opacity()[at];
    const Rgb colour = is_seen ? screen.threat() : colour_of(is_hidden ? Band::dark : band);
    draw_gem(screen, colour, is_hidden ? 0 : is_seen ? 1 : float(band) / 2);
    const int range = std::max(1, world.level.spotting_range(at, exposure));
    text(is_seen     ? Line("In plain sight of an enemy")
         : is_hidden ? Line("Hidden")
                     : Line("It is {} here: seen from {} tile{}", band_names[std::size_t(band)], range,
                            range == 1 ? "" : "s"),
         colour);
}

void draw_kit(const Screen& screen, EntityId id) {
    constexpr std::array<std::string_view, missile_names.size()> titles{"stone", "water", "flare"};
    constexpr std::array<std::string_view, missile_names.size()> uses{"Draws a guard to where it lands",
                                                                      "Puts out a fire beside where it lands",
                                                                      "Lights the ground, and draws enemies"};
    constexpr std::array sounds{Sound::stone, Sound::splash, Sound::flare};
    const Settler& settler = screen.world.entities.get<Settler>(id);
    const auto missile = std::size_t(screen.state.missile);
    action_button(screen,
                  Line("Throw {} ({})", titles[missile],
                       std::array{settler.pebbles, settler.flasks, settler.flares}[missile]),
                  Action::throw_stone, screen.state.aiming, screen.px(124));
    if (ImGui::IsItemHovered())
        ImGui::SetTooltip("%s", Line("{}: {}.\n{}", uses[missile],
                                     std::string_view(loudness_of(screen.world, sounds[missile])),
                                     screen.state.touch ? "Press this, and tap the ground."
                                                        : "Point at the ground, and press the key.")
                                    .c_str());
    ImGui::SameLine(0, screen.px(2));
    action_button(screen, "Swap", Action::next_missile);
    draw_gear(screen, id);
}

void draw_gear(const Screen& screen, EntityId id) {
    const Settler& settler = screen.world.entities.get<Settler>(id);
    screen.world.content->each_item([&](Item item) { draw_gear_button(screen, id, item); });
    // Under direct control, the key that uses things puts a body down.
    if (!is_burdened(settler, *screen.world.content) ||
        (settler.burden && screen.world.control().settler == id))
        return;
    ImGui::SameLine();
    if (ImGui::Button(settler.burden ? "Put them down" : "Drop the core"))
        screen.requests.commands.emplace_back(
            Order{.settlers = {id}, .task = Task::put_down, .at = screen.world.place_of(id)});
}

Line loudness_of(const World& world, std::optional<Sound> sound) {
    return sound ? Line("heard within {}", world.radius_of(*sound)) : Line("silent");
}

Line skills_of(const World& world, EntityId id) {
    Line line;
    for (std::size_t skill = 0; skill < skill_names.size(); ++skill)
        line.append("{}{} {}", skill == 0 ? "" : ", ", skill_names[skill], skill_of(world, id, Skill(skill)));
    return line;
}

Rgb colour_of(Band band) {
    constexpr Rgb colours[] = {{140, 156, 240}, {214, 196, 170}, hue::amber};
    return colours[std::size_t(band)];
}

} // namespace colony
