#include "colony/sim/autopilot/plans.hpp"

namespace colony::pilot {
namespace {

bool is_day_for_errands(const Outlook& outlook) {
    const DayRules& day = outlook.content.day;
    return outlook.is_between(day.sunrise, day.sunset + -2 * ticks_per_hour);
}

bool is_watched(const Outlook& outlook, Tile tile) {
    return outlook.fort && outlook.fort->grown(outlook.content.settlers.sight_radius).contains(tile);
}

/// Some unseen ground where the ruin may be. The hour picks among it, so ground that is cut off is not tried
/// for ever.
std::optional<Tile> place_to_look(const Outlook& outlook, Tile lead) {
    const auto hour = std::uint64_t(outlook.clock.now.number / ticks_per_hour);
    std::optional<Tile> best;
    for (const Tile tile :
         Rect::around(lead, outlook.content.tuning.ruins.lead_tiles).clipped(outlook.map.memory.size())) {
        if (!outlook.map.fog.known()[tile] && !is_watched(outlook, tile) &&
            (!best || tile_noise(tile, hour) > tile_noise(*best, hour)))
            best = tile;
    }
    return outlook.map.fog.known()[lead] || is_watched(outlook, lead) ? best : lead;
}

/// With no bearing to go by, it tries any unseen ground where a ruin could be.
std::optional<Tile> blank_on_map(const Outlook& outlook) {
    constexpr int attempts = 20;
    const auto& tuning = outlook.content.tuning.ruins;
    Random dice(std::uint64_t(outlook.clock.now.number));
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Tile tile =
            dice.tile_in(Rect::around(outlook.home, tuning.farthest).clipped(outlook.map.memory.size()));
        if (!outlook.map.fog.known()[tile] && !is_watched(outlook, tile) &&
            steps_between(tile, outlook.home) >= tuning.nearest)
            return tile;
    }
    return std::nullopt;
}

} // namespace

void rescue(Turn& turn) {
    Outlook& outlook = turn.outlook;
    for (const Casualty& casualty : outlook.casualties) {
        const auto fetches = [&](const Hand& hand) { return hand.job && hand.job->target == casualty.id; };
        const auto threatens = [&](const Foe& foe) {
            return steps_between(foe.at, casualty.at) <= outlook.tuning.danger_tiles;
        };
        if (outlook.is_near_fort(casualty.at) || std::ranges::any_of(outlook.hands, fetches) ||
            std::ranges::any_of(outlook.foes, threatens))
            continue;
        const bool is_near = steps_between(casualty.at, outlook.home) <= outlook.tuning.chase_tiles;
        const auto can_go = [&](const Hand& hand) {
            return hand.is_free() || (is_near && hand.calm && hand.does(Task::guard));
        };
        if (!is_near && !is_day_for_errands(outlook)) continue;
        if (Hand* hand = outlook.nearest_hand(casualty.at, can_go))
            turn.order(*hand, {.task = Task::carry, .at = casualty.at});
    }
}

void explore(Turn& turn) {
    Outlook& outlook = turn.outlook;
    const auto is_afield = [&](Tile tile) {
        return steps_between(tile, outlook.home) > outlook.tuning.chase_tiles;
    };
    if (!is_day_for_errands(outlook)) {
        for (Hand& hand : outlook.hands) {
            if (!hand.ordered && hand.is_free() && is_afield(hand.at) && !hand.settler->sneaking)
                turn.order(hand, {.at = outlook.home});
        }
        return;
    }
    const auto scouts = [&](const Hand& hand) { return hand.does(Task::move) && is_afield(hand.job->at); };
    if (std::ranges::count_if(outlook.hands, scouts) >= outlook.tuning.most_scouts) return;
    std::vector<Tile> leads = outlook.leads;
    std::ranges::stable_sort(leads, {}, [&](Tile lead) { return distance_squared(lead, outlook.home); });
    for (const Tile lead : leads) {
        const auto follows = [&](const Hand& hand) {
            return scouts(hand) &&
                   steps_between(hand.job->at, lead) <= outlook.content.tuning.ruins.lead_tiles;
        };
        if (std::ranges::any_of(outlook.hands, follows)) continue;
        const std::optional<Tile> place = place_to_look(outlook, lead);
        Hand* hand = outlook.nearest_hand(
            lead, [&](const Hand& one) { return one.is_free() && one.is_fit_to_go(outlook.content); });
        if (place && hand) return turn.order(*hand, {.at = *place});
    }
    if (outlook.ruins_left <= std::ssize(leads)) return;
    Hand* hand = outlook.nearest_hand(
        outlook.home, [&](const Hand& one) { return one.is_free() && one.is_fit_to_go(outlook.content); });
    if (const std::optional<Tile> place = hand ? blank_on_map(outlook) : std::nullopt)
        turn.order(*hand, {.at = *place});
}

} // namespace colony::pilot
