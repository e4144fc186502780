#pragma once

#include "colony/sim/raids/search.hpp"
#include "colony/ui/screen.hpp"

namespace colony {

/// Calls `visit(colony, glow)` for each hostile colony whose lights show on the sky now, and whose camp the
/// player has yet to find.
void each_sky_glow(const World& world, auto&& visit) {
    const Side& viewer = world.player();
    for (const Side& colony : world.colonies()) {
        if (!viewer.is_hostile_to(colony.id) || viewer.map.memory[colony.home].owner == colony.id) continue;
        if (const std::optional<SkyGlow> glow = sky_glow_of(world, colony, glow_of(world, colony)))
            visit(colony, *glow);
    }
}

/// A disc of lamplight that fades towards its rim. `point` says where each place on the ground is drawn.
void draw_sky_glow(ImDrawList& list, const SkyGlow& glow, float opacity,
                   const std::function<ImVec2(glm::vec2)>& point);
/// On the map itself.
void draw_sky_glows(const Screen& screen);

} // namespace colony
