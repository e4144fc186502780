#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <numbers>

#include "colony/present/text/words.hpp"
#include "colony/ui/map/map_marks.hpp"
#include "colony/ui/widgets/widgets.hpp"
#include "gloam/field/earshot.hpp"

namespace colony {
namespace {

constexpr float smallest_zoom = 12;
constexpr std::size_t most_rings = 12;

void draw_meters(const Screen& screen) {
    const World& world = screen.world;
    const float below =
        screen.camera.aspect * (screen.camera.projection == Projection::top_down ? 0.62F : 0.5F);
    // Over a head, a bar hides at most the legs of whoever stands behind.
    const auto overhead = [&](Species species) {
        const float tiles = screen.state.view.style == Style::glyphs ? 0.55F : head_height(world, species);
        return glm::vec2(0, -std::max(screen.camera.aspect, 1.F) * tiles);
    };
    world.each_within<Creature>(screen.tiles_in_view, [&](EntityId id, const Creature& creature) {
        const int health = health_percent(world, creature);
        const Awareness& awareness = world.entities.get<Awareness>(id);
        const bool hostile = !screen.vantage().owns(creature.side);
        const bool alert = awareness.level == Alertness::alert;
        const bool suspects = hostile && !alert && awareness.suspicion > 0;
        const bool shows_health = health < 100 || (alert && (hostile || world.has_camps()));
        if (!(shows_health || suspects) || !screen.vantage().sees(creature)) return;
        const glm::vec2 body = screen.body_of(id);
        const glm::vec2 at = screen.point_of(body) + overhead(creature.species) * screen.scale_at(body);
        if (shows_health) draw_bar(screen, at, float(health) / 100, hostile ? screen.threat() : hue::charge);
        if (!suspects) return;
        draw_bar(screen, at - glm::vec2(0, shows_health ? screen.px(6) : 0),
                 float(awareness.suspicion) / Awareness::alert_at, hue::amber);
    });
    world.each_within<Structure>(screen.tiles_in_view, [&](EntityId id, const Structure& structure) {
        const int full = world.rules_at(world.place_of(id)).health;
        if (structure.health >= full || !screen.vantage().sees(id)) return;
        const glm::vec2 ground = centre_of(world.place_of(id));
        draw_bar(screen, screen.point_of(ground) + glm::vec2(0, below * screen.scale_at(ground)),
                 float(structure.health) / float(full),
                 !screen.vantage().owns(structure.side) ? screen.threat() : hue::amber);
    });
}

/// The ring breaks wherever the sound has not got that far, as behind a wall.
void draw_noise(const Screen& screen, const Envelope<Noise>& sent) {
    constexpr int segments = 56;
    const Noise& noise = sent.message;
    const int radius = screen.world.radius_of(noise.sound);
    const float age = std::min(
        1.F, (float(Noise::lasts_ticks - sent.ticks_to_live) + screen.tick_fraction) / Noise::lasts_ticks);
    const float spread = float(radius) * (1 - (1 - age) * (1 - age));
    const Earshot earshot(screen.vantage().opacity(), noise.at, radius);
    const float loudness =
        noise.sound == Sound::footsteps || noise.sound == Sound::work                               ? 0.3F
        : noise.sound == Sound::stone || noise.sound == Sound::splash || noise.sound == Sound::bell ? 0.6F
                                                                                                    : 0.35F;
    const ImU32 colour =
        packed(!screen.vantage().owns(noise.side) ? screen.threat() : hue::text, loudness * (1 - age * age));
    const auto ground_at = [&](float segment) {
        const float angle = 2 * std::numbers::pi_v<float> * segment / segments;
        return centre_of(noise.at) + spread * glm::vec2(std::cos(angle), std::sin(angle));
    };
    for (int i = 0; i < segments; ++i) {
        if (!earshot.reaches(tile_under(ground_at(float(i) + 0.5F)))) continue;
        ImGui::GetBackgroundDrawList()->AddLine(to_imgui(screen.point_of(ground_at(float(i)))),
                                                to_imgui(screen.point_of(ground_at(float(i + 1)))), colour,
                                                screen.px(1.5F));
    }
}

void draw_noises(const Screen& screen) {
    std::size_t drawn = 0;
    for (const Envelope<Noise>& sent : screen.world.bus.pending<Noise>()) {
        if (!screen.tiles_in_view.grown(8).contains(sent.message.at) || !screen.vantage().shows(sent))
            continue;
        // A din, such as a fight, gets one ring at a time, or the rings would bury it.
        const auto drowns_it = [&](const Envelope<Noise>& other) {
            if (sent.message.sound == Sound::footsteps)
                return other.sender == sent.sender && other.number > sent.number;
            return other.number > sent.number && other.message.sound == sent.message.sound &&
                   steps_between(other.message.at, sent.message.at) <= 4 && screen.vantage().shows(other);
        };
        if (std::ranges::any_of(screen.world.bus.pending<Noise>(), drowns_it)) continue;
        if (++drawn > most_rings) return;
        draw_noise(screen, sent);
    }
}

void draw_edge_markers(const Screen& screen) {
    const World& world = screen.world;
    const glm::vec2 middle(screen.width() / 2, screen.height() / 2);
    // Inside the HUD's rows at the top and bottom.
    const glm::vec2 room = glm::max(middle - to_glm(screen.px(22, 136)), glm::vec2(1));
    for (const EntityId id : world.entities.owners<Creature>()) {
        if (!world.player().sees_enemy(world.entities.get<Creature>(id))) continue;
        // A guard on its round is no threat to anyone who is being looked after elsewhere.
        if (world.entities.find<Duty>(id) && world.entities.get<Awareness>(id).level == Alertness::unaware)
            continue;
        const glm::vec2 point = screen.point_of(drawn_place(world, id, screen.tick_fraction));
        if (screen.camera.viewport.contains(tile_under(point))) continue;
        const glm::vec2 offset = point - middle;
        const glm::vec2 at =
            middle + offset / std::max(std::abs(offset.x) / room.x, std::abs(offset.y) / room.y);
        ImDrawList& list = *ImGui::GetForegroundDrawList();
        list.AddCircleFilled(to_imgui(at), screen.px(15), packed(hue::card, 0.85F));
        draw_pointer(list, at, offset, screen.px(12), packed(screen.threat()));
    }
}

} // namespace

void draw_bar(const Screen& screen, glm::vec2 middle, float fraction, Rgb colour) {
    const glm::vec2 half =
        glm::round(glm::vec2(std::min(0.3F * screen.camera.zoom, screen.px(16)), screen.px(2)));
    const glm::vec2 corner = glm::round(middle) - half;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled(to_imgui(corner - 1.F), to_imgui(corner + 2.F * half + 1.F), packed(hue::card, 0.85F));
    list.AddRectFilled(to_imgui(corner), to_imgui(corner + 2.F * half * glm::vec2(fraction, 1)),
                       packed(colour));
}

void draw_pointer(ImDrawList& list, glm::vec2 at, glm::vec2 way, float length, ImU32 colour) {
    const glm::vec2 along = glm::normalize(way) * length;
    const glm::vec2 across(-along.y, along.x);
    list.AddTriangleFilled(to_imgui(at + along), to_imgui(at - along * 0.55F + across * 0.7F),
                           to_imgui(at - along * 0.55F - across * 0.7F), colour);
}

void draw_stealth_marks(const Screen& screen) {
    if (screen.state.hud && screen.state.menu == Menu::none) draw_edge_markers(screen);
    if (screen.camera.zoom < smallest_zoom) return;
    draw_noises(screen);
    draw_meters(screen);
}

} // namespace colony
