#include "colony/sim/campaign/script.hpp"

#include "colony/sim/campaign/clauses.hpp"
#include "colony/sim/campaign/effects.hpp"
#include "colony/sim/campaign/people.hpp"
#include "colony/sim/creatures/settlers.hpp"

namespace colony {
namespace {

void note_conduct(const World& world, Mission& mission) {
    const Tally& tally = world.side(first_side).journal.tally;
    mission.did_harm |= tally.taken_down + tally.enemies_killed > 0;
    for (const EntityId id : world.entities.owners<Raider>()) {
        const Awareness& awareness = world.entities.get<Awareness>(id);
        mission.did_harm |= world.entities.get<Creature>(id).hurt_by == first_side;
        mission.was_seen |=
            awareness.level == Alertness::alert && world.settler_of(first_side, awareness.target);
    }
    // One who lay there from the start did not fall.
    for (const Body& body : world.entities.all<Body>())
        mission.someone_fell |= body.settler && body.since > Tick{};
}

/// There is no camp to change in, so gear is put on where it is found.
void wear_what_is_found(World& world) {
    for (Settler& settler : world.entities.all<Settler>()) {
        world.content->each_item([&](Item item) {
            if (!world.content->rules_of(item).gear || settler.carried[item] == 0 || settler.wears(item))
                return;
            --settler.carried[item];
            ++world.side(first_side).stores.spent[item];
            settler.gear = std::uint16_t(settler.gear | 1U << unsigned(item));
        });
    }
}

/// A checkpoint with a guard about to pounce would be a trap.
bool is_safe(const World& world) {
    return std::ranges::none_of(world.entities.owners<Raider>(), [&](EntityId id) {
        const Awareness& awareness = world.entities.get<Awareness>(id);
        const Fort* fort = world.fort_of(first_side);
        const bool passes_by =
            fort && std::ranges::any_of(world.entities.owners<Settler>(), [&](EntityId ours) {
                return world.entities.get<Walker>(id).stride_ticks > 0 &&
                       world.entities.get<Eyes>(id).view.contains(world.place_of(ours)) &&
                       steps_between(world.place_of(id), world.place_of(ours)) <=
                           world.tuning().garrison.lantern_radius + 2;
            });
        return awareness.level >= Alertness::searching || awareness.glimpsed || passes_by ||
               (fort && awareness.level != Alertness::unaware);
    });
}

void end(World& world, Outcome outcome) {
    Side& colony = world.side(first_side);
    colony.outcome = outcome;
    colony.journal.record(
        {world.clock.now, outcome == Outcome::won ? EventKind::won : EventKind::lost, colony.home});
    world.mission->ended = world.clock.now;
}

} // namespace

bool run_script(World& world) {
    Mission& mission = *world.mission;
    if (mission.ended) return false;
    note_conduct(world, mission);
    wear_what_is_found(world);
    bool acted = false;
    for (Step& step : mission.steps) {
        if (step.done || !mission.failure.empty() || !is_due(world, step)) continue;
        step.done = world.clock.now;
        for (const Effect& effect : step.effects) carry_out(world, step, effect);
        acted |= !step.effects.empty();
        mission.wants_checkpoint |= step.checkpoint;
        mission.failure = step.failure;
    }
    const EntityId hero_id = person_numbered(world, mission.hero);
    Settler* hero = world.entities.find<Settler>(hero_id);
    if ((!hero || world.entities.get<Creature>(hero_id).health <= 0) && mission.failure.empty())
        mission.failure = name_of(Settler{.number = mission.hero}, *world.content) + " is down.";
    const auto is_wanting = [](const Step& step) {
        return step.is_objective() && !step.optional && !step.done;
    };
    if (!mission.failure.empty()) {
        end(world, Outcome::lost);
    } else if (std::ranges::none_of(mission.steps, is_wanting)) {
        end(world, Outcome::won);
    } else if (mission.wants_checkpoint && is_safe(world)) {
        mission.wants_checkpoint = false;
        mission.checkpoint = world.clock.now;
        fill_pockets(*hero, mission.pockets);
    }
    return acted;
}

bool is_in_reach(const Mission& mission, Medal medal) {
    if (std::ranges::count(mission.medals, medal) == 0) return false;
    switch (medal) {
        case Medal::unseen: return !mission.was_seen;
        case Medal::harmless: return !mission.did_harm;
        case Medal::unbowed: return !mission.someone_fell;
        case Medal::thorough: break;
    }
    return !mission.ended || std::ranges::all_of(mission.steps, [](const Step& step) {
        return !step.is_objective() || step.done;
    });
}

std::vector<Medal> medals_won(const World& world) {
    std::vector<Medal> won;
    if (world.side(first_side).outcome != Outcome::won) return won;
    std::ranges::copy_if(world.mission->medals, std::back_inserter(won),
                         [&](Medal medal) { return is_in_reach(*world.mission, medal); });
    return won;
}

void require_sound_script(const World& world) {
    const Mission& mission = *world.mission;
    const Content& content = *world.content;
    const auto is_sound_clause = [&](const Clause& clause) {
        const auto number = std::size_t(clause.number);
        if (clause.check == Check::after || clause.check == Check::before)
            return number < mission.steps.size();
        return clause.check != Check::holding || number < content.items.size();
    };
    const auto is_sound_effect = [&](const Effect& effect) {
        const auto number = std::size_t(effect.number);
        const std::optional<FactionId> faction = content.rules_of(effect.species).faction;
        switch (effect.act) {
            case Act::take: return number < content.items.size();
            case Act::place: return number > 0 && number < content.kinds.size();
            case Act::send: return faction.has_value();
            case Act::post:
                return faction && !world.forts.empty() && number < world.forts.front().stations.size();
            case Act::weather: return number < weather_names.size();
            default: return true;
        }
    };
    const auto is_sound_step = [&](const Step& step) {
        return std::ranges::all_of(step.clauses, is_sound_clause) &&
               std::ranges::all_of(step.effects, is_sound_effect);
    };
    if (world.colony_count() != 1 || !is_plain_name(mission.campaign) || !is_plain_name(mission.name) ||
        mission.clock_percent < 0 || mission.clock_percent > 100 || mission.steps.size() > Step::limit ||
        mission.ended.has_value() == (world.side(first_side).outcome == Outcome::running) ||
        mission.ended.value_or(Tick{}) < Tick{} || !std::ranges::all_of(mission.steps, is_sound_step))
        throw Error("its mission names something that is not there");
}

} // namespace colony
