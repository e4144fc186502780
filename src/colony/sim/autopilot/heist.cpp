#include "colony/sim/autopilot/plans.hpp"

#include "colony/sim/autopilot/danger.hpp"
#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/creatures/settlers.hpp"

namespace colony::pilot {
namespace {

/// A thief goes on only where they will be gone this long before they could be seen.
constexpr int margin_ticks = 14;

class Heist {
public:
    Heist(Turn& turn, Hand& thief)
        : turn_(turn), outlook_(turn.outlook), thief_(thief), danger_(turn.outlook, thief) {}

    void go_on(bool is_leaving) {
        thief_.ordered = true;
        if (is_hunted() && !outlook_.content.has_part(thief_.settler->carried))
            return turn_.order(thief_, {.at = outlook_.home});
        const Tile goal = is_leaving ? outlook_.home : *outlook_.part;
        if (!is_leaving && take_down()) return;
        if (!is_leaving && steps_between(thief_.at, goal) <= 1)
            return danger_.seen_in(thief_.at) > 3 * margin_ticks ? take_part() : find_haven();
        const std::vector<Tile> route = route_to(goal);
        if (peek(route) || advance(route)) return;
        if (thief_.does(Task::peek) && danger_.seen_in(thief_.at) == Danger::never) return;
        danger_.is_refuge(thief_.at) ? move_to(thief_.at) : find_haven();
    }

private:
    [[nodiscard]] int step_ticks() const {
        const Content& content = outlook_.content;
        const int ticks = content.rules_of(content.settlers.species).stride_ticks[std::size_t(Gait::sneak)] *
                          gear_of(*thief_.settler, content).sneak_ticks_percent / 100;
        return is_burdened(*thief_.settler, content) ? ticks * content.tuning.kit.burden_percent / 100
                                                     : ticks;
    }

    [[nodiscard]] bool is_hunted() const {
        return thief_.just_hurt || std::ranges::any_of(outlook_.foes, [&](const Foe& foe) {
                   return foe.level == Alertness::alert && steps_between(foe.at, thief_.at) <= 8;
               });
    }

    void move_to(Tile tile) {
        const bool is_going =
            thief_.does(Task::move)
                ? thief_.job->at == tile
                : thief_.at == tile && !thief_.job && thief_.settler->wait_ticks > 2 * ticks_between_turns;
        if (!is_going) turn_.order(thief_, {.at = tile, .sneak = true});
    }

    void take_part() {
        const bool on_altar = outlook_.content.has_part(
            outlook_.content.rules_of(outlook_.map.memory[*outlook_.part].object).yields);
        const Task task = on_altar ? Task::gather : Task::haul;
        if (!thief_.does(task) && (on_altar || outlook_.map.fog.visible()[*outlook_.part]))
            turn_.order(thief_, {.task = task, .at = *outlook_.part, .sneak = true});
    }

    /// Only a guard whose back is right there, and who stands in the way of the part.
    bool take_down() {
        for (const Foe& foe : outlook_.foes) {
            const bool has_back_turned =
                steps_between(foe.at, thief_.at) == 1 && danger_.seen_in(thief_.at) > 0;
            if (!foe.open_to_takedown || !has_back_turned || steps_between(foe.at, *outlook_.part) > 3)
                continue;
            if (!thief_.does(Task::attack))
                turn_.order(thief_, {.task = Task::attack, .at = foe.at, .sneak = true});
            return true;
        }
        return false;
    }

    [[nodiscard]] bool is_door(Tile tile) const {
        return outlook_.content.kinds[outlook_.map.memory[tile].object].opens;
    }

    /// Nobody goes through a shut door without a look first.
    bool peek(const std::vector<Tile>& route) {
        for (std::size_t i = 0; i < std::min<std::size_t>(route.size(), 3); ++i) {
            if (!is_door(route[i]) || !outlook_.map.opacity[route[i]]) continue;
            const bool is_through =
                thief_.does(Task::move) &&
                std::find(route.begin() + std::ptrdiff_t(i), route.end(), thief_.job->at) != route.end();
            if (is_through || danger_.seen_in(thief_.at) < Danger::never) return false;
            if (thief_.does(Task::peek)) return thief_.job->progress == 0;
            turn_.order(thief_, {.task = Task::peek, .at = route[i], .sneak = true});
            return true;
        }
        return false;
    }

    [[nodiscard]] Toll toll_at(Tile tile) const {
        if (!outlook_.map.fog.known()[tile]) return {straight_cost / 2};
        if (!outlook_.map.passage.is_open(tile)) return Toll::blocked();
        int tiles = danger_.lasting_risk(tile);
        // A door cannot be shut with the part in both arms.
        if (is_door(tile)) tiles += is_burdened(*thief_.settler, outlook_.content) ? 15 : 4;
        return {PathCost(tiles) * straight_cost};
    }

    /// Without the goal itself.
    [[nodiscard]] std::vector<Tile> route_to(Tile goal) const {
        constexpr int patience = 20'000;
        const auto tolls = [&](Tile tile) { return tile == goal ? Toll{0, true} : toll_at(tile); };
        std::vector<Direction> steps;
        TollPathFinder().find(outlook_.map.memory.size(), std::cref(tolls), thief_.at, goal, steps, patience);
        std::vector<Tile> route;
        for (Tile at = thief_.at; route.size() + 1 < steps.size();)
            route.push_back(at = at + step_of(steps[route.size()]));
        return route;
    }

    /// An order takes the shortest way, so it is given only as far as the route runs straight.
    void follow(const std::vector<Tile>& route, std::size_t last) {
        std::size_t end = 0;
        while (end < last && route[end + 1] - route[end] == route[0] - thief_.at && !is_door(route[end + 1]))
            ++end;
        const bool is_on_it =
            thief_.does(Task::move) && std::find(route.begin(), route.begin() + std::ptrdiff_t(end) + 1,
                                                 thief_.job->at) != route.begin() + std::ptrdiff_t(end) + 1;
        if (!is_on_it || (steps_between(thief_.job->at, thief_.at) <= 1 && thief_.job->at != route[end]))
            move_to(route[end]);
    }

    /// Goes on if the route is safe as far as a haven, or to its end.
    bool advance(const std::vector<Tile>& route) {
        constexpr std::size_t farthest = 14;
        std::optional<std::size_t> last;
        for (std::size_t i = 0; i < route.size() && !(last && i >= farthest); ++i) {
            const int leaves_at = int(i + 2) * step_ticks() + margin_ticks;
            // Nothing is known of where a sentry will be so long from now.
            if (danger_.seen_in(route[i]) < Danger::never && danger_.seen_in(route[i]) < leaves_at) break;
            if (danger_.is_refuge(route[i]) ||
                (i + 1 == route.size() && danger_.seen_in(route[i]) == Danger::never))
                last = i;
        }
        if (last) follow(route, *last);
        return last.has_value();
    }

    /// The way that is seen least, to the haven that is nearest by it.
    void find_haven() {
        struct Node {
            Tile at;
            int steps;
            int cost;
            std::size_t from;
        };
        constexpr int most_steps = 10;
        constexpr int worth_of_refuge = 30;
        std::optional<std::size_t> haven;
        std::vector<Node> done;
        std::vector<Node> open{{thief_.at, 0, 0, 0}};
        while (!open.empty()) {
            const auto cheapest = std::ranges::min_element(open, {}, &Node::cost);
            const Node node = *cheapest;
            open.erase(cheapest);
            if (std::ranges::count(done, node.at, &Node::at) > 0) continue;
            done.push_back(node);
            if (!haven && danger_.is_haven(node.at)) haven = done.size() - 1;
            if (danger_.is_refuge(node.at)) {
                if (node.cost <= done[*haven].cost + worth_of_refuge) haven = done.size() - 1;
                break;
            }
            for (int way = 0; way < 8 && node.steps < most_steps; ++way) {
                const Tile next = node.at + step_of(Direction(way));
                if (!outlook_.map.passage.can_step(node.at, Direction(way))) continue;
                const int spare = danger_.seen_in(next) - (node.steps + 2) * step_ticks();
                open.push_back({next, node.steps + 1,
                                node.cost + (way % 2 == 0 ? 2 : 3) + (spare < 0 ? 12 - spare / 2 : 0),
                                done.size() - 1});
            }
        }
        if (!haven) return;
        if (*haven == 0) return move_to(thief_.at);
        std::vector<Tile> route;
        for (std::size_t i = *haven; i != 0; i = done[i].from) route.insert(route.begin(), done[i].at);
        follow(route, route.size() - 1);
    }

    Turn& turn_;
    Outlook& outlook_;
    Hand& thief_;
    Danger danger_;
};

std::optional<Item> boots_in(const Content& content) {
    std::optional<Item> boots;
    content.each_item([&](Item item) {
        if (const std::optional<Gear>& gear = content.rules_of(item).gear;
            gear && gear->sneak_ticks_percent < 100)
            boots = item;
    });
    return boots;
}

/// Whether a settler's food, water and sleep will all stay above some level for so long.
bool can_last(const Hand& hand, const Content& content, int ticks) {
    const auto lasts = [&](Need need, int percent) {
        return hand.settler->reserve(need) - ticks > full_reserve(content.rules_of(need)) * percent / 100;
    };
    const int desperate = content.tuning.needs.desperate_percent;
    return lasts(Need::food, desperate) && lasts(Need::water, desperate) && lasts(Need::sleep, 0);
}

void set_out(Turn& turn) {
    Outlook& outlook = turn.outlook;
    const Content& content = outlook.content;
    const DayRules& day = content.day;
    if (!outlook.is_between(day.sunset, day.sunset + 5 * ticks_per_hour) || outlook.is_in_alarm ||
        outlook.raid)
        return;
    // A thief who is slower than a sentry is soon caught, so the ruins are searched for boots first.
    const std::optional<Item> boots = boots_in(content);
    const auto wears_boots = [&](const Hand& hand) { return boots && hand.settler->wears(*boots); };
    const bool has_boots =
        boots && (outlook.stock[*boots] > 0 || std::ranges::any_of(outlook.hands, wears_boots));
    if (!has_boots && !(outlook.ruins_left == 0 && outlook.wrecks().empty())) return;
    Hand* best = nullptr;
    const auto rank = [&](const Hand& hand) { return std::pair(!wears_boots(hand), hand.exposure_percent); };
    for (Hand& hand : outlook.hands) {
        const bool is_ready = hand.calm && hand.health_percent == 100 && !hand.settler->carried.any() &&
                              !hand.settler->burden &&
                              steps_between(hand.at, outlook.home) <= content.tuning.combat.leash_tiles &&
                              can_last(hand, content, 7 * ticks_per_hour);
        if (is_ready && (!best || rank(hand) < rank(*best))) best = &hand;
    }
    if (!best) return;
    if (has_boots && !wears_boots(*best)) {
        const auto wearer = std::ranges::find_if(outlook.hands, wears_boots);
        if (outlook.stock[*boots] == 0 &&
            steps_between(wearer->at, outlook.home) > content.tuning.combat.leash_tiles)
            return;
        if (outlook.stock[*boots] == 0) turn.commands.emplace_back(Equip{wearer->id, *boots, false});
        turn.commands.emplace_back(Equip{best->id, *boots});
    }
    turn.order(*best, {.at = best->at, .sneak = true});
}

} // namespace

void steal(Turn& turn) {
    Outlook& outlook = turn.outlook;
    if (!outlook.fort) return;
    const Content& content = outlook.content;
    const auto thief = std::ranges::find_if(outlook.hands, [&](const Hand& hand) {
        return hand.settler->sneaking || content.has_part(hand.settler->carried);
    });
    if (thief == outlook.hands.end())
        return outlook.part && steps_between(*outlook.part, outlook.home) > content.tuning.work.tidying_radius
                   ? set_out(turn)
                   : void();
    const bool has_part = content.has_part(thief->settler->carried);
    const bool is_late = !outlook.is_between(content.day.sunset, content.day.sunrise + -2 * ticks_per_hour) ||
                         !can_last(*thief, content, ticks_per_hour);
    const bool is_leaving = has_part || is_late || outlook.is_in_alarm || !outlook.part;
    const bool is_clear = !outlook.fort->grown(content.settlers.sight_radius).contains(thief->at) ||
                          steps_between(thief->at, outlook.home) <= content.tuning.work.tidying_radius;
    if (!is_leaving || !is_clear) return Heist(turn, *thief).go_on(is_leaving);
    thief->ordered = true;
    // Whoever is dismissed brings home what they carry.
    if (thief->settler->sneaking) has_part ? turn.dismiss(*thief) : turn.order(*thief, {.at = outlook.home});
}

} // namespace colony::pilot
