#include "colony/sim/ai/needs.hpp"

#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/movement/navigation.hpp"
#include "colony/sim/perception/knowledge.hpp"

namespace colony {
namespace {

bool is_free(const World& world, const Bed& bed, Tile place) {
    const Settler* owner = world.entities.find<Settler>(bed.claimed_by);
    const bool in_use =
        owner && (owner->activity == Activity::going_to_bed || owner->activity == Activity::sleeping);
    return !in_use || owner->target != place;
}

} // namespace

bool NeedsOf::begin(bool only_if_desperate) {
    const bool water_first = settler_.reserve(Need::water) <= settler_.reserve(Need::food);
    for (const Need need : {water_first ? Need::water : Need::food, water_first ? Need::food : Need::water}) {
        if (!is_urgent(settler_, need, content_) || (only_if_desperate && !is_desperate_for(need))) continue;
        if (!knows_way_to(need)) {
            complain(need);
            continue;
        }
        settler_.activity = Activity::seeking;
        settler_.need = need;
        const Feeling want = need == Need::food ? Feeling::hungry : Feeling::thirsty;
        emote(world_, id_, machines_are_dead(need) ? Feeling::no_power : want);
        return seek();
    }
    if (only_if_desperate ? settler_.reserve(Need::sleep) > 0 : !is_urgent(settler_, Need::sleep, content_))
        return false;
    go_to_bed();
    return true;
}

bool NeedsOf::carry_on() {
    switch (settler_.activity) {
        case Activity::seeking: return seek();
        case Activity::consuming: return consume();
        case Activity::going_to_bed:
            if (world_.entities.get<Walker>(id_).route.empty()) fall_asleep();
            return true;
        case Activity::sleeping: return sleep();
        default: return false;
    }
}

bool NeedsOf::in_want() const {
    const auto lacks = [&](Need need) { return is_urgent(settler_, need, content_) && !knows_way_to(need); };
    return lacks(Need::food) || lacks(Need::water);
}

bool NeedsOf::is_desperate_for(Need need) const {
    return percent_met(settler_, need, content_) < content_.tuning.needs.desperate_percent &&
           knows_way_to(need);
}

bool NeedsOf::machines_are_dead(Need need) const {
    return std::ranges::any_of(side_.power.circuits, [&](const Circuit& circuit) {
        return circuit.supply == Supply::shed && content_.rules_of(circuit.kind).serves == need;
    });
}

void NeedsOf::complain(Need need) {
    if (world_.clock.now < settler_.quiet_until) return;
    settler_.quiet_until = world_.clock.now + ticks_per_hour;
    const Feeling lack = need == Need::food ? Feeling::no_food : Feeling::no_water;
    emote(world_, id_, machines_are_dead(need) ? Feeling::no_power : lack);
}

/// The flow map is read afresh at every tile, so a nearer source is used as soon as it is known.
bool NeedsOf::seek() {
    const FlowMap& flow = side_.flow_to(settler_.need);
    const std::optional<Flow> here = flow.at(at());
    std::vector<Direction>& route = world_.entities.get<Walker>(id_).route;
    route.clear();
    if (!here) {
        complain(settler_.need);
        return false;
    }
    if (here->distance <= diagonal_cost) {
        begin_consuming(settler_.need, world_.board.size().tile_at(std::uint32_t(here->source)));
        return true;
    }
    constexpr std::size_t steps_ahead = 4;
    for (Tile tile = at(); route.size() < steps_ahead && flow.at(tile)->distance > diagonal_cost;) {
        const std::optional<Direction> step = flow.downhill(side_.map.passage, tile);
        if (!step) break; // A source has gone this tick, and the map is not repaired yet.
        route.insert(route.begin(), *step);
        tile = tile + step_of(*step);
    }
    return true;
}

void NeedsOf::begin_consuming(Need need, Tile source) {
    settler_.activity = Activity::consuming;
    settler_.need = need;
    settler_.target = source;
    settler_.wait_ticks = content_.rules_of(need).takes_minutes * ticks_per_minute;
    face(world_, id_, source);
}

bool NeedsOf::consume() {
    const KindRules* source = source_at(world_, side_, settler_.target);
    if (!source || source->serves != settler_.need) {
        complain(settler_.need);
        return false;
    }
    if (--settler_.wait_ticks > 0) return true;
    const int full = full_reserve(content_.rules_of(settler_.need));
    int& reserve = settler_.reserve(settler_.need);
    reserve = std::min(full, reserve + full * source->fills_percent / 100);
    const bool ate = settler_.need == Need::food;
    emote(world_, id_,
          source->machine ? (ate ? Feeling::ate_gunk : Feeling::drank_pure)
                          : (ate ? Feeling::ate_wild : Feeling::drank_wild));
    return false;
}

EntityId NeedsOf::nearest_free_bed() const {
    const auto rank = [&](EntityId bed) {
        return std::pair(distance_squared(world_.place_of(bed), at()), bed);
    };
    EntityId nearest;
    world_.each_within<Bed>(
        Rect::around(settler_.home, content_.tuning.needs.bed_radius), [&](EntityId id, const Bed& bed) {
            if (!side_.may_use(world_.board.owners[world_.place_of(id)])) return;
            if (is_free(world_, bed, world_.place_of(id)) && (!nearest || rank(id) < rank(nearest)))
                nearest = id;
        });
    return nearest;
}

void NeedsOf::go_to_bed() {
    emote(world_, id_, Feeling::sleepy);
    const EntityId bed = nearest_free_bed();
    settler_.target = bed ? world_.place_of(bed) : at();
    if (!bed || !plan_route(world_, id_, settler_.target, 3 * steps_between(at(), settler_.target) + 20))
        return fall_asleep();
    world_.entities.get<Bed>(bed).claimed_by = id_;
    settler_.activity = Activity::going_to_bed;
}

void NeedsOf::fall_asleep() {
    halt(world_, id_);
    settler_.activity = Activity::sleeping;
    settler_.target = at();
    world_.entities.get<Eyes>(id_).open = false;
}

bool NeedsOf::sleep() {
    const NeedRules& rules = content_.rules_of(Need::sleep);
    const bool in_bed = world_.rules_at(at()).serves == Need::sleep;
    const int ground_sleep_percent = content_.tuning.needs.ground_sleep_percent;
    const bool restless =
        !in_bed && world_.clock.now.number * ground_sleep_percent % 100 >= ground_sleep_percent;
    int& reserve = settler_.reserve(Need::sleep);
    // The extra tick makes up for the one that passes.
    reserve +=
        1 + (restless ? 0 : std::max(1, full_reserve(rules) / (rules.takes_minutes * ticks_per_minute)));
    if (reserve < full_reserve(rules) && !is_desperate_for(Need::food) && !is_desperate_for(Need::water))
        return true;
    reserve = std::min(reserve, full_reserve(rules));
    world_.entities.get<Eyes>(id_).open = true;
    emote(world_, id_, Feeling::waking);
    return false;
}

} // namespace colony
