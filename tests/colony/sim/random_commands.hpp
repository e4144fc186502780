#pragma once

#include <climits>

#include "colony/kinds.hpp"
#include "colony/sim/commands/commands.hpp"

namespace colony {

/// Draws commands of every type. Most are aimed at something that is there, so that they are carried out;
/// the rest have enums out of range, dead ids and tiles off the map.
class RandomCommands {
public:
    RandomCommands(const World& world, Random& random) : world_(world), random_(random) {}

    // Braces evaluate their elements in order, so these draw alike on every compiler.
    Command any() {
        switch (random_.below(27)) {
            case 0: return random_.one_in(3) ? Command(StandUp{party()}) : Dismiss{party()};
            case 1:
            case 2: return Build{tile(), kind(), one_of<Direction>(neighbours)};
            case 3: return CancelSite{place_of<BuildSite>()};
            case 4: return Switch{place_of<Machine>(), !random_.one_in(3)};
            case 5: return Aim{place_of<Machine>(), one_of<Direction>(neighbours)};
            case 6: return TakeControl{random_.one_in(3) ? EntityId{} : someone()};
            case 7: return Steer{maybe(one_of<Direction>(neighbours))};
            case 8:
            case 9: return Perform{one_of<Deed>(deed_names), maybe(tile())};
            case 10:
            case 11:
            case 12: return edit();
            case 13: return newcomer();
            case 14: return rarity();
            case 15: return Throw{someone(), one_of<Missile>(missile_names), maybe(tile())};
            case 16: return Equip{someone(), one_of<Item>(world_.content->items), !random_.one_in(3)};
            default: return order();
        }
    }

    /// A change to the board or to the grid.
    Command edit() {
        switch (random_.below(5)) {
            case 0: return MovePriority{kind(), random_.one_in(10) ? INT_MIN : random_.between(-4, 4)};
            case 1:
            case 2: return PlaceObject{tile(), kind()};
            default: return RemoveObject{tile()};
        }
    }

private:
    template <class Enum>
    Enum one_of(const auto& names) {
        return Enum(random_.below(random_.one_in(12) ? 256 : int(names.size())));
    }

    template <class T>
    std::optional<T> maybe(T value) {
        return random_.one_in(3) ? std::nullopt : std::optional(value);
    }

    Tile tile() {
        if (random_.one_in(40)) return {INT_MAX, INT_MIN};
        return random_.tile_in(random_.one_in(4) ? world_.board.tiles().grown(3)
                                                 : Rect::around(world_.player().home, 9));
    }

    KindId kind() {
        constexpr std::array telling{"fort_door",   "fort_fire",  "fort_hay",    "cache_boots",
                                     "wall",        "door",       "lamp",        "purifier",
                                     "battery",     "berry_bush", "bed",         "solar_panel",
                                     "searchlight", "wreck",      "engine_wreck"};
        if (random_.one_in(3)) return KindId(random_.below(int(world_.kinds().size()) + 3));
        return world_.kinds().named(telling[random_.below(int(telling.size()))]);
    }

    template <class C>
    EntityId owner_of() {
        const std::span<const EntityId> owners = world_.entities.owners<C>();
        return owners.empty() ? EntityId{} : owners[random_.below(int(owners.size()))];
    }

    template <class C>
    Tile place_of() {
        const EntityId id = owner_of<C>();
        return id && !random_.one_in(6) ? world_.place_of(id) : tile();
    }

    EntityId someone() {
        if (random_.one_in(20))
            return {std::uint32_t(random_.below(200)), std::uint32_t(random_.between(1, 3))};
        return random_.one_in(20) ? owner_of<Place>() : owner_of<Settler>();
    }

    std::vector<EntityId> party() {
        std::vector<EntityId> ids(random_.one_in(3) ? random_.below(5) : 1);
        for (EntityId& id : ids) id = someone();
        return ids;
    }

    Tile target_for(Task task) {
        switch (task) {
            case Task::haul: return place_of<Pile>();
            case Task::attack: return random_.one_in(8) ? place_of<Spawner>() : place_of<Raider>();
            case Task::carry: return place_of<Body>();
            case Task::follow: return place_of<Settler>();
            case Task::douse: return place_of<Machine>();
            case Task::build: return place_of<BuildSite>();
            case Task::dismantle: return place_of<Structure>();
            default: break;
        }
        Tile at = tile();
        const auto suits = [&] {
            if (task != Task::gather && task != Task::peek) return true;
            if (!world_.board.size().contains(at)) return false;
            return task == Task::gather ? world_.rules_at(at).yields.any()
                                        : world_.kinds()[world_.board.objects[at]].opens;
        };
        for (int attempt = 0; attempt < 60 && !suits(); ++attempt) at = tile();
        return at;
    }

    Command order() {
        const auto task = one_of<Task>(task_names);
        // A random party would hardly ever be carrying anyone.
        if (const EntityId body = task == Task::put_down ? owner_of<Body>() : EntityId{})
            return Order{{world_.entities.get<Body>(body).carrier}, task, tile()};
        return Order{party(), task, target_for(task), maybe(one_of<Direction>(neighbours)),
                     random_.one_in(4)};
    }

    /// The colony is kept manned, and the raiders few enough to be fought.
    Command newcomer() {
        const bool reinforce =
            world_.entities.all<Settler>().size() < 6 || world_.entities.all<Raider>().size() > 12;
        return PlaceCreature{
            tile(), reinforce ? species_named("settler") : one_of<Species>(world_.content->creatures),
            one_of<Direction>(neighbours)};
    }

    Command rarity() {
        if (random_.one_in(60)) return RevealMap{};
        if (random_.one_in(6)) return SetTime{{random_.between(-ticks_per_day / 4, ticks_per_day * 5 / 4)}};
        return newcomer();
    }

    const World& world_;
    Random& random_;
};

inline Command random_command(const World& world, Random& random) {
    return RandomCommands(world, random).any();
}

inline Command random_edit(const World& world, Random& random) {
    return RandomCommands(world, random).edit();
}

} // namespace colony
