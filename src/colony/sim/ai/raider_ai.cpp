#include "colony/sim/ai/raider_ai.hpp"

#include "colony/sim/ai/hunting.hpp"
#include "colony/sim/ai/led_raiders.hpp"
#include "colony/sim/creatures/combat.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/raids/hours.hpp"
#include "colony/sim/raids/search.hpp"

namespace colony {
namespace {

bool is_due_to_raid(const World& world, EntityId id, const Raider& raider) {
    const CreatureKind& kind = world.kind_of(id);
    if (!kind.raids() || world.entities.find<Duty>(id) || raider.errand != Errand::waiting ||
        raider.last_raid_night == world.clock.night() || !is_raiding_time(world))
        return false;
    return kind.has(Trait::hunts) || world.side_of(id).is_hostile_to(nearest_colony(world, raider.post));
}

class RaiderAi {
public:
    RaiderAi(World& world, EntityId id, Raider& raider)
        : world_(world),
          id_(id),
          raider_(raider),
          creature_(world.entities.get<Creature>(id)),
          awareness_(world.entities.get<Awareness>(id)),
          kind_(world.kind_of(id)),
          side_(world.side_of(id)),
          quarry_(world.side(nearest_colony(world, raider.post))),
          tuning_(world.tuning()) {}

    void think() {
        if (!obey()) choose();
        if (kind_.has(Trait::shuns_light)) keep_out_of_light();
    }

    static void set_out(const World& world, Raider& raider) {
        raider.errand = Errand::raiding;
        raider.last_raid_night = world.clock.night();
        raider.stolen_watt_hours = 0;
        raider.wait_ticks = 0;
    }

private:
    [[nodiscard]] Tile at() const { return world_.place_of(id_); }

    /// Dawn ends any order.
    bool obey() {
        const Led* led = world_.entities.find<Led>(id_);
        if (!led) return false;
        if (!is_raiding_time(world_)) {
            world_.entities.remove<Led>(id_);
            return false;
        }
        if (raider_.errand == Errand::scouting && sees_colony(world_, quarry_, id_)) raider_.has_news = true;
        if (is_at_battery(*led)) {
            drain(led->at);
            // With all that it can carry, it goes home.
            if (raider_.errand == Errand::returning) world_.entities.remove<Led>(id_);
            return true;
        }
        if (!follow_lead(world_, id_) && (kind_.has(Trait::timid) || !react())) hold_led_post(world_, id_);
        smash_what_is_in_the_way();
        return true;
    }

    [[nodiscard]] bool is_at_battery(const Led& led) const {
        return kind_.has(Trait::steals) && world_.entities.find<Structure>(led.target) &&
               within_reach(world_, at(), led.at) &&
               is_target(led.at, [](const MachineKind& kind) { return kind.stores_watt_hours > 0; });
    }

    void choose() {
        const bool hunting = raider_.errand == Errand::raiding && kind_.has(Trait::hunts);
        if (!kind_.has(Trait::timid) && !hunting && !is_driven_off() && react()) return;
        const bool is_out = raider_.errand == Errand::raiding || raider_.errand == Errand::scouting;
        if (is_out && !is_raiding_time(world_)) raider_.errand = Errand::returning;
        if (raider_.errand == Errand::scouting && raider_.has_news) raider_.errand = Errand::returning;
        if (raider_.errand == Errand::scouting) return scout();
        if (raider_.errand == Errand::returning || raider_.errand == Errand::fleeing) return go_home();
        if (raider_.errand == Errand::raiding)
            return hunting ? hunt() : kind_.has(Trait::steals) ? prowl() : rampage();
        if (!kind_.has(Trait::musters) && is_due_to_raid(world_, id_, raider_))
            return set_out(world_, raider_);
        keep_watch();
    }

    [[nodiscard]] bool is_driven_off() const {
        return kind_.has(Trait::shuns_light) && raider_.errand == Errand::fleeing;
    }

    /// It waits at the edge of the light. If light falls on it, its night is over.
    void keep_out_of_light() {
        const std::vector<Direction>& route = world_.entities.get<Walker>(id_).route;
        if (is_lamplit(world_, at())) {
            if (raider_.errand == Errand::raiding) raider_.errand = Errand::fleeing;
        } else if (!route.empty() && is_lamplit(world_, at() + step_of(route.back()))) {
            face(world_, id_, at() + step_of(route.back()));
            halt(world_, id_);
            raider_.busy_until = world_.clock.now + tuning_.raids.balks_ticks;
        }
    }

    /// It circles the place where the colony is thought to be, and takes home what it sees.
    void scout() {
        creature_.gait = Gait::walk;
        if (sees_colony(world_, quarry_, id_)) {
            raider_.has_news = true;
            raider_.errand = Errand::returning;
            return;
        }
        if (raider_.patrol.empty()) raider_.patrol = {next_lookout(world_, quarry_, at())};
        const MoveResult result = go_beside(world_, id_, raider_.patrol.front());
        if (result == MoveResult::on_the_way) return;
        raider_.patrol = {next_lookout(world_, quarry_, raider_.patrol.front())};
        face(world_, id_, quarry_.home);
        raider_.busy_until = world_.clock.now + tuning_.raids.pause_ticks;
    }

    void hunt() {
        const EntityId prey = scent_prey(world_, id_);
        creature_.gait = prey ? Gait::run : Gait::walk;
        const MoveResult result = prey ? pursue(world_, id_, prey, world_.place_of(prey))
                                       : go_beside(world_, id_, hunting_ground(world_, id_));
        if (result == MoveResult::arrived) scan(world_, id_);
        if (result == MoveResult::no_way) raider_.errand = Errand::returning;
        smash_what_is_in_the_way();
    }

    /// A besieger that gets this far no longer heeds blows, so it pays to see it coming and head it off.
    [[nodiscard]] bool is_at_its_target() const {
        const Tile goal = world_.entities.get<Walker>(id_).goal;
        return within_reach(world_, at(), goal) && is_target(goal, [](const MachineKind&) { return true; });
    }

    bool react() {
        if (awareness_.level == Alertness::unaware) return false;
        const bool raiding = raider_.errand == Errand::raiding;
        if (raiding && is_at_its_target()) return false;
        const bool may_leave =
            !raiding && steps_between(awareness_.place, raider_.post) <= tuning_.raids.leash_tiles;
        const bool at_hand =
            awareness_.level == Alertness::alert && steps_between(at(), awareness_.place) <= 1;
        // It has come to smash things: it fights whoever stands up to it, and chases nobody.
        if (!may_leave && !at_hand && raider_.errand != Errand::waiting) return false;
        if (awareness_.level == Alertness::alert && (may_leave || at_hand)) {
            creature_.gait = Gait::run;
            if (pursue(world_, id_, awareness_.target, awareness_.place) != MoveResult::on_the_way)
                face(world_, id_, awareness_.place);
        } else {
            investigate(world_, id_, may_leave);
        }
        smash_what_is_in_the_way();
        return true;
    }

    void go_home() {
        creature_.gait = raider_.errand == Errand::fleeing ? Gait::run : Gait::walk;
        if (go_to(world_, id_, raider_.post) != MoveResult::on_the_way) raider_.errand = Errand::waiting;
        smash_what_is_in_the_way();
    }

    /// Walks its round, if it has one. Otherwise it stands at its post, facing one way.
    void keep_watch() {
        creature_.gait = Gait::walk;
        if (raider_.wait_ticks > 0) {
            --raider_.wait_ticks;
            return scan(world_, id_);
        }
        const MoveResult result =
            go_to(world_, id_, raider_.patrol.empty() ? raider_.post : raider_.patrol.front());
        if (result == MoveResult::on_the_way) return smash_what_is_in_the_way();
        if (result == MoveResult::arrived && raider_.patrol.empty()) {
            world_.entities.get<Gaze>(id_).wanted = raider_.facing;
            return;
        }
        if (!raider_.patrol.empty())
            std::rotate(raider_.patrol.begin(), raider_.patrol.begin() + 1, raider_.patrol.end());
        raider_.wait_ticks = tuning_.raids.pause_ticks;
    }

    /// Whether its quarry is known to have built a machine there that `wanted` accepts.
    [[nodiscard]] bool is_target(Tile tile, auto&& wanted) const {
        const Stack stack = side_.map.memory[tile];
        const KindRules& rules = world_.content->rules_of(stack.object);
        return stack.owner == quarry_.id && rules.health > 0 && rules.machine && wanted(*rules.machine);
    }

    [[nodiscard]] std::optional<Tile> nearest_target(auto&& wanted) const {
        const std::vector<Tile>& targets = side_.intelligence.targets;
        const Tile from = at();
        std::optional<Tile> nearest;
        const auto rank = [&](Tile tile) { return std::tuple(distance_squared(tile, from), tile.y, tile.x); };
        // They are in reading order, so a search north or south can stop at the first row that is too far.
        const auto is_too_far = [&](Tile tile) {
            if (nearest && distance_squared({from.x, tile.y}, from) > distance_squared(*nearest, from))
                return true;
            if ((!nearest || rank(tile) < rank(*nearest)) && is_target(tile, wanted)) nearest = tile;
            return false;
        };
        const auto level = std::ranges::lower_bound(targets, from.y, {}, &Tile::y);
        for (auto next = level; next != targets.end() && !is_too_far(*next);) ++next;
        for (auto next = level; next != targets.begin() && !is_too_far(next[-1]);) --next;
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
        if (!target && steps_between(at(), quarry_.home) <= tuning_.raids.settles_within_tiles)
            target = nearest_target(will_do);
        return target;
    }

    /// They know where the pod is. Anything more they have to go and see.
    void go_and_look() {
        const MoveResult result = go_beside(world_, id_, quarry_.home);
        if (result == MoveResult::arrived) scan(world_, id_);
        if (result == MoveResult::no_way ||
            (result == MoveResult::arrived && ++raider_.wait_ticks > tuning_.raids.looks_for_ticks)) {
            raider_.errand = Errand::returning;
        }
    }

    void prowl() {
        const auto is_battery = [](const MachineKind& kind) { return kind.stores_watt_hours > 0; };
        const auto is_lamp = [](const MachineKind& kind) { return kind.night_only && !kind.beacon; };
        // They take turns: on a given night some come for the batteries, and the rest for a lamp.
        const bool thief =
            (id_.slot() + unsigned(world_.clock.night())) % unsigned(tuning_.raids.lamp_every) != 0;
        const std::optional<Tile> target =
            choose_target([&](const MachineKind& kind) { return thief ? is_battery(kind) : is_lamp(kind); },
                          [&](const MachineKind& kind) { return is_battery(kind) || is_lamp(kind); });
        creature_.gait =
            steps_between(at(), target.value_or(quarry_.home)) < tuning_.raids.sneaks_within_tiles
                ? Gait::sneak
                : Gait::walk;
        if (!target) return go_and_look();
        const MoveResult result = go_beside(world_, id_, *target);
        if (result == MoveResult::no_way) raider_.errand = Errand::returning;
        const EntityId thing =
            result == MoveResult::arrived ? world_.first_with<Structure>(*target) : EntityId{};
        if (!thing) return;
        const std::optional<MachineKind>& machine = world_.rules_at(*target).machine;
        if (machine && is_battery(*machine)) return drain(*target);
        strike(world_, id_, thing);
        if (!world_.entities.alive(thing)) raider_.errand = Errand::returning;
    }

    void drain(Tile battery) {
        face(world_, id_, battery);
        const Energy taken = quarry_.power.ledger.lose(watt_hours(tuning_.raids.drains_watt_hours));
        quarry_.journal.record({world_.clock.now, EventKind::draining, battery});
        raider_.stolen_watt_hours += tuning_.raids.drains_watt_hours;
        if (taken == 0 ||
            raider_.stolen_watt_hours >= world_.content->rules_of(*side_.faction).steals_watt_hours)
            raider_.errand = Errand::returning;
    }

    void rampage() {
        creature_.gait = Gait::walk;
        const bool is_last = quarry_.threat && quarry_.threat->raid && quarry_.threat->raid->is_last;
        const std::optional<Tile> target = choose_target(
            [&](const MachineKind& kind) { return kind.beacon || (kind.stores_watt_hours > 0 && !is_last); },
            [](const MachineKind&) { return true; });
        if (!target) {
            go_and_look();
        } else if (pursue(world_, id_, world_.first_with<Structure>(*target), *target) ==
                   MoveResult::no_way) {
            raider_.errand = Errand::returning;
        }
        smash_what_is_in_the_way();
    }

    void smash_what_is_in_the_way() {
        const std::vector<Direction>& route = world_.entities.get<Walker>(id_).route;
        if (!kind_.has(Trait::smashes) || route.empty() || can_move(world_, creature_, at(), route.back()))
            return;
        const EntityId obstacle = world_.first_with<Structure>(at() + step_of(route.back()));
        if (obstacle && side_.is_hostile_to(world_.entities.get<Structure>(obstacle).side)) {
            strike(world_, id_, obstacle);
            raider_.busy_until = creature_.struck_at + kind_.blow_ticks;
        }
    }

    World& world_;
    EntityId id_;
    Raider& raider_;
    Creature& creature_;
    const Awareness& awareness_;
    const CreatureKind& kind_;
    const Side& side_;
    Side& quarry_; // The colony that it raids.
    const Tuning& tuning_;
};

/// Those that muster wait at their camp until there are enough of them, and then all go at once.
void muster(World& world, Side& faction, SideId quarry) {
    const auto is_ready = [&](EntityId id, const Raider& raider) {
        return world.kind_of(id).has(Trait::musters) && world.side_of(id).id == faction.id &&
               nearest_colony(world, raider.post) == quarry && is_due_to_raid(world, id, raider);
    };
    int ready = 0;
    world.entities.each<Raider>(
        [&](EntityId id, const Raider& raider) { ready += is_ready(id, raider) ? 1 : 0; });
    int& assaults = faction.intelligence.assaults[index_of(quarry)];
    const int pack = world.content->rules_of(*faction.faction).pack;
    if (ready < pack + std::clamp(assaults, 0, world.tuning().raids.most_extra_in_pack)) return;
    ++assaults;
    world.entities.each<Raider>([&](EntityId id, Raider& raider) {
        if (is_ready(id, raider)) RaiderAi::set_out(world, raider);
    });
}

void muster(World& world) {
    if (world.clock.now.number % ticks_per_second != 0 || !is_raiding_time(world)) return;
    for (Side& faction : world.factions()) {
        for (const Side& colony : world.colonies()) muster(world, faction, colony.id);
    }
}

} // namespace

void decide_raiders(World& world) {
    muster(world);
    world.entities.each<Raider>([&](EntityId id, Raider& raider) {
        if (!world.entities.get<Walker>(id).stepping() && world.clock.now >= raider.busy_until &&
            !world.entities.find<Duty>(id))
            RaiderAi(world, id, raider).think();
    });
}

} // namespace colony
