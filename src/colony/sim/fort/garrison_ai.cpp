#include "colony/sim/fort/garrison_ai.hpp"

#include "colony/sim/ai/led_raiders.hpp"
#include "colony/sim/creatures/combat.hpp"
#include "colony/sim/creatures/loose_lights.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/fort/upkeep.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/perception/awareness.hpp"
#include "colony/sim/perception/hearing.hpp"

namespace colony {
namespace {

/// A guard looks round for things amiss this often.
constexpr int ticks_between_checks = 8;

class GuardAi {
public:
    GuardAi(World& world, EntityId id, Duty& duty)
        : world_(world),
          id_(id),
          duty_(duty),
          fort_(world.forts[duty.fort]),
          station_(fort_.stations[duty.station]),
          raider_(world.entities.get<Raider>(id)),
          creature_(world.entities.get<Creature>(id)),
          awareness_(world.entities.get<Awareness>(id)),
          tuning_(world.tuning().garrison) {}

    void think() {
        set_torch(world_, id_, wants_flame());
        if (const Settler* settler = world_.entities.find<Settler>(awareness_.target);
            settler && awareness_.level == Alertness::alert) {
            if (!fort_.wants_bell && !fort_.is_in_alarm(world_.clock.now) && is_in_bounds(awareness_.place))
                world_.side_of(awareness_.target)
                    .journal.record(
                        {world_.clock.now, EventKind::spotted, awareness_.place, int(settler->number)});
            report(awareness_.place);
        }
        if (duty_.chore == Chore::ring_bell && !is_at_blows()) return ring_bell();
        if (follow_lead(world_, id_)) return;
        if (awareness_.level != Alertness::unaware && (is_at_blows() || is_in_bounds(awareness_.place)))
            return react();
        creature_.gait = Gait::walk;
        if (duty_.chore == Chore::none) look_for_trouble();
        if (duty_.chore != Chore::none) return do_chore();
        if (hold_led_post(world_, id_)) return;
        if (fort_.is_in_alarm(world_.clock.now) && !is_fixed()) return search();
        keep_round();
    }

private:
    [[nodiscard]] Tile at() const { return world_.place_of(id_); }
    [[nodiscard]] bool is_fixed() const {
        return station_.watch == Watch::gate || station_.watch == Watch::lookout;
    }
    [[nodiscard]] bool is_in_bounds(Tile tile) const { return is_garrison_ground(world_, fort_, tile); }
    [[nodiscard]] bool is_at_blows() const {
        return awareness_.level == Alertness::alert && steps_between(at(), awareness_.place) <= 1;
    }

    /// Only a gate's guard, who has its fires, and the reserve stand in the dark with no flame.
    [[nodiscard]] bool wants_flame() const {
        const bool searches = awareness_.level >= Alertness::searching || fort_.is_in_alarm(world_.clock.now);
        const bool has_lantern =
            station_.lantern && station_.watch != Watch::gate && station_.watch != Watch::reserve;
        return (has_lantern || searches) && (world_.needs_lamps() || world_.level.tile(at()).roofed);
    }

    void report(Tile trouble) {
        if (!is_in_bounds(trouble)) return;
        fort_.trouble = trouble;
        fort_.wants_bell |= !fort_.is_in_alarm(world_.clock.now);
    }

    void react() {
        if (duty_.chore != Chore::ring_bell) duty_.chore = Chore::none;
        const bool urgent = awareness_.level >= Alertness::searching;
        const bool may_leave =
            urgent || station_.round.size() > 1 ||
            steps_between(awareness_.place, station_.round.front().at) <= tuning_.post_leash_tiles;
        if (awareness_.level == Alertness::alert) {
            creature_.gait = Gait::run;
            if (pursue(world_, id_, awareness_.target, awareness_.place) != MoveResult::on_the_way)
                face(world_, id_, awareness_.place);
            return;
        }
        investigate(world_, id_, may_leave);
    }

    void ring_bell() {
        creature_.gait = Gait::run;
        const MoveResult result = has_bell(world_, fort_) && fort_.wants_bell
                                      ? go_beside(world_, id_, fort_.bell)
                                      : MoveResult::no_way;
        if (result == MoveResult::on_the_way ||
            (result == MoveResult::arrived && !work_for(tuning_.ring_ticks)))
            return;
        duty_.chore = Chore::none;
        fort_.wants_bell = false;
        if (result != MoveResult::arrived) return;
        make_noise(world_, id_, Sound::bell, fort_.bell);
        raise_alarm(world_, fort_);
    }

    bool work_for(int ticks) {
        face(world_, id_, duty_.chore_at);
        return ++duty_.chore_ticks >= ticks;
    }

    void take_on(Chore chore, Tile place, Feeling feeling) {
        const auto has_it = [&](const Duty& other) {
            return other.chore == chore && other.chore_at == place;
        };
        if (duty_.chore != Chore::none || std::ranges::any_of(world_.entities.all<Duty>(), has_it)) return;
        duty_.chore = chore;
        duty_.chore_at = place;
        duty_.chore_ticks = 0;
        emote(world_, id_, feeling);
    }

    [[nodiscard]] bool is_cold(Tile tile) const {
        const Machine* machine = world_.entities.find<Machine>(world_.first_with<Machine>(tile));
        return machine && !machine->switched_on;
    }

    [[nodiscard]] bool is_ajar(Tile tile) const {
        return world_.rules_at(tile).stays_open && world_.board.states[tile] != 0 &&
               !world_.first_with<Creature>(tile);
    }

    void look_for_trouble() {
        const bool stands = world_.entities.get<Walker>(id_).stride_ticks == 0;
        if (stands && (world_.clock.now.number + id_.slot()) % ticks_between_checks != 0) return;
        const Eyes& eyes = world_.entities.get<Eyes>(id_);
        world_.entities.each<Body>([&](EntityId id, const Body& body) {
            if (body.side == creature_.side && !body.found &&
                world_.level.would_spot(eyes, world_.place_of(id)))
                take_on(Chore::examine_body, world_.place_of(id), Feeling::curious);
        });
        for (const Tile tile : fort_.checked) {
            if (is_fixed() && steps_between(tile, station_.round.front().at) > tuning_.post_leash_tiles)
                continue;
            if (!eyes.view.contains(tile) && tile != station_.tower) continue;
            if (is_cold(tile)) take_on(Chore::relight, tile, Feeling::cold_fire);
            if (is_ajar(tile) && world_.level.would_spot(eyes, tile))
                take_on(Chore::shut_door, tile, Feeling::open_door);
        }
    }

    void do_chore() {
        const Tile place = duty_.chore_at;
        const MoveResult result = go_beside(world_, id_, place);
        if (result == MoveResult::on_the_way) return;
        const bool arrived = result == MoveResult::arrived;
        if (arrived && duty_.chore == Chore::relight && is_cold(place) && !work_for(tuning_.relight_ticks))
            return;
        const Chore chore = std::exchange(duty_.chore, Chore::none);
        if (!arrived) {
            raider_.busy_until = world_.clock.now + tuning_.pause_ticks;
        } else if (chore == Chore::relight && is_cold(place)) {
            set_switch(world_, world_.first_with<Machine>(place), true, creature_.side);
        } else if (chore == Chore::shut_door) {
            refresh_door(world_, place);
            rouse(world_, id_, Alertness::suspicious, place);
        } else if (chore == Chore::examine_body) {
            examine(place);
        }
    }

    void examine(Tile place) {
        bool any = false;
        world_.board.entities.each_at(place, [&](EntityId id) {
            if (Body* body = world_.entities.find<Body>(id); body && body->side == creature_.side)
                any = body->found = true;
        });
        rouse(world_, id_, any ? Alertness::searching : Alertness::suspicious, place);
        if (!any) return;
        emote(world_, id_, Feeling::found_body);
        make_noise(world_, id_, Sound::call, at(), place);
        report(place);
    }

    /// Stations are paired off in order, and each pair picks the same places round the trouble.
    void search() {
        creature_.gait = Gait::run;
        const std::int64_t spell = world_.clock.now.number / tuning_.search_ticks;
        Random dice(scramble(std::uint64_t(spell)) + duty_.station / 2);
        const Rect area = Rect::around(fort_.trouble, tuning_.search_tiles).clipped(fort_.bounds());
        if (area.empty()) return keep_round();
        Tile place = dice.tile_in(area);
        for (int attempt = 0; attempt < 8 && !world_.level.passage().is_open(place); ++attempt)
            place = dice.tile_in(area);
        const MoveResult result = go_beside(world_, id_, place);
        if (result == MoveResult::arrived) scan(world_, id_);
        if (result == MoveResult::no_way) raider_.busy_until = Tick{(spell + 1) * tuning_.search_ticks};
    }

    void keep_round() {
        const Stop& stop = station_.round[duty_.stop];
        const MoveResult result = go_to(world_, id_, stop.at);
        if (result == MoveResult::on_the_way) return;
        if (result == MoveResult::no_way) raider_.busy_until = world_.clock.now + tuning_.pause_ticks;
        world_.entities.get<Gaze>(id_).wanted = facing_at(stop);
        if (result == MoveResult::arrived && raider_.wait_ticks == 0 && duty_.stop == 0) check_altar();
        const int pause = station_.watch == Watch::keeper ? tuning_.keeper_pause_ticks : tuning_.pause_ticks;
        if (result == MoveResult::arrived && ++raider_.wait_ticks < pause) return;
        raider_.wait_ticks = 0;
        duty_.stop = (duty_.stop + 1) % std::uint32_t(station_.round.size());
    }

    /// A keeper who has lost the core calls for help to hunt for it, but will not ring and own up.
    void check_altar() {
        if (station_.watch != Watch::keeper || world_.content->has_part(world_.rules_at(fort_.prize).yields))
            return;
        rouse(world_, id_, Alertness::searching, at());
        emote(world_, id_, Feeling::robbed);
        make_noise(world_, id_, Sound::call, at(), at());
    }

    /// A lookout's eyes follow the beam.
    [[nodiscard]] Direction facing_at(const Stop& stop) const {
        const EntityId tower = station_.tower ? world_.first_with<Machine>(*station_.tower) : EntityId{};
        return tower ? Direction((lamp_of(world_, tower).facing_degrees + 22) / 45 % 8) : stop.facing;
    }

    World& world_;
    EntityId id_;
    Duty& duty_;
    Fort& fort_;
    const Station& station_;
    Raider& raider_;
    Creature& creature_;
    const Awareness& awareness_;
    const decltype(Tuning::garrison)& tuning_;
};

} // namespace

bool is_garrison_ground(const World& world, const Fort& fort, Tile tile) {
    if (world.mission) return true;
    return fort.bounds().grown(world.tuning().garrison.leash_tiles).contains(tile) &&
           steps_between(tile, world.side(fort.colony).home) > world.tuning().combat.leash_tiles;
}

void decide_garrisons(World& world) {
    world.entities.each<Duty>([&](EntityId id, Duty& duty) {
        if (world.entities.get<Walker>(id).stepping()) return;
        const bool calm = world.entities.get<Awareness>(id).level == Alertness::unaware;
        if (!calm || world.clock.now >= world.entities.get<Raider>(id).busy_until)
            GuardAi(world, id, duty).think();
    });
}

} // namespace colony
