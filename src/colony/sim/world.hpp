#pragma once

#include <memory>

#include "colony/sim/game_id.hpp"
#include "colony/sim/power.hpp"
#include "colony/sim/story.hpp"
#include "colony/sim/team_map.hpp"
#include "colony/terrain/map_art.hpp"
#include "gloam/core/random.hpp"
#include "gloam/field/flow_map.hpp"
#include "gloam/field/path_finder.hpp"
#include "gloam/field/toll_path_finder.hpp"

namespace colony {

/// The settler whom the player walks with the keys, if any.
struct Control {
    EntityId settler;
    std::optional<Direction> held;
    std::optional<Direction> tapped; ///< Worth one step even if it has been let go.

    static void fields(auto& self, auto&& visit) {
        visit("settler", self.settler);
        visit("held", self.held);
        visit("tapped", self.tapped);
    }
};

/// Every item that has come into the game is here, carried, on the ground, on a site, or spent.
struct Stores {
    Items stock; ///< At the pod.
    Items found;
    Items spent;

    static void fields(auto& self, auto&& visit) {
        visit("stock", self.stock);
        visit("found", self.found);
        visit("spent", self.spent);
    }
};

/// A whole game. From outside, change it only with `tick` and `execute`.
struct World {
    /// The land alone: see `new_world`.
    World(std::shared_ptr<const Content> rules, Board land);

    std::shared_ptr<const Content> content;
    MapArt art;
    std::vector<std::string> map_files; ///< That its map was read from. A loaded game has none.
    std::vector<std::string> map_notes; ///< What the player should know of how they were read.
    GameId game = GameId::none;         ///< It is given one when a player first saves it.

    std::uint64_t seed = 0;
    Clock clock;
    Random random;
    Outcome outcome = Outcome::running;
    Story story;
    Board board;
    Entities entities;
    Bus bus;
    Power power;
    Stores stores;
    Control control;
    TeamMap colony;
    RaiderMap raiders; ///< Of no size until there is a raider.
    Reader<Noise> noise_reader;
    Reader<LampOut> lamp_out_reader;
    Reader<Sighting> sighting_reader;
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
    TollPathFinder toll_path_finder;
    int views_computed = 0; ///< By the last update.

    [[nodiscard]] const TileKinds& kinds() const { return content->kinds; }
    [[nodiscard]] Tile place_of(EntityId id) const { return entities.get<Place>(id).at; }
    /// Of food or of water.
    [[nodiscard]] FlowMap& flow_to(Need need) { return need == Need::food ? food_flow : water_flow; }
    [[nodiscard]] const FlowMap& flow_to(Need need) const {
        return need == Need::food ? food_flow : water_flow;
    }

    [[nodiscard]] const KindRules& rules_at(Tile tile) const {
        return content->rules_of(board.objects[tile]);
    }
    [[nodiscard]] bool is_night() const { return !daylight.sun_ray; }
    [[nodiscard]] TeamMap& map_of(Team team) { return team == Team::colony ? colony : raiders; }
    [[nodiscard]] const TeamMap& map_of(Team team) const { return team == Team::colony ? colony : raiders; }

    /// Calls `visit(id, component)` for each such entity in an area, by whichever way is shorter.
    template <class C>
    void each_within(const Rect& area, auto&& visit) const {
        const Rect tiles = area.clipped(board.size());
        if (tiles.empty()) return;
        if (entities.all<C>().size() * 4 < tiles.size().area()) {
            entities.each<C>([&](EntityId id, const C& component) {
                if (tiles.contains(place_of(id))) visit(id, component);
            });
            return;
        }
        for (const Tile tile : tiles) {
            board.entities.each_at(tile, [&](EntityId id) {
                if (const C* component = entities.find<C>(id)) visit(id, *component);
            });
        }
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
        visit("story", self.story);
        visit("board", self.board);
        visit("entities", self.entities);
        visit("bus", self.bus);
        visit("power", self.power);
        visit("stores", self.stores);
        visit("control", self.control);
        visit("colony", self.colony);
        visit("raiders", self.raiders);
        visit("noise_reader", self.noise_reader);
        visit("lamp_out_reader", self.lamp_out_reader);
        visit("sighting_reader", self.sighting_reader);
        visit("home", self.home);
        visit("settlers_arrived", self.settlers_arrived);
        visit("machines_built", self.machines_built);
    }
};

/// Works out opacity, passage and the landform for a board that was blank until now.
void index_board(World& world);

/// A new entity with a Place, on the board.
EntityId create_at(World& world, Tile at);
/// Does nothing for an entity that is gone already.
void destroy(World& world, EntityId id);

/// Anything with a Place can.
void emote(World& world, EntityId id, Feeling feeling);

/// The one way to alter a tile, since it tells every cache.
void change_tile(World& world, Tile at, Stack stack);
void set_object_state(World& world, Tile at, std::uint8_t state);

/// The same for equal states, whichever compiler built the program.
[[nodiscard]] std::uint64_t hash_of(const World& world);

} // namespace colony
