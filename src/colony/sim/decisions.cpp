#include "colony/sim/decisions.hpp"

#include "colony/sim/knowledge.hpp"
#include "colony/sim/movement.hpp"
#include "colony/sim/settlers.hpp"

namespace colony {
namespace {

constexpr int bed_search_radius = 12;
/// Hunger or thirst this bad wakes a sleeper.
constexpr int desperate_percent = 15;
constexpr int ticks_between_glances = 18;

/// One settler's turn to think.
class Mind {
public:
    Mind(World& world, EntityId id, Settler& settler, Walker& walker)
        : world_(world), content_(*world.content), id_(id), settler_(settler), walker_(walker) {}

    void think() {
        switch (settler_.activity) {
            case Activity::resting: return rest();
            case Activity::strolling: return walker_.route.empty() ? begin_rest() : void();
            case Activity::seeking: return seek();
            case Activity::consuming: return consume();
            case Activity::going_to_bed: return walker_.route.empty() ? fall_asleep() : void();
            case Activity::sleeping: return sleep();
        }
    }

private:
    [[nodiscard]] Tile at() const { return world_.place_of(id_); }
    [[nodiscard]] Gaze& gaze() const { return world_.entities.get<Gaze>(id_); }
    [[nodiscard]] bool knows_way_to(Need need) const { return world_.flow_to(need).at(at()).has_value(); }

    void begin_rest() {
        walker_.route.clear();
        settler_.activity = Activity::resting;
        settler_.wait_ticks = world_.random.between(ticks_per_second / 2, 5 * ticks_per_second / 2);
    }

    void rest() {
        if (--settler_.wait_ticks <= 0) return choose();
        // A slow scan, carrying on the way that the head last turned.
        if (settler_.wait_ticks % ticks_between_glances == 0) {
            gaze().wanted = turned(gaze().facing, gaze().last_turn < 0 ? -1 : 1);
        }
    }

    void choose() {
        const bool water_first = settler_.reserve(Need::water) <= settler_.reserve(Need::food);
        bool in_want = false;
        for (const Need need :
             {water_first ? Need::water : Need::food, water_first ? Need::food : Need::water}) {
            if (!is_urgent(settler_, need, content_)) continue;
            if (knows_way_to(need)) return begin_seeking(need);
            complain(need);
            in_want = true;
        }
        is_urgent(settler_, Need::sleep, content_) ? go_to_bed() : stroll(in_want);
    }

    [[nodiscard]] bool machines_are_dead(Need need) const {
        return std::ranges::any_of(world_.power.circuits, [&](const Circuit& circuit) {
            return circuit.supply == Supply::shed && content_.rules_of(circuit.kind).serves == need;
        });
    }

    void complain(Need need) {
        if (world_.clock.now < settler_.quiet_until) return;
        settler_.quiet_until = world_.clock.now + ticks_per_hour;
        const Feeling lack = need == Need::food ? Feeling::no_food : Feeling::no_water;
        emote(world_, id_, machines_are_dead(need) ? Feeling::no_power : lack);
    }

    /// A settler in want of something that nobody has found roams from here, and not round home.
    void stroll(bool searching) {
        const int by_day = content_.settlers.stroll_radius;
        const int radius = world_.daylight.needs_lamps && !searching ? by_day * 2 / 3 : by_day;
        const Tile centre = searching ? at() : settler_.home;
        const Rect area = Rect::around(centre, radius).clipped(world_.board.size());
        for (int attempt = 0; attempt < 4; ++attempt) {
            const Tile to = world_.random.tile_in(area);
            if (distance_squared(to, centre) > radius * radius || !world_.colony.passage.is_open(to))
                continue;
            if (world_.board.entities.any_at(to)) continue;
            if (!plan_route(world_, id_, to, 2 * steps_between(at(), to) + radius)) continue;
            settler_.activity = Activity::strolling;
            return;
        }
        begin_rest();
    }

    void begin_seeking(Need need) {
        settler_.activity = Activity::seeking;
        settler_.need = need;
        const Feeling want = need == Need::food ? Feeling::hungry : Feeling::thirsty;
        emote(world_, id_, machines_are_dead(need) ? Feeling::no_power : want);
        seek();
    }

    /// The flow map is read afresh at every tile, so a nearer source is used as soon as it is known.
    void seek() {
        const FlowMap& flow = world_.flow_to(settler_.need);
        const std::optional<Flow> here = flow.at(at());
        if (!here) {
            complain(settler_.need);
            return begin_rest();
        }
        const Tile source = world_.board.size().tile_at(std::uint32_t(here->source));
        walker_.route.clear();
        if (here->distance <= diagonal_cost) return begin_consuming(source);

        constexpr std::size_t steps_ahead = 4;
        for (Tile tile = at();
             walker_.route.size() < steps_ahead && flow.at(tile)->distance > diagonal_cost;) {
            const Direction step = flow.downhill(world_.colony.passage, tile).value();
            walker_.route.insert(walker_.route.begin(), step);
            tile = tile + step_of(step);
        }
    }

    void begin_consuming(Tile source) {
        settler_.activity = Activity::consuming;
        settler_.target = source;
        settler_.wait_ticks = content_.rules_of(settler_.need).takes_minutes * ticks_per_minute;
        if (source != at()) gaze().wanted = direction_of(source - at());
    }

    void consume() {
        const KindRules* source = source_at(world_, settler_.target);
        if (!source || source->serves != settler_.need) {
            complain(settler_.need);
            return begin_rest();
        }
        if (--settler_.wait_ticks > 0) return;
        const int full = full_reserve(content_.rules_of(settler_.need));
        int& reserve = settler_.reserve(settler_.need);
        reserve = std::min(full, reserve + full * source->fills_percent / 100);
        const bool ate = settler_.need == Need::food;
        emote(world_, id_,
              source->machine ? (ate ? Feeling::ate_gunk : Feeling::drank_pure)
                              : (ate ? Feeling::ate_wild : Feeling::drank_wild));
        begin_rest();
    }

    [[nodiscard]] bool is_free(const Bed& bed, Tile place) const {
        const Settler* owner = world_.entities.find<Settler>(bed.claimed_by);
        const bool in_use =
            owner && (owner->activity == Activity::going_to_bed || owner->activity == Activity::sleeping);
        return !in_use || owner->target != place;
    }

    [[nodiscard]] EntityId nearest_free_bed() const {
        EntityId nearest;
        for (const Tile tile : Rect::around(settler_.home, bed_search_radius).clipped(world_.board.size())) {
            const EntityId bed = world_.first_with<Bed>(tile);
            if (!bed || !is_free(world_.entities.get<Bed>(bed), tile)) continue;
            if (!nearest || distance_squared(tile, at()) < distance_squared(world_.place_of(nearest), at())) {
                nearest = bed;
            }
        }
        return nearest;
    }

    void go_to_bed() {
        emote(world_, id_, Feeling::sleepy);
        const EntityId bed = nearest_free_bed();
        settler_.target = bed ? world_.place_of(bed) : at();
        if (!bed ||
            !plan_route(world_, id_, settler_.target, 3 * steps_between(at(), settler_.target) + 20)) {
            return fall_asleep();
        }
        world_.entities.get<Bed>(bed).claimed_by = id_;
        settler_.activity = Activity::going_to_bed;
    }

    void fall_asleep() {
        settler_.activity = Activity::sleeping;
        settler_.target = at();
        world_.entities.get<Eyes>(id_).open = false;
    }

    [[nodiscard]] bool is_desperate_for(Need need) const {
        return percent_met(settler_, need, content_) < desperate_percent && knows_way_to(need);
    }

    void sleep() {
        const NeedRules& rules = content_.rules_of(Need::sleep);
        int& reserve = settler_.reserve(Need::sleep);
        // The extra tick makes up for the one that passes.
        reserve += std::max(1, full_reserve(rules) / (rules.takes_minutes * ticks_per_minute)) + 1;
        if (reserve < full_reserve(rules) && !is_desperate_for(Need::food) && !is_desperate_for(Need::water))
            return;
        reserve = std::min(reserve, full_reserve(rules));
        world_.entities.get<Eyes>(id_).open = true;
        emote(world_, id_, Feeling::waking);
        begin_rest();
    }

    World& world_;
    const Content& content_;
    EntityId id_;
    Settler& settler_;
    Walker& walker_;
};

} // namespace

void decide_settlers(World& world) {
    world.entities.each<Settler>([&](EntityId id, Settler& settler) {
        Walker& walker = world.entities.get<Walker>(id);
        if (!walker.stepping()) Mind(world, id, settler, walker).think();
    });
}

} // namespace colony
