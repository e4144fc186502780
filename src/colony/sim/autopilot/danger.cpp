#include "colony/sim/autopilot/danger.hpp"

#include "colony/sim/economy/machines.hpp"

namespace colony::pilot {
namespace {

/// How far along its path a walking sentry is followed, and the ticks that each tile takes it.
constexpr int steps_ahead = 7;
constexpr int ticks_a_step = 7;
/// Until one who stands may have turned round, or walked on.
constexpr int ticks_to_turn = 45;

int eighths_apart(Direction one, Direction other) {
    const int eighths = (int(one) - int(other)) & 7;
    return std::min(eighths, 8 - eighths);
}

} // namespace

Danger::Danger(const Outlook& outlook, const Hand& thief)
    : outlook_(outlook),
      thief_(thief),
      area_(outlook.fort->grown(8).clipped(outlook.map.memory.size())),
      glow_(outlook.content.has_part(thief.settler->carried) ? outlook.content.stealth.part_light : Rgb{}),
      light_(area_.size()),
      seen_in_(area_.size(), never),
      lasting_risk_(area_.size()),
      by_path_(area_.size()) {
    for (const Tile at : outlook.map.found_lamps) {
        const MachineKind& kind = *outlook.content.rules_of(outlook.map.memory[at].object).machine;
        if (kind.beam_degrees == 0) add_light(lamp_of(kind, at, {}));
    }
    weigh_ground();
    // A beam will have moved by the time that anyone has crossed it.
    constexpr int swept_degrees = 70;
    for (Lamp beam : outlook.beams) {
        beam.arc_degrees += swept_degrees;
        add_light(beam);
    }
    for (const Foe& foe : outlook.foes) add_foe(foe);
    for (const Foe& foe : outlook.unseen) add_foe(foe);
}

int Danger::range_in(Tile tile, Rgb more_light) const {
    if (outlook_.map.opacity[tile] && !outlook_.content.kinds[outlook_.map.memory[tile].object].opens)
        return 0;
    const Rgb lamps = area_.contains(tile) ? light_[local(tile)] : Rgb{};
    const Band band = band_of(level_of(outlook_.sky_on(tile) + lamps + glow_ + more_light));
    return std::max(
        1, outlook_.spotting_range(band, outlook_.content.rules_of(outlook_.map.memory[tile].feature).cover,
                                   thief_.exposure_percent));
}

int Danger::range_at(Tile tile) const {
    return range_in(tile, {});
}

bool Danger::is_path(Tile tile) const {
    const Stack stack = outlook_.map.memory[tile];
    const std::optional<Piece> ground = outlook_.content.rules_of(stack.ground).piece;
    return outlook_.fort->contains(tile) && (ground == Piece::path || ground == Piece::floor);
}

bool Danger::is_haven(Tile tile) const {
    const int range = range_at(tile);
    if (range == 0) return true;
    const int darkest = outlook_.spotting_range(band_of(level_of(outlook_.sky_on(tile) + glow_)), false,
                                                thief_.exposure_percent);
    return seen_in(tile) == never && range <= std::max(1, darkest) && !is_path(tile) &&
           outlook_.map.memory[tile].object == KindId::none;
}

bool Danger::is_refuge(Tile tile) const {
    return is_haven(tile) && !(area_.contains(tile) && by_path_[local(tile)]);
}

void Danger::mark_wayside(Tile path) {
    const Lamp lantern{path, outlook_.content.stealth.lantern_light,
                       outlook_.content.tuning.garrison.lantern_radius};
    see(outlook_.map.opacity, {path, lantern.radius}).for_each_tile([&](Tile tile) {
        if (!area_.contains(tile) || by_path_[local(tile)]) return;
        const int range = range_in(tile, lantern.light_at(tile));
        if (range > 0 && (steps_between(tile, path) <= 1 || distance_squared(tile, path) <= range * range))
            by_path_.set(local(tile), true);
    });
}

void Danger::weigh_ground() {
    constexpr int guarded_tiles = 4;
    for (const Tile tile : *outlook_.fort) {
        if (is_path(tile)) mark_wayside(tile);
    }
    for (const Tile tile : outlook_.fort->grown(2).clipped(area_)) {
        const int range = range_at(tile);
        lasting_risk_[local(tile)] +=
            range * range / 6 + (is_path(tile) ? 2 : 0) + (by_path_[local(tile)] ? 2 : 0);
        // Someone always stands at a tower and at a gate.
        const std::optional<Piece> piece = outlook_.content.rules_of(outlook_.map.memory[tile].object).piece;
        if (piece != Piece::tower && piece != Piece::gatepost) continue;
        see(outlook_.map.opacity, {tile, guarded_tiles + 1}).for_each_tile([&](Tile near) {
            if (area_.contains(near)) lasting_risk_[local(near)] += piece == Piece::tower ? 12 : 20;
        });
    }
}

void Danger::add_light(const Lamp& lamp) {
    if (!area_.contains(lamp.at)) return;
    lamp.reach(outlook_.map.opacity).for_each_tile([&](Tile tile) {
        if (area_.contains(tile)) light_[local(tile)] = light_[local(tile)] + lamp.light_at(tile);
    });
}

void Danger::watch_from(Tile at, const Foe& foe, std::optional<Direction> facing, int spread, int ticks) {
    const Content& content = outlook_.content;
    const Lamp flame = foe.level >= Alertness::searching
                           ? Lamp{at, content.settlers.torch_light, content.settlers.torch_radius}
                           : Lamp{at, content.stealth.lantern_light, content.tuning.garrison.lantern_radius};
    const int farthest = outlook_.spotting_range(Band::lit, false, thief_.exposure_percent);
    see(outlook_.map.opacity, {at, std::max(2, farthest)}).for_each_tile([&](Tile tile) {
        if (!area_.contains(tile) || seen_in_[local(tile)] <= ticks) return;
        const bool beside = steps_between(tile, at) <= 1;
        if (facing && tile != at && !(beside && foe.level != Alertness::unaware)) {
            const auto faces_it = [&](int turn) {
                return beside ? eighths_apart(direction_of(tile - at), turned(*facing, turn)) <= 1
                              : outlook_.cone(turned(*facing, turn)).contains(tile - at);
            };
            if (!faces_it(-spread) && !faces_it(0) && !faces_it(spread)) return;
        }
        const int range = range_in(tile, foe.has_flame ? flame.light_at(tile) : Rgb{});
        if (range > 0 && (beside || distance_squared(tile, at) <= range * range))
            seen_in_[local(tile)] = ticks;
    });
}

void Danger::add_foe(const Foe& foe) {
    if (!area_.contains(foe.at)) return;
    if (!foe.moving) {
        watch_from(foe.at, foe, foe.facing, 0, 0);
        watch_from(foe.at, foe, foe.facing, 1, 2 * ticks_a_step);
        // Only those with a lantern have a round to go on with.
        if (foe.has_flame || !foe.seen || foe.level != Alertness::unaware)
            watch_from(foe.at, foe, std::nullopt, 0, ticks_to_turn);
        return;
    }
    // It is taken to go on along every path ahead of it or, off the paths, straight on.
    struct Step {
        Tile at;
        Direction heading;
        int count;
    };
    std::vector<Step> steps{{foe.at, foe.facing, 0}};
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Step step = steps[i];
        watch_from(step.at, foe, step.heading, step.count == 0 ? 0 : 1, step.count * ticks_a_step);
        if (step.count == steps_ahead) continue;
        for (const int turn : {0, 1, -1, 2, -2}) {
            const Direction way = turned(step.heading, turn);
            const Tile next = step.at + step_of(way);
            const bool goes_there = is_path(step.at) ? area_.contains(next) && is_path(next) : turn == 0;
            if (!goes_there || !outlook_.map.passage.can_step(step.at, way) ||
                steps_between(next, foe.at) < (step.count + 2) / 2 + (step.count > 0 ? 1 : 0))
                continue;
            if (std::ranges::count(steps, next, &Step::at) == 0) steps.push_back({next, way, step.count + 1});
        }
    }
}

} // namespace colony::pilot
