#include "colony/present/vantage.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "colony/present/light/known_light.hpp"
#include "colony/sim/fort/upkeep.hpp"
#include "colony/sim/perception/detection.hpp"
#include "colony/sim/perception/hearing.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "gloam/field/earshot.hpp"

namespace colony {

bool Vantage::is_shadowed(Tile tile) const {
    if (sees(tile)) return world.level.is_shadowed(tile);
    return world.level.is_shadowed(tile, [this](Tile other) { return solid(other); });
}

TileLight Vantage::light(Tile tile) const {
    KnownLight lamps;
    if (!sees(tile)) lamps.cast(*this, Rect::around(tile, 0));
    if (world.content->rules_of(stack(tile).ground).roofed)
        return {world.level.sky_under_roofs(), {}, lamps.at(*this, tile)};
    return {world.level.daylight.sky_and_flash(), is_shadowed(tile) ? Rgb{} : world.level.daylight.sun,
            lamps.at(*this, tile)};
}

bool Vantage::is_in_view(const Eyes& eyes, Tile tile) const {
    if (sees(tile)) return eyes.view.contains(tile);
    return knows(tile) && world.level.view_from(eyes, opacity()).contains(tile);
}

int Vantage::spotting_range(Tile tile, int exposure_percent) const {
    const bool in_cover = world.content->rules_of(stack(tile).feature).cover;
    return world.level.spotting_range(light(tile).band(), in_cover, exposure_percent);
}

bool Vantage::would_spot(const Eyes& eyes, Tile tile, int exposure_percent) const {
    if (sees(tile)) return world.level.would_spot(eyes, tile, exposure_percent);
    if (!is_in_view(eyes, tile) || opacity()[tile]) return false;
    const int range = spotting_range(tile, exposure_percent);
    return steps_between(eyes.basis.at, tile) <= 1 || distance_squared(eyes.basis.at, tile) <= range * range;
}

bool Vantage::hears(const Noise& noise) const {
    if (noise.side == side.id || noise.sound == Sound::bell) return true;
    const int radius = world.radius_of(noise.sound);
    std::optional<Earshot> earshot;
    bool heard = false;
    world.each_within<Eyes>(Rect::around(noise.at, radius), [&](EntityId id, const Eyes& eyes) {
        if (heard || eyes.side != side.id || !(eyes.open || wakes_sleepers(noise.sound))) return;
        if (!earshot) earshot.emplace(world.level.opacity(), noise.at, radius);
        heard = earshot->reaches(world.place_of(id));
    });
    return heard;
}

bool Vantage::sees(EntityId id) const {
    if (const BuildSite* site = world.entities.find<BuildSite>(id)) return reveal || owns(site->side);
    if (const Creature* creature = world.entities.find<Creature>(id)) return sees(*creature);
    if (!world.entities.alive(id)) return false;
    const Tile at = world.place_of(id);
    if (const Body* body = world.entities.find<Body>(id)) {
        if (world.entities.alive(body->carrier)) return sees(body->carrier);
        if (body->side == side.id || (!body->side && knows(at))) return true;
    }
    const Flare* flare = world.entities.find<Flare>(id);
    const Pile* pile = world.entities.find<Pile>(id);
    return sees(at) || (flare && owns(flare->side)) ||
           (pile && world.content->has_part(pile->items) && place_of_part(world, side) == at);
}

Slope slope_of(const Board& board, Tile first, int side) {
    const int east = std::min(first.x + side, board.size().width);
    const int south = std::min(first.y + side, board.size().height);
    const Landform& heights = board.landform;
    return {heights[first], heights[{east, first.y}], heights[{first.x, south}], heights[{east, south}]};
}

float ground_height(const Board& board, glm::vec2 ground) {
    const glm::vec2 last(board.size().width - 1, board.size().height - 1);
    const Tile tile = tile_under(glm::clamp(ground, glm::vec2(0), last));
    return slope_of(board, tile).height_at(glm::clamp(ground - glm::vec2(tile.x, tile.y), 0.F, 1.F)) /
           float(board.landform.divisions());
}

int eighths_turned(const Camera& camera) {
    return int(std::lround(camera.heading_degrees() / 45));
}

glm::vec2 drawn_place(const World& world, EntityId id, float tick_fraction) {
    const glm::vec2 centre = centre_of(world.place_of(id));
    const Walker* walker = world.entities.find<Walker>(id);
    if (!walker || walker->stride_ticks == 0) return centre;
    const float progress = (float(walker->elapsed_ticks) - 1 + tick_fraction) / float(walker->stride_ticks);
    const Tile step = step_of(walker->heading);
    return centre + glm::vec2(step.x, step.y) * (walker->past_halfway() ? progress - 1 : progress);
}

glm::vec2 body_place(const Vantage& vantage, EntityId id, const Camera& camera, float tick_fraction) {
    constexpr float elbow_room = 0.85F;
    const World& world = vantage.world;
    const glm::vec2 own = drawn_place(world, id, tick_fraction);
    // These are about a tile long on screen.
    const float heading = glm::radians(camera.heading_degrees());
    const glm::vec2 nearer(std::sin(heading), std::cos(heading));
    const glm::vec2 rightwards =
        glm::vec2(nearer.y, -nearer.x) * (camera.projection == Projection::isometric ? 0.7071F : 1);
    const float pitch = camera.projection == Projection::perspective ? camera.pitch_degrees
                        : camera.projection == Projection::isometric ? 45
                                                                     : 90;
    const glm::vec2 downwards = nearer / std::sin(glm::radians(std::max(pitch, 32.F)));
    float push = 0;
    float crowd = 0;
    float behind = 0;
    world.each_within<Creature>(Rect::around(world.place_of(id), 1), [&](EntityId other,
                                                                         const Creature& creature) {
        if (other == id || !vantage.sees(creature)) return;
        const glm::vec2 offset = own - drawn_place(world, other, tick_fraction);
        const float closeness = std::max(0.F, 1 - glm::length(offset) / elbow_room);
        // Two on the very same spot part in the order of their ids.
        const float side = std::clamp(8 * glm::dot(offset, rightwards) + (other < id ? 1 : -1), -1.F, 1.F);
        push += closeness * side;
        crowd += closeness;
        if (other < id) behind += closeness;
    });
    if (crowd == 0) return own;
    // Three or more stand in a zigzag.
    const float stagger =
        std::clamp(crowd - 1, 0.F, 1.F) * 0.24F * (2 * std::abs(std::remainder(behind, 2.F)) - 1);
    return own + rightwards * (0.76F * push / (crowd + 1)) + downwards * stagger;
}

float drawn_facing(const Gaze& gaze, float tick_fraction) {
    const float still_to_turn = gaze.ticks_since_turn == 0 ? float(gaze.last_turn) * (1 - tick_fraction) : 0;
    return float(degrees_of(gaze.facing)) - 45 * still_to_turn;
}

} // namespace colony
