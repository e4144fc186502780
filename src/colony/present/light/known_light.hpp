#pragma once

#include "colony/present/vantage.hpp"
#include "colony/sim/creatures/loose_lights.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/perception/detection.hpp"
#include "gloam/scene/lights.hpp"

namespace colony {

/// A lamp whose light the player is shown. Visible ground shows every lamp that shines. Remembered ground
/// shows the colony's own, and others as they were last seen, but for other colonies' beams.
struct ShownLamp {
    Lamp lamp;
    ShownOn shown_on{};
    const MachineKind* kind = nullptr; ///< None for a loose light.
    EntityId bearer;                   ///< Of a loose light.
};

/// In tiles: the farthest that any lamp or eye reaches.
[[nodiscard]] int longest_reach(const Content& content);

/// The lamp that the colony believes to stand on one of its `found_lamps`.
[[nodiscard]] ShownLamp found_lamp(const Vantage& vantage, Tile at);

/// Calls `visit(lamp)` for each that may reach these tiles.
void each_shown_lamp(const Vantage& vantage, const Rect& tiles, auto&& visit) {
    const World& world = vantage.world;
    const auto offer = [&](const ShownLamp& shown) {
        if (tiles.grown(shown.lamp.radius + 1).contains(shown.lamp.at)) visit(shown);
    };
    const auto is_as_remembered = [&](Tile at) { return vantage.side.map.memory[at] == world.board.at(at); };
    // Memory holds no aim, and a beam's owner may have turned it since.
    const auto may_have_turned = [&](Stack stack) {
        const MachineKind& kind = *world.content->rules_of(stack.object).machine;
        return (stack.owner != SideId::none || kind.sweep_degrees > 0) && kind.beam_degrees > 0;
    };
    world.each_within<Machine>(
        tiles.grown(longest_reach(*world.content) + 1), [&](EntityId id, const Machine& machine) {
            if (!machine.lamp || !machine.running) return;
            const Tile at = world.place_of(id);
            const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
            const bool known = vantage.reveal || vantage.owns(world.board.owners[at]) ||
                               (is_as_remembered(at) && !may_have_turned(world.board.at(at))) ||
                               (kind.sweep_degrees > 0 && sees_beam(world, vantage.side.id, at));
            offer({lamp_of(world, id), known ? ShownOn::all_ground : ShownOn::visible_ground, &kind});
        });
    each_loose_light(world, [&](EntityId id, const Lamp& lamp) {
        if (lamp.colour != Rgb{})
            offer({lamp, vantage.sees(id) ? ShownOn::all_ground : ShownOn::visible_ground, nullptr, id});
    });
    if (vantage.reveal) return;
    for (const Tile at : vantage.side.map.found_lamps) {
        if (!is_as_remembered(at) && !may_have_turned(vantage.stack(at))) offer(found_lamp(vantage, at));
    }
}

/// The lamplight that the player is shown on the tiles of an area.
class KnownLight {
public:
    /// Works it out for the remembered tiles among these. Those in sight need no such call.
    void cast(const Vantage& vantage, const Rect& tiles);
    /// An opaque tile shows the light beside it: that in sight, if it is in sight itself.
    [[nodiscard]] Rgb at(const Vantage& vantage, Tile tile) const;

private:
    Rect tiles_;
    std::vector<Rgb> sums_; // Empty if no lamp reaches them.
};

} // namespace colony
