#pragma once

#include "colony/sim/tile_light.hpp"
#include "gloam/scene/camera.hpp"
#include "gloam/scene/slope.hpp"

namespace colony {

/// The world as far as the player may know it. Whatever is shown is read through this.
struct Vantage {
    const World& world;
    bool reveal = false;

    [[nodiscard]] bool on_map(Tile tile) const { return world.board.size().contains(tile); }
    /// These take tiles up to BitGrid::margin off the map.
    [[nodiscard]] bool sees(Tile tile) const {
        return reveal ? on_map(tile) : world.colony.fog.visible()[tile];
    }
    [[nodiscard]] bool knows(Tile tile) const {
        return reveal ? on_map(tile) : world.colony.fog.known()[tile];
    }
    [[nodiscard]] Knowledge knowledge(Tile tile) const {
        return reveal ? Knowledge::visible : world.colony.fog.at(tile);
    }

    /// Empty where unknown.
    [[nodiscard]] Stack stack(Tile tile) const {
        return !on_map(tile) ? Stack{} : reveal ? world.board.at(tile) : world.colony.memory[tile];
    }
    [[nodiscard]] const ChangeCounts& changes() const {
        return reveal ? world.board_changes : world.colony.changes;
    }

    /// For a tile in sight.
    [[nodiscard]] Rgb lamps(Tile tile) const {
        return lamp_light(world, tile, [this](Tile beside) { return sees(beside); });
    }
    [[nodiscard]] TileLight light(Tile tile) const {
        return light_on(world, tile, [this](Tile beside) { return sees(beside); });
    }

    /// Calls `visit(id, component)` for each such entity in an area, by whichever way is shorter.
    template <class C>
    void each_within(const Rect& area, auto&& visit) const {
        const Rect tiles = area.clipped(world.board.size());
        if (tiles.empty()) return;
        if (world.entities.all<C>().size() * 4 < tiles.size().area()) {
            world.entities.each<C>([&](EntityId id, const C& component) {
                if (tiles.contains(world.place_of(id))) visit(id, component);
            });
            return;
        }
        for (const Tile tile : tiles) {
            world.board.entities.each_at(tile, [&](EntityId id) {
                if (const C* component = world.entities.find<C>(id)) visit(id, *component);
            });
        }
    }
};

/// The corners of the square of `side` tiles that starts at `first`.
[[nodiscard]] Slope slope_of(const Board& board, Tile first, int side = 1);
/// Off the map, the height at its edge.
[[nodiscard]] float ground_height(const Board& board, glm::vec2 ground);

/// Where an entity is drawn, `tick_fraction` of the way from the tick before to the latest.
[[nodiscard]] glm::vec2 drawn_place(const World& world, EntityId id, float tick_fraction);

} // namespace colony
