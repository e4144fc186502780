#include "colony/sim/autopilot/plans.hpp"

namespace colony::pilot {
namespace {

/// A party that has fewer than this goes home to mend.
constexpr std::ptrdiff_t smallest_party = 3;
/// Nobody goes on while someone is farther behind than this.
constexpr int close_order_tiles = 5;

void order_all(Turn& turn, const std::vector<Hand*>& party, Order order, auto&& is_at_it) {
    for (Hand* hand : party) {
        hand->ordered = true;
        if (!is_at_it(*hand)) order.settlers.push_back(hand->id);
    }
    if (!order.settlers.empty()) turn.commands.emplace_back(std::move(order));
}

void send_all(Turn& turn, const std::vector<Hand*>& party, Tile to) {
    order_all(turn, party, {.at = to}, [&](const Hand& hand) {
        return steps_between(hand.does(Task::move) ? hand.job->at : hand.at, to) <= 2 &&
               !hand.does(Task::attack);
    });
}

/// The one that most are on already, and then the nearest.
const Foe* target_for(const Outlook& outlook, const std::vector<Hand*>& party, Tile middle) {
    constexpr int engages_tiles = 6;
    const auto rank = [&](const Foe& foe) {
        return std::pair(
            -std::ranges::count_if(
                party, [&](const Hand* hand) { return hand->job && hand->job->target == foe.id; }),
            distance_squared(foe.at, middle));
    };
    const Foe* best = nullptr;
    for (const Foe& foe : outlook.foes) {
        if (!foe.timid && steps_between(foe.at, middle) <= engages_tiles &&
            (!best || rank(foe) < rank(*best)))
            best = &foe;
    }
    return best;
}

} // namespace

void storm(Turn& turn) {
    Outlook& outlook = turn.outlook;
    if (!outlook.part || steps_between(*outlook.part, outlook.home) <= outlook.tuning.chase_tiles) return;
    const Content& content = outlook.content;
    const auto is_out = [&](const Hand& hand) {
        return outlook.is_near_fort(hand.does(Task::move) ? hand.job->at : hand.at) ||
               outlook.is_near_fort(hand.at);
    };
    const bool is_under_way = std::ranges::any_of(outlook.hands, is_out);
    std::vector<Hand*> party;
    Hand* bearer = nullptr;
    for (Hand& hand : outlook.hands) {
        if (content.has_part(hand.settler->carried)) {
            bearer = &hand;
        } else if (is_under_way ? is_out(hand)
                                : hand.health_percent >= content.tuning.autopilot.gathers_above_percent) {
            party.push_back(&hand);
        }
    }
    if (bearer) {
        bearer->ordered = true;
        if (!bearer->does(Task::move) || steps_between(bearer->job->at, outlook.home) > 2)
            turn.order(*bearer, {.at = outlook.home});
    }
    if (party.empty()) return;
    const bool is_whole = party.size() == outlook.hands.size() && !outlook.raid;
    if (!bearer && (std::ssize(party) < smallest_party || !(is_under_way || is_whole)))
        return is_under_way ? send_all(turn, party, outlook.home) : void();

    std::ranges::stable_sort(party, {},
                             [&](const Hand* hand) { return distance_squared(hand->at, *outlook.part); });
    const Tile middle = party[party.size() / 2]->at;
    if (const Foe* foe = target_for(outlook, party, bearer ? bearer->at : party.front()->at)) {
        return order_all(turn, party, {.task = Task::attack, .at = foe->at},
                         [&](const Hand& hand) { return hand.job && hand.job->target == foe->id; });
    }
    if (bearer) return send_all(turn, party, outlook.is_near_fort(bearer->at) ? bearer->at : outlook.home);
    if (outlook.is_near_fort(middle) &&
        steps_between(party.front()->at, party.back()->at) > 2 * close_order_tiles)
        return send_all(turn, party, middle);
    const bool on_altar = content.has_part(content.rules_of(outlook.map.memory[*outlook.part].object).yields);
    if (steps_between(party.front()->at, *outlook.part) <= close_order_tiles &&
        (on_altar || outlook.map.fog.visible()[*outlook.part])) {
        const Task task = on_altar ? Task::gather : Task::haul;
        order_all(turn, {party.front()}, {.task = task, .at = *outlook.part},
                  [&](const Hand& hand) { return hand.does(task); });
        party.erase(party.begin());
    }
    send_all(turn, party, *outlook.part);
}

} // namespace colony::pilot
