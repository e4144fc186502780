#include "crowds.hpp"

#include "colony/sim/commands/commands.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/creatures/loose_lights.hpp"
#include "colony/sim/founding/camp_layout.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "colony/terrain/generate.hpp"

namespace bench {

using namespace colony;

std::unique_ptr<World> colony_at_night(int settlers, int side,
                                       const std::shared_ptr<const Content>& content) {
    return new_world(content, generate({.size = {side, side}}, content->kinds),
                     {.start = parse_time("21:00"), .settlers = settlers, .peaceful = true});
}

std::int64_t lamps_lit(const World& world) {
    const KindId lamp = world.kinds().named("lamp");
    return std::ranges::count_if(world.entities.all<Machine>(), [&](const Machine& machine) {
        return machine.kind == lamp && machine.running;
    });
}

void add_missing_lamps(World& world) {
    Random random(1);
    const std::span<const Settler> settlers = world.entities.all<Settler>();
    for (std::int64_t missing = lamps_wanted - lamps_lit(world); missing > 0;) {
        const Tile at = random.tile_in(Rect::around(settlers[random.below(int(settlers.size()))].home, 10));
        if (!execute(world, colony::first_side, PlaceObject{at, world.kinds().named("lamp")})) --missing;
    }
}

void keep_raid_going(World& world, int raiders, Random& random) {
    constexpr int nearest = 8;
    constexpr int farthest = 16;
    while (std::ssize(world.entities.all<Raider>()) < raiders) {
        const std::span<const Settler> settlers = world.entities.all<Settler>();
        const Tile camp = settlers[random.below(int(settlers.size()))].home;
        const std::vector<Tile> ground = ground_round(world, camp, farthest);
        const Tile at = ground[random.below(int(ground.size()))];
        if (steps_between(at, camp) < nearest || !is_vacant(world, at)) continue;
        const bool besieges = random.one_in(2);
        const EntityId id =
            add_raider(world, *world.content->raider_that(besieges ? Trait::besieges : Trait::patrols), at,
                       direction_of(camp - at));
        set_torch(world, id, true);
        // A scout has been there.
        survey(world, world.side_of(id).id, camp, nearest);
        Raider& raider = world.entities.get<Raider>(id);
        if (besieges) raider.errand = Errand::raiding;
        if (!besieges) raider.patrol = {ground.front(), at};
    }
}

} // namespace bench
