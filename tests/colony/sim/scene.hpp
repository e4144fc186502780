#pragma once

#include "colony/kinds.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/objects.hpp"
#include "colony/sim/worlds.hpp"

namespace colony {

/// A small known world for a test to set people and things in. Nobody in it has needs.
class Scene {
public:
    Scene(std::string_view map, std::string_view time) : owned_(staged(map, time)), world(*owned_) {
        carry_out(world, RevealMap{});
    }
    Scene(Size size, std::string_view time) : Scene(field(size), time) {}

    EntityId add(Species species, Tile at, Direction facing = Direction::east) {
        carry_out(world, PlaceCreature{at, species, facing});
        const EntityId id = world.entities.owners<Creature>().back();
        if (Settler* settler = world.entities.find<Settler>(id)) {
            for (const Need need : {Need::sleep, Need::food, Need::water})
                settler->reserve(need) = 100 * ticks_per_day;
        }
        return id;
    }
    /// A settler who stands still until told otherwise.
    EntityId add_controlled(Tile at, Direction facing = Direction::east) {
        const EntityId id = add(species_named("settler"), at, facing);
        carry_out(world, TakeControl{id});
        return id;
    }
    EntityId add_guard(Tile at, Direction facing) {
        const EntityId id = add(species_named("settler"), at, facing);
        carry_out(world, Order{{id}, Task::guard, at, facing});
        return id;
    }

    void put(std::string_view object, Tile at) {
        carry_out(world, PlaceObject{at, kind(object)});
        reveal(world, Rect::around(at, 0));
    }
    void put_full_battery(Tile at) {
        put("battery", at);
        Ledger& ledger = world.player().power.ledger;
        ledger.initial += ledger.capacity - ledger.stored;
        ledger.stored = ledger.capacity;
        settle(world);
    }
    void stock(const Items& items) {
        world.player().stores.stock += items;
        world.player().stores.found += items;
    }
    void pile(Tile at, const Items& items) {
        drop_items(world, at, items);
        world.player().stores.found += items;
    }

    template <class C>
    [[nodiscard]] C& the(EntityId id) {
        return world.entities.get<C>(id);
    }
    [[nodiscard]] Tile at(EntityId id) const { return world.place_of(id); }
    [[nodiscard]] bool has(std::string_view object, Tile tile) const {
        return world.board.objects[tile] == kind(object);
    }
    [[nodiscard]] bool has_job(EntityId id) const { return world.entities.find<Job>(id) != nullptr; }
    [[nodiscard]] bool is_seen(EntityId id) { return !the<Creature>(id).seen_by.empty(); }
    [[nodiscard]] Alertness alertness(EntityId id) { return the<Awareness>(id).level; }
    [[nodiscard]] bool logged(EventKind what) const {
        return std::ranges::count(world.player().journal.log, what, &Event::what) > 0;
    }

    /// Runs until `done`, and then audits the world. Returns whether it came true in time.
    [[nodiscard]] bool until(auto&& done, int most_ticks = 3 * ticks_per_hour) {
        const bool in_time = run_until(world, most_ticks, done);
        EXPECT_TRUE(is_sound(world));
        return in_time;
    }
    [[nodiscard]] bool until_at(EntityId id, Tile tile) {
        return until([&] { return at(id) == tile; });
    }

private:
    std::unique_ptr<World> owned_;

public:
    World& world;
};

inline Items items(std::initializer_list<std::pair<Item, int>> counts) {
    Items made;
    for (const auto& [item, count] : counts) made[item] = count;
    return made;
}

} // namespace colony
