#pragma once

#include "colony/sim/world.hpp"
#include "gloam/scene/camera.hpp"
#include "gloam/scene/slope.hpp"

namespace colony {

/// The world as far as one side may know it. Whatever is shown is read through this.
struct Vantage {
    const World& world;
    bool reveal = false;
    const Side& side = world.player();

    [[nodiscard]] bool on_map(Tile tile) const { return world.board.size().contains(tile); }
    /// These take tiles up to BitGrid::margin off the map.
    [[nodiscard]] bool sees(Tile tile) const { return reveal ? on_map(tile) : side.map.fog.visible()[tile]; }
    [[nodiscard]] bool knows(Tile tile) const {
        return reveal || side.faction ? on_map(tile) : side.map.fog.known()[tile];
    }
    [[nodiscard]] Knowledge knowledge(Tile tile) const {
        return reveal ? Knowledge::visible
                      : std::max(side.map.fog.at(tile),
                                 side.faction ? Knowledge::remembered : Knowledge::unknown);
    }

    /// Empty where unknown.
    [[nodiscard]] Stack stack(Tile tile) const {
        return !on_map(tile) ? Stack{} : reveal ? world.board.at(tile) : side.map.memory[tile];
    }
    [[nodiscard]] const ChangeCounts& changes() const {
        return reveal ? world.board_changes : side.map.changes;
    }

    [[nodiscard]] const Opacity& opacity() const { return reveal ? world.level.opacity() : side.map.opacity; }
    /// Whether the side made a noise, or it reaches someone of theirs. A bell always does.
    [[nodiscard]] bool hears(const Noise& noise) const;
    /// A noise shows if it is heard, or if its maker is seen.
    [[nodiscard]] bool shows(const Envelope<Noise>& sent) const {
        return sees(sent.sender) || hears(sent.message);
    }

    // On a tile in sight these are the truth. On a remembered one they go by the remembered walls and lamps.
    [[nodiscard]] Solid solid(Tile tile) const {
        return traits_of(stack(tile), *world.content).shadow_caster();
    }
    [[nodiscard]] bool is_shadowed(Tile tile) const;
    [[nodiscard]] TileLight light(Tile tile) const;
    /// Whether a viewer has a line of sight to the tile, within its cone.
    [[nodiscard]] bool is_in_view(const Eyes& eyes, Tile tile) const;
    [[nodiscard]] int spotting_range(Tile tile, int exposure_percent) const;
    [[nodiscard]] bool would_spot(const Eyes& eyes, Tile tile, int exposure_percent) const;

    [[nodiscard]] bool owns(SideId owner) const { return owner == side.id; }
    [[nodiscard]] bool owns_creature(EntityId id) const {
        const Creature* creature = world.entities.find<Creature>(id);
        return creature && owns(creature->side);
    }
    /// Null unless it is a living settler of this side.
    [[nodiscard]] const Settler* own_settler(EntityId id) const { return world.settler_of(side.id, id); }

    [[nodiscard]] bool sees(const Creature& creature) const { return reveal || side.sees(creature); }
    /// The same for any entity. A side knows of its own sites, flares, fallen and part, and of a survivor
    /// once found. Anything else shows if its tile does.
    [[nodiscard]] bool sees(EntityId id) const;
};

/// The corners of the square of `side` tiles that starts at `first`, in the landform's divisions.
[[nodiscard]] Slope slope_of(const Board& board, Tile first, int side = 1);
/// In steps. Off the map, the height at its edge.
[[nodiscard]] float ground_height(const Board& board, glm::vec2 ground);

/// How far a camera has turned anticlockwise from north, to the nearest eighth of a turn.
[[nodiscard]] int eighths_turned(const Camera& camera);

/// Where an entity is drawn, `tick_fraction` of the way from the tick before to the latest.
[[nodiscard]] glm::vec2 drawn_place(const World& world, EntityId id, float tick_fraction);
/// The same for a creature's body, which steps aside from any others that the player can see on its tile.
[[nodiscard]] glm::vec2 body_place(const Vantage& vantage, EntityId id, const Camera& camera,
                                   float tick_fraction);
/// The way that a creature is drawn looking, in degrees. A turn is over by the end of its tick.
[[nodiscard]] float drawn_facing(const Gaze& gaze, float tick_fraction);

} // namespace colony
