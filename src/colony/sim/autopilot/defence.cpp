#include "colony/sim/autopilot/plans.hpp"

namespace colony::pilot {
namespace {

bool is_in_camp(const Outlook& outlook, Tile tile) {
    return steps_between(tile, outlook.home) <= outlook.tuning.chase_tiles;
}

bool is_fit(const Outlook& outlook, const Hand& hand) {
    return hand.health_percent > outlook.tuning.fights_above_percent && is_in_camp(outlook, hand.at);
}

/// The raider that all should set upon: one that fights before one that steals, and then the nearest.
const Foe* chief_foe(const Outlook& outlook) {
    const auto rank = [&](const Foe& foe) {
        const auto attacks_it = [&](const Hand& hand) { return hand.job && hand.job->target == foe.id; };
        return std::tuple(foe.timid, -std::ranges::count_if(outlook.hands, attacks_it),
                          distance_squared(foe.at, outlook.home));
    };
    const Foe* chief = nullptr;
    for (const Foe& foe : outlook.foes) {
        if (steps_between(foe.at, outlook.home) <= outlook.tuning.defended_tiles &&
            (!chief || rank(foe) < rank(*chief)))
            chief = &foe;
    }
    return chief;
}

bool is_attacking_someone_in_sight(const Outlook& outlook, const Hand& hand, bool even_if_timid) {
    return hand.does(Task::attack) && std::ranges::any_of(outlook.foes, [&](const Foe& foe) {
               return foe.id == hand.job->target && (even_if_timid || !foe.timid);
           });
}

void keep_out_of_harm(Turn& turn, Hand& hand) {
    const Outlook& outlook = turn.outlook;
    if (!is_in_camp(outlook, hand.at)) {
        if (hand.just_hurt && !hand.does(Task::move)) return turn.order(hand, {.at = outlook.home});
        if (hand.does(Task::attack)) turn.dismiss(hand);
        return;
    }
    if (hand.health_percent > outlook.tuning.fights_above_percent || hand.does(Task::move)) return;
    for (const Foe& foe : outlook.foes) {
        if (foe.timid || steps_between(foe.at, hand.at) > outlook.tuning.danger_tiles) continue;
        const Tile away =
            outlook.home + step_of(direction_of(outlook.home - foe.at)) * outlook.tuning.retreat_tiles;
        if (const std::optional<Tile> refuge = outlook.ground_near(away, false))
            turn.order(hand, {.at = *refuge});
        return;
    }
}

/// Two watch the batteries, one from each side. The rest stand close together and face the front.
Order post_for(const Outlook& outlook, const Hand& hand, Direction front) {
    const int number = int(hand.settler->number % 6);
    if (number % 3 == 0) {
        const Direction facing = number == 0 ? Direction::east : Direction::north;
        return {.task = Task::guard,
                .at = outlook.place_of(Role::battery) - step_of(facing) * 2,
                .facing = facing};
    }
    constexpr std::array fan{0, 0, 1, 0, -1, 4};
    const Direction facing = turned(front, fan[std::size_t(number)]);
    return {.task = Task::guard, .at = outlook.home + step_of(facing) * 3, .facing = facing};
}

} // namespace

void fight(Turn& turn) {
    Outlook& outlook = turn.outlook;
    for (Hand& hand : outlook.hands) {
        if (!hand.ordered) keep_out_of_harm(turn, hand);
    }
    const Foe* foe = chief_foe(outlook);
    if (!foe) return;
    if (foe->timid) {
        const auto is_on_it = [&](const Hand& hand) {
            return is_attacking_someone_in_sight(outlook, hand, true);
        };
        const auto can_go = [&](const Hand& hand) { return is_fit(outlook, hand) && !hand.is_asleep(); };
        if (std::ranges::any_of(outlook.hands, is_on_it)) return;
        if (Hand* hand = outlook.nearest_hand(foe->at, can_go))
            turn.order(*hand, {.task = Task::attack, .at = foe->at});
        return;
    }
    Order charge{.task = Task::attack, .at = foe->at};
    for (Hand& hand : outlook.hands) {
        if (hand.ordered || !is_fit(outlook, hand) || is_attacking_someone_in_sight(outlook, hand, false))
            continue;
        hand.ordered = true;
        charge.settlers.push_back(hand.id);
    }
    if (!charge.settlers.empty()) turn.commands.emplace_back(std::move(charge));
}

void answer_alarms(Turn& turn) {
    Outlook& outlook = turn.outlook;
    const auto can_go = [&](const Hand& hand) { return is_fit(outlook, hand) && !hand.does(Task::attack); };
    for (auto event = outlook.log.rbegin(); event != outlook.log.rend(); ++event) {
        if (outlook.clock.now - event->when >= ticks_between_turns) return;
        if (event->what != EventKind::draining && event->what != EventKind::under_attack) continue;
        const std::optional<Tile> place = outlook.ground_near(event->at, false);
        Hand* hand = outlook.nearest_hand(event->at, can_go);
        if (hand && place) turn.order(*hand, {.at = *place});
    }
}

void keep_watch(Turn& turn) {
    Outlook& outlook = turn.outlook;
    const DayRules& day = outlook.content.day;
    if (!outlook.is_between(day.sunset + ticks_per_hour / 2, day.sunrise)) {
        Dismiss relief;
        for (const Hand& hand : outlook.hands) {
            if (!hand.ordered && hand.does(Task::guard)) relief.settlers.push_back(hand.id);
        }
        if (!relief.settlers.empty()) turn.commands.emplace_back(std::move(relief));
        return;
    }
    Hand* hand = outlook.nearest_hand(
        outlook.home, [&](const Hand& one) { return one.is_free() && is_in_camp(outlook, one.at); });
    if (!hand) return;
    const Direction front = outlook.front();
    Order post = post_for(outlook, *hand, front);
    if (const std::optional<Tile> at = outlook.ground_near(post.at, false)) {
        post.at = *at;
        turn.order(*hand, post);
    }
    int eighths = 0;
    for (const Asset& asset : outlook.assets) {
        if (asset.role != Role::searchlight || !asset.machine) continue;
        const Direction aim = turned(front, eighths++);
        if (asset.machine->aim != aim) turn.commands.emplace_back(Aim{asset.at, aim});
    }
}

} // namespace colony::pilot
