#pragma once

#include "colony/terrain/landform.hpp"
#include "colony/terrain/occupants.hpp"
#include "colony/terrain/tile_kind.hpp"
#include "gloam/core/bit_grid.hpp"

namespace colony {

inline constexpr int max_map_side = 4096;

struct Climate {
    std::int8_t temperature = 15; ///< Degrees Celsius.
    std::uint8_t moisture = 50;   ///< Per cent.

    friend bool operator==(Climate, Climate) = default;

    static void fields(auto& self, auto&& visit) {
        visit("temperature", self.temperature);
        visit("moisture", self.moisture);
    }
};

/// One of a world's sides, counted from 1.
enum class SideId : std::uint8_t { none };

/// Everything on one tile that stays put.
struct Stack {
    KindId ground = KindId::none;
    KindId feature = KindId::none;
    KindId object = KindId::none;
    std::uint8_t state =
        0; ///< The object's, and its sprite's frame: 1 for an open door or a running machine.
    SideId owner = SideId::none; ///< The colony whose object it is.

    friend bool operator==(Stack, Stack) = default;

    [[nodiscard]] KindId top() const {
        return object != KindId::none ? object : feature != KindId::none ? feature : ground;
    }

    static void fields(auto& self, auto&& visit) {
        visit("ground", self.ground);
        visit("feature", self.feature);
        visit("object", self.object);
        visit("state", self.state);
        visit("owner", self.owner);
    }
};

enum class Footing : std::uint8_t { walkable, obstacle, boundary };

[[nodiscard]] Footing footing_of(Stack stack, const TileKinds& kinds);
[[nodiscard]] bool blocks_sight(Stack stack, const TileKinds& kinds);

/// The land, as one linear array for each layer. It knows nothing of how it is drawn.
struct Board {
    Board() = default;
    Board(Size size, KindId fill)
        : ground(size, fill),
          features(size),
          objects(size),
          entities(size),
          states(size),
          owners(size),
          climate(size),
          corner_heights({size.width + 1, size.height + 1}) {}

    Grid<KindId> ground;
    Grid<KindId> features;
    Grid<KindId> objects;
    Occupants entities;
    Grid<std::uint8_t> states;
    Grid<SideId> owners;
    Grid<Climate> climate;
    /// In whole levels. Corner (x, y) is the north-west corner of tile (x, y).
    Grid<std::int16_t> corner_heights;
    Landform landform; ///< Derived from those, once the board is a world's.

    [[nodiscard]] Size size() const { return ground.size(); }
    [[nodiscard]] Rect tiles() const { return ground.tiles(); }
    [[nodiscard]] Stack at(Tile tile) const {
        return {ground[tile], features[tile], objects[tile], states[tile], owners[tile]};
    }
    [[nodiscard]] Grid<KindId>& layer(BoardLayer which) {
        return which == BoardLayer::ground ? ground : which == BoardLayer::feature ? features : objects;
    }
    /// A tile's lowest corner.
    [[nodiscard]] int height_at(Tile tile) const {
        return std::min({corner_heights[tile], corner_heights[tile + Tile{1, 0}],
                         corner_heights[tile + Tile{0, 1}], corner_heights[tile + Tile{1, 1}]});
    }

    /// Its four corners added up: its mean height, in quarter levels.
    [[nodiscard]] int corner_sum(Tile tile) const {
        return corner_heights[tile] + corner_heights[tile + Tile{1, 0}] + corner_heights[tile + Tile{0, 1}] +
               corner_heights[tile + Tile{1, 1}];
    }

    /// Entities are left out: their own components say where they are.
    static void fields(auto& self, auto&& visit) {
        visit("ground", self.ground);
        visit("features", self.features);
        visit("objects", self.objects);
        visit("states", self.states);
        visit("owners", self.owners);
        visit("climate", self.climate);
        visit("corner_heights", self.corner_heights);
    }
};

} // namespace colony
