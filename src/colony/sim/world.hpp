#pragma once

#include <memory>

#include "colony/sim/power.hpp"
#include "gloam/core/random.hpp"
#include "gloam/field/flow_map.hpp"
#include "gloam/field/fog.hpp"
#include "gloam/field/path_finder.hpp"

namespace colony {

/// One team's picture of the board.
struct TeamMap {
    TeamMap() = default;
    explicit TeamMap(Size size) : fog(size), memory(size), passage(size), changes(size) {}

    Fog fog;
    Grid<Stack> memory; ///< Each tile as it was last seen.

    Passage passage;      ///< Derived: the tiles remembered as walkable.
    ChangeCounts changes; ///< A change counts for the tiles beside it too, since their pictures join up.

    static void fields(auto& self, auto&& visit) {
        visit("fog", self.fog);
        visit("memory", self.memory);
    }
};

enum class Outcome : std::uint8_t { running, won, lost };

/// A whole game. From outside, change it only with `tick` and `execute`.
struct World {
    /// The land alone: see `new_world`.
    World(std::shared_ptr<const Content> rules, Board land);

    std::shared_ptr<const Content> content;

    std::uint64_t seed = 0;
    Clock clock;
    Random random;
    Outcome outcome = Outcome::running;
    Board board;
    Entities entities;
    Bus bus;
    Power power;
    TeamMap colony;
    Tile home; ///< The first pod, or the middle of the map.
    std::uint32_t settlers_arrived = 0;
    std::array<int, TileKinds::limit> machines_built{};

    // Derived from the above, and kept up to date by `change_tile` and the systems.
    Daylight daylight;
    Opacity opacity;
    Passage passage;
    LampLight lamps;
    FlowMap food_flow;
    FlowMap water_flow;
    ChangeCounts board_changes;
    std::vector<Tile> opacity_changes; ///< Since views were last updated.
    std::vector<Cone> cones;           ///< By Direction.
    PathFinder path_finder;
    int views_computed = 0; ///< By the last update.

    [[nodiscard]] const TileKinds& kinds() const { return content->kinds; }
    [[nodiscard]] Tile place_of(EntityId id) const { return entities.get<Place>(id).at; }
    /// Of food or of water.
    [[nodiscard]] FlowMap& flow_to(Need need) { return need == Need::food ? food_flow : water_flow; }
    [[nodiscard]] const FlowMap& flow_to(Need need) const {
        return need == Need::food ? food_flow : water_flow;
    }

    /// The first entity on a tile that has this component.
    template <class C>
    [[nodiscard]] EntityId first_with(Tile at) const {
        EntityId found;
        board.entities.each_at(at, [&](EntityId id) {
            if (!found && entities.find<C>(id)) found = id;
        });
        return found;
    }

    static void fields(auto& self, auto&& visit) {
        visit("seed", self.seed);
        visit("clock", self.clock);
        visit("random", self.random);
        visit("outcome", self.outcome);
        visit("board", self.board);
        visit("entities", self.entities);
        visit("bus", self.bus);
        visit("power", self.power);
        visit("colony", self.colony);
        visit("home", self.home);
        visit("settlers_arrived", self.settlers_arrived);
        visit("machines_built", self.machines_built);
    }
};

/// The one way to alter a tile, since it tells every cache.
void change_tile(World& world, Tile at, Stack stack);
void set_object_state(World& world, Tile at, std::uint8_t state);

/// The same for equal states, whichever compiler built the program.
[[nodiscard]] std::uint64_t hash_of(const World& world);

} // namespace colony
