#pragma once

#include "colony/sim/commands/direct_control.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/fort/upkeep.hpp"
#include "colony/sim/worlds.hpp"

namespace colony {

/// A generated fort on a clear night, with the garrison on its rounds.
class Burglary {
public:
    explicit Burglary(std::uint64_t seed = 1, Terrain terrain = Terrain::river,
                      Difficulty difficulty = Difficulty::normal)
        : owned_(contested({.terrain = terrain, .seed = seed},
                           {.start = o_clock("21:00"), .weather = Weather::clear, .difficulty = difficulty})),
          world(*owned_),
          fort(world.forts.at(0)) {}

    /// In hand, sneaking, and with no needs for a while.
    EntityId add_thief(Tile at) {
        carry_out(world, PlaceCreature{at, species_named("settler")});
        const EntityId id = world.entities.owners<Creature>().back();
        for (const Need need : {Need::sleep, Need::food, Need::water})
            world.entities.get<Settler>(id).reserve(need) = full_reserve(world.content->rules_of(need));
        carry_out(world, TakeControl{id});
        carry_out(world, Perform{Deed::toggle_sneak});
        return id;
    }

    [[nodiscard]] const Station& station(Watch watch) const {
        return *std::ranges::find(fort.stations, watch, &Station::watch);
    }

    /// Takes away every guard but those of some watches. Their reliefs do not come for hours.
    void leave_only(std::initializer_list<Watch> watches) {
        for (const Station& one : fort.stations) {
            if (world.entities.alive(one.holder) && std::ranges::count(watches, one.watch) == 0)
                remove_creature(world, one.holder);
        }
        settle(world);
    }

    [[nodiscard]] bool is_glimpsed(EntityId id) const {
        return std::ranges::any_of(world.entities.owners<Duty>(), [&](EntityId guard) {
            return world.entities.get<Awareness>(guard).glimpsed == id;
        });
    }
    [[nodiscard]] std::size_t guards() const { return world.entities.all<Duty>().size(); }
    [[nodiscard]] int alarms() const { return world.player().journal.tally.alarms; }
    [[nodiscard]] std::vector<Tile> pieces(Piece piece) const {
        std::vector<Tile> tiles;
        for (const Tile tile : fort.bounds()) {
            if (world.rules_at(tile).piece == piece) tiles.push_back(tile);
        }
        return tiles;
    }
    [[nodiscard]] Tile nearest(Piece piece, Tile to) const {
        return std::ranges::min(pieces(piece), {}, [&](Tile tile) { return distance_squared(tile, to); });
    }

    [[nodiscard]] bool until(auto&& done, int most_ticks = 4 * ticks_per_hour) {
        const bool in_time = run_until(world, most_ticks, done);
        EXPECT_TRUE(is_sound(world));
        return in_time;
    }

private:
    std::unique_ptr<World> owned_;

public:
    World& world;
    Fort& fort;
};

} // namespace colony
