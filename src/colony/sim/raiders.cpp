#include "colony/sim/raiders.hpp"

#include "colony/sim/combat.hpp"
#include "colony/sim/movement.hpp"

namespace colony {
namespace {

/// Nobody is drawn farther than this from their post by what they see or hear.
constexpr int leash_tiles = 18;
constexpr int sentry_pause_ticks = 3 * ticks_per_second;
constexpr int sneaks_within_tiles = 22;
constexpr int settles_within_tiles = 6;
constexpr int drains_watt_hours_a_tick = 10;

/// Raids start once it is fully dark, and turn for home before dawn.
bool is_raiding_time(const World& world) {
    const DayRules& day = world.content->day;
    const auto into_night = day.sunset.until(world.clock.time());
    return into_night >= ticks_per_hour && into_night < day.sunset.until(day.sunrise) - ticks_per_hour;
}

class Mind {
public:
    Mind(World& world, EntityId id, Raider& raider)
        : world_(world),
          id_(id),
          raider_(raider),
          creature_(world.entities.get<Creature>(id)),
          awareness_(world.entities.get<Awareness>(id)) {}

    void think() {
        if (creature_.species != Species::prowler && react()) return;
        if (raider_.errand == Errand::raiding && !is_raiding_time(world_)) raider_.errand = Errand::returning;
        if (raider_.errand == Errand::returning || raider_.errand == Errand::fleeing) return go_home();
        if (raider_.errand == Errand::raiding)
            return creature_.species == Species::prowler ? prowl() : rampage();
        if (creature_.species == Species::prowler && is_raiding_time(world_) &&
            raider_.last_raid_night != world_.clock.night()) {
            return set_out(world_, raider_);
        }
        keep_watch();
    }

    static void set_out(const World& world, Raider& raider) {
        raider.errand = Errand::raiding;
        raider.last_raid_night = world.clock.night();
        raider.stolen_watt_hours = 0;
        raider.wait_ticks = 0;
    }

private:
    [[nodiscard]] Tile at() const { return world_.place_of(id_); }

    /// A brute that gets this far no longer heeds blows, so it pays to see it coming and head it off.
    [[nodiscard]] bool is_at_its_target() const {
        const Tile goal = world_.entities.get<Walker>(id_).goal;
        return within_reach(world_, at(), goal) && is_target(goal, [](const MachineKind&) { return true; });
    }

    bool react() {
        if (awareness_.level == Alertness::unaware) return false;
        const bool raiding = raider_.errand == Errand::raiding;
        if (raiding && is_at_its_target()) return false;
        const bool may_leave = !raiding && steps_between(awareness_.place, raider_.post) <= leash_tiles;
        const bool at_hand =
            awareness_.level == Alertness::alert && steps_between(at(), awareness_.place) <= 1;
        // A brute has come to smash things: it fights whoever stands up to it, and chases nobody.
        if (!may_leave && !at_hand && raider_.errand != Errand::waiting) return false;
        if (awareness_.level == Alertness::alert && (may_leave || at_hand)) {
            creature_.gait = Gait::run;
            if (pursue(world_, id_, awareness_.target, awareness_.place) != Going::on_the_way)
                face(world_, id_, awareness_.place);
        } else {
            investigate(world_, id_, may_leave);
        }
        smash_what_is_in_the_way();
        return true;
    }

    void go_home() {
        creature_.gait = raider_.errand == Errand::fleeing ? Gait::run : Gait::walk;
        if (go_to(world_, id_, raider_.post) != Going::on_the_way) raider_.errand = Errand::waiting;
        smash_what_is_in_the_way();
    }

    /// Walks its round, if it has one. Otherwise it stands at its post, facing one way.
    void keep_watch() {
        creature_.gait = Gait::walk;
        if (raider_.wait_ticks > 0) {
            --raider_.wait_ticks;
            return scan(world_, id_);
        }
        const Going going =
            go_to(world_, id_, raider_.patrol.empty() ? raider_.post : raider_.patrol.front());
        if (going == Going::on_the_way) return smash_what_is_in_the_way();
        if (going == Going::arrived && raider_.patrol.empty()) {
            world_.entities.get<Gaze>(id_).wanted = raider_.facing;
            return;
        }
        if (!raider_.patrol.empty())
            std::rotate(raider_.patrol.begin(), raider_.patrol.begin() + 1, raider_.patrol.end());
        raider_.wait_ticks = sentry_pause_ticks;
    }

    /// Whether the colony is known to have built a machine there that `wanted` accepts.
    [[nodiscard]] bool is_target(Tile tile, auto&& wanted) const {
        const Stack stack = world_.raiders.memory[tile];
        const KindRules& rules = world_.content->rules_of(stack.object);
        return stack.built && rules.health > 0 && rules.machine && wanted(*rules.machine);
    }

    [[nodiscard]] std::optional<Tile> nearest_target(auto&& wanted) const {
        std::optional<Tile> nearest;
        for (const Tile tile : world_.raiders.targets) {
            if (!is_target(tile, wanted)) continue;
            if (!nearest || distance_squared(tile, at()) < distance_squared(*nearest, at())) nearest = tile;
        }
        return nearest;
    }

    /// What it is on its way to, if that is still a target. Choosing afresh at every step would have it
    /// turn back whenever a detour brought something else nearer.
    [[nodiscard]] std::optional<Tile> chosen_target(auto&& wanted) const {
        const Walker& walker = world_.entities.get<Walker>(id_);
        const bool on_its_way = !walker.route.empty() || within_reach(world_, at(), walker.goal);
        return on_its_way && is_target(walker.goal, wanted) ? std::optional(walker.goal) : std::nullopt;
    }

    /// It settles for what `will_do` only once it has come close to the pod and found nothing better.
    [[nodiscard]] std::optional<Tile> choose_target(auto&& wanted, auto&& will_do) const {
        std::optional<Tile> target = chosen_target(wanted);
        if (!target) target = nearest_target(wanted);
        if (!target) target = chosen_target(will_do);
        if (!target && steps_between(at(), world_.home) <= settles_within_tiles)
            target = nearest_target(will_do);
        return target;
    }

    /// They all saw where the pod came down. Anything more they have to go and see.
    void go_and_look() {
        const Going going = go_beside(world_, id_, world_.home);
        if (going == Going::arrived) scan(world_, id_);
        if (going == Going::no_way ||
            (going == Going::arrived && ++raider_.wait_ticks > 8 * ticks_per_second)) {
            raider_.errand = Errand::returning;
        }
    }

    void prowl() {
        const auto is_battery = [](const MachineKind& kind) { return kind.stores_watt_hours > 0; };
        const auto is_lamp = [](const MachineKind& kind) { return kind.night_only && !kind.beacon; };
        // They take turns: on a given night some come for the batteries, and the rest for a lamp.
        const bool thief = (id_.slot() + unsigned(world_.clock.night())) % 3 != 0;
        const std::optional<Tile> target =
            choose_target([&](const MachineKind& kind) { return thief ? is_battery(kind) : is_lamp(kind); },
                          [&](const MachineKind& kind) { return is_battery(kind) || is_lamp(kind); });
        creature_.gait = steps_between(at(), target.value_or(world_.home)) < sneaks_within_tiles ? Gait::sneak
                                                                                                 : Gait::walk;
        if (!target) return go_and_look();
        const Going going = go_beside(world_, id_, *target);
        if (going == Going::no_way) raider_.errand = Errand::returning;
        const EntityId thing = going == Going::arrived ? world_.first_with<Structure>(*target) : EntityId{};
        if (!thing) return;
        const std::optional<MachineKind>& machine = world_.rules_at(*target).machine;
        if (machine && is_battery(*machine)) return drain(*target);
        strike(world_, id_, thing);
        if (!world_.entities.alive(thing)) raider_.errand = Errand::returning;
    }

    void drain(Tile battery) {
        face(world_, id_, battery);
        const Energy taken = world_.power.ledger.lose(watt_hours(drains_watt_hours_a_tick));
        world_.story.record({world_.clock.now, Happening::draining, battery});
        raider_.stolen_watt_hours += drains_watt_hours_a_tick;
        if (taken == 0 || raider_.stolen_watt_hours >= world_.content->raiders.steals_watt_hours)
            raider_.errand = Errand::returning;
    }

    void rampage() {
        creature_.gait = Gait::walk;
        const std::optional<Tile> target =
            choose_target([](const MachineKind& kind) { return kind.beacon || kind.stores_watt_hours > 0; },
                          [](const MachineKind&) { return true; });
        if (!target) {
            go_and_look();
        } else if (pursue(world_, id_, world_.first_with<Structure>(*target), *target) == Going::no_way) {
            raider_.errand = Errand::returning;
        }
        smash_what_is_in_the_way();
    }

    void smash_what_is_in_the_way() {
        const std::vector<Direction>& route = world_.entities.get<Walker>(id_).route;
        if (creature_.species != Species::brute || route.empty() ||
            can_step(world_, Team::raiders, at(), route.back()))
            return;
        const EntityId obstacle = world_.first_with<Structure>(at() + step_of(route.back()));
        if (obstacle && world_.entities.get<Structure>(obstacle).team == Team::colony) {
            strike(world_, id_, obstacle);
            raider_.busy_until = creature_.struck_at + world_.content->rules_of(creature_.species).blow_ticks;
        }
    }

    World& world_;
    EntityId id_;
    Raider& raider_;
    Creature& creature_;
    const Awareness& awareness_;
};

/// Brutes wait at their lodge until there are enough of them, and then all go at once.
void muster_brutes(World& world) {
    if (world.clock.now.number % ticks_per_second != 0 || !is_raiding_time(world)) return;
    const auto is_ready = [&](EntityId id, const Raider& raider) {
        return world.entities.get<Creature>(id).species == Species::brute &&
               raider.errand == Errand::waiting && raider.last_raid_night != world.clock.night();
    };
    int ready = 0;
    world.entities.each<Raider>(
        [&](EntityId id, const Raider& raider) { ready += is_ready(id, raider) ? 1 : 0; });
    constexpr int most_extra = 4;
    if (ready < world.content->raiders.pack + std::min(world.raiders.attacks, most_extra)) return;
    ++world.raiders.attacks;
    world.entities.each<Raider>([&](EntityId id, Raider& raider) {
        if (is_ready(id, raider)) Mind::set_out(world, raider);
    });
}

} // namespace

void decide_raiders(World& world) {
    muster_brutes(world);
    world.entities.each<Raider>([&](EntityId id, Raider& raider) {
        if (!world.entities.get<Walker>(id).stepping() && world.clock.now >= raider.busy_until)
            Mind(world, id, raider).think();
    });
}

} // namespace colony
