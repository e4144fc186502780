#include "colony/sim/ai/settler_ai.hpp"

#include "colony/sim/ai/needs.hpp"
#include "colony/sim/commands/direct_control.hpp"
#include "colony/sim/creatures/combat.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/job_steps.hpp"
#include "colony/sim/economy/jobs.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/movement/movement.hpp"

namespace colony {
namespace {

/// One settler's turn to think.
class SettlerAi {
public:
    SettlerAi(World& world, EntityId id, Settler& settler, Walker& walker)
        : world_(world),
          id_(id),
          settler_(settler),
          walker_(walker),
          side_(world.side_of(id)),
          tuning_(world.tuning()),
          needs_(world, id, settler) {}

    void think(bool among_strangers) {
        // Whoever brings the part to the pod has delivered it, unless they came for it to build with.
        if (world_.has_camps() && world_.content->has_part(settler_.carried) &&
            within_reach(world_, at(), settler_.home) && !(job() && job()->task == Task::build))
            unload(world_, id_);
        if (is_controlled() && follow_steering(world_, id_)) return;
        if (among_strangers && react()) return;
        if (settler_.carried.any() && begin_unloading()) return;
        switch (settler_.activity) {
            case Activity::resting: return rest();
            case Activity::strolling: return walker_.route.empty() ? begin_rest() : void();
            case Activity::working: return work();
            case Activity::reacting: return calm_down();
            case Activity::unloading:
                return unload(world_, id_) == MoveResult::on_the_way ? void() : begin_rest();
            default: return needs_.carry_on() ? void() : begin_rest();
        }
    }

private:
    [[nodiscard]] Tile at() const { return world_.place_of(id_); }
    [[nodiscard]] const Job* job() const { return world_.entities.find<Job>(id_); }
    [[nodiscard]] Creature& creature() const { return world_.entities.get<Creature>(id_); }
    [[nodiscard]] bool is_controlled() const { return side_.has_in_hand(id_); }

    [[nodiscard]] bool is_starving() const {
        return std::min(percent_met(settler_, Need::food, *world_.content),
                        percent_met(settler_, Need::water, *world_.content)) < tuning_.needs.starving_percent;
    }

    /// The player's word comes before a settler's own nerves, though one who is cornered hits back.
    [[nodiscard]] bool is_under_orders() const {
        if (is_controlled() || settler_.sneaking || !world_.has_camps()) return true;
        return job() && (job()->task == Task::move || job()->task == Task::attack ||
                         job()->task == Task::carry || job()->task == Task::follow);
    }

    [[nodiscard]] bool is_friend_at_blows(const Awareness& awareness) const {
        bool any = false;
        world_.each_within<Settler>(Rect::around(awareness.place, 1), [&](EntityId other, const Settler&) {
            const Creature& theirs = world_.entities.get<Creature>(other);
            any |= other != id_ && theirs.side == side_.id &&
                   world_.clock.now - theirs.hurt_at < tuning_.combat.hits_back_ticks;
        });
        return any;
    }

    /// Returns whether the enemy takes all of this settler's attention.
    bool react() {
        const Awareness& awareness = world_.entities.get<Awareness>(id_);
        if (awareness.level == Alertness::unaware) return false;
        world_.entities.get<Eyes>(id_).open = true;
        if (settler_.activity == Activity::sleeping) settler_.activity = Activity::reacting;
        const bool enemy_at_hand = world_.entities.alive(awareness.target) &&
                                   awareness.level == Alertness::alert &&
                                   within_reach(world_, at(), world_.place_of(awareness.target));
        if (is_under_orders()) {
            // A blow costs a medal, so in a mission the one in hand strikes only when told to.
            if (enemy_at_hand && !job() && !(world_.mission && is_controlled()) &&
                world_.clock.now - creature().hurt_at < tuning_.combat.hits_back_ticks) {
                strike(world_, id_, awareness.target);
            }
            return false;
        }
        // Nobody picks a fight with a garrison unbidden.
        if (!enemy_at_hand && !job() && is_in_sight_of_fort(awareness.place) &&
            steps_between(awareness.place, settler_.home) > tuning_.combat.leash_tiles)
            return false;
        // Or they would stare at an enemy across the water until they died.
        if (!enemy_at_hand && is_starving()) return false;
        const bool posted = job() && job()->is_posted();
        const bool near =
            steps_between(awareness.place, posted ? job()->at : settler_.home) <= tuning_.combat.leash_tiles;
        // Far from home, only a blow is worth dropping a job for.
        if (!near && !enemy_at_hand && job() && !posted) return false;
        if (std::exchange(settler_.activity, Activity::reacting) != Activity::reacting) walker_.route.clear();

        const bool wounded = is_too_hurt_to_fight(world_, id_);
        if (awareness.level != Alertness::alert) {
            const bool keeps_post = posted && awareness.level == Alertness::suspicious;
            investigate(world_, id_, near && !wounded && !keeps_post);
            return true;
        }
        creature().gait = Gait::run;
        // A worker caught far from home runs for it. Those who were sent there stand their ground.
        const bool flees = wounded || (!near && job() && !posted);
        if (flees && go_beside(world_, id_, settler_.home) == MoveResult::on_the_way) return true;
        const bool helps = !job() && steps_between(at(), awareness.place) <= tuning_.combat.helping_tiles;
        // A line of guards is worth more than any one of them running out of it.
        const bool holds = job() && job()->task == Task::guard && !is_friend_at_blows(awareness) &&
                           steps_between(awareness.place, job()->at) > tuning_.war.holds_tiles;
        const bool closes = enemy_at_hand || ((near || helps) && !wounded && !holds);
        if (holds && !enemy_at_hand && go_to(world_, id_, job()->at) == MoveResult::on_the_way) return true;
        if (!closes || pursue(world_, id_, awareness.target, awareness.place) != MoveResult::on_the_way) {
            face(world_, id_, awareness.place);
        }
        return true;
    }

    /// Nobody takes the colony's stores to bed, or keeps fuel while the lights go out.
    bool begin_unloading() {
        const Activity activity = settler_.activity;
        const bool turning_in = activity == Activity::going_to_bed || activity == Activity::sleeping;
        if (activity == Activity::unloading || is_controlled() || is_starving() || !world_.has_camps())
            return false;
        // There may be no way home, and the search for one is not made every tick.
        if (activity != Activity::going_to_bed && world_.clock.now.number % ticks_per_second != 0)
            return false;
        const Content& content = *world_.content;
        const bool fuel_wanted = content.fuel_in(settler_.carried) > 0 &&
                                 content.fuel_in(side_.stores.stock) == 0 && wants_fuel(side_, content);
        const bool due = turning_in
                             ? fuel_wanted || steps_between(at(), settler_.home) <= tuning_.combat.leash_tiles
                             : fuel_wanted && !is_under_orders();
        if (!due || unload(world_, id_) == MoveResult::no_way) return false;
        settler_.activity = Activity::unloading;
        world_.entities.get<Eyes>(id_).open = true;
        return true;
    }

    /// Whoever was waiting where they had been sent goes on waiting.
    void calm_down() {
        const int left = settler_.wait_ticks;
        begin_rest();
        if (!job() && steps_between(at(), settler_.home) > tuning_.combat.leash_tiles)
            settler_.wait_ticks = std::max(settler_.wait_ticks, left);
    }

    void begin_rest() {
        walker_.route.clear();
        creature().gait = settler_.sneaking ? Gait::sneak : Gait::walk;
        settler_.activity = job() ? Activity::working : Activity::resting;
        settler_.wait_ticks =
            world_.random.between(tuning_.work.shortest_rest_ticks,
                                  tuning_.work.shortest_rest_ticks + tuning_.work.extra_rest_ticks);
    }

    [[nodiscard]] bool is_in_sight_of_fort(Tile tile) const {
        return std::ranges::any_of(world_.forts, [&](const Fort& fort) {
            return fort.bounds().grown(world_.content->settlers.sight_radius).contains(tile);
        });
    }

    [[nodiscard]] bool lies_low() const {
        const auto holds_them = [&](const Fort& fort) { return fort.bounds().contains(at()); };
        return settler_.sneaking && std::ranges::any_of(world_.forts, holds_them);
    }

    void rest() {
        if (is_controlled() || !world_.has_camps()) return;
        // Someone lying low in a fort does not get up and wander home.
        if (lies_low()) return void(needs_.begin(true));
        if (--settler_.wait_ticks > 0) return scan(world_, id_);
        if (settler_.sneaking && steps_between(at(), settler_.home) <= tuning_.combat.leash_tiles)
            settler_.sneaking = false;
        creature().gait = settler_.sneaking ? Gait::sneak : Gait::walk;
        if (!needs_.begin(false) && !find_work(world_, id_)) world_.mission ? begin_rest() : stroll();
    }

    void work() {
        if (!job()) return begin_rest();
        const Task task = job()->task;
        const bool has_no_end = job()->is_posted() || task == Task::build;
        if (!is_controlled() && task != Task::attack && needs_.begin(!has_no_end)) {
            creature().gait = settler_.sneaking ? Gait::sneak : Gait::walk;
            return;
        }
        do_job(world_, id_);
    }

    /// A settler in want of something that nobody has found roams from here, and not round home.
    void stroll() {
        const bool searching = needs_.in_want();
        const int by_day = world_.content->settlers.stroll_radius;
        const int radius =
            world_.needs_lamps() && !searching ? by_day * tuning_.needs.night_stroll_percent / 100 : by_day;
        const Tile centre = searching ? at() : settler_.home;
        const Rect area = Rect::around(centre, radius).clipped(world_.board.size());
        for (int attempt = 0; attempt < 4; ++attempt) {
            const Tile to = world_.random.tile_in(area);
            if (distance_squared(to, centre) > radius * radius || !side_.map.passage.is_open(to)) continue;
            if (is_in_sight_of_fort(to)) continue;
            if (world_.first_with<Settler>(to) || side_.map.memory[to].object != KindId::none) continue;
            if (!plan_route(world_, id_, to, 3 * steps_between(at(), to) + radius)) continue;
            settler_.activity = Activity::strolling;
            return;
        }
        begin_rest();
    }

    World& world_;
    EntityId id_;
    Settler& settler_;
    Walker& walker_;
    const Side& side_;
    const Tuning& tuning_;
    NeedsOf needs_;
};

} // namespace

void decide_settlers(World& world) {
    const bool among_strangers = world.has_strangers();
    world.entities.each<Settler>([&](EntityId id, Settler& settler) {
        Walker& walker = world.entities.get<Walker>(id);
        if (!walker.stepping()) SettlerAi(world, id, settler, walker).think(among_strangers);
    });
}

} // namespace colony
