#include "colony/sim/autopilot/plans.hpp"
#include "colony/sim/creatures/settlers.hpp"

namespace colony::pilot {
namespace {

struct Wish {
    Role role{};
    Tile near;
    bool vital = true; ///< Worth a trip to the raiders' camp.
};

bool batteries_are_lit(const Outlook& outlook) {
    const Tile battery = outlook.place_of(Role::battery);
    return std::ranges::any_of(outlook.assets, [&](const Asset& asset) {
        return asset.role == Role::lamp &&
               steps_between(asset.at, battery) <= outlook.tuning.battery_lamp_tiles;
    });
}

/// The most pressing thing that is neither built nor planned.
std::optional<Wish> next_wish(const Outlook& outlook) {
    const Tile home = outlook.home;
    const auto beside_its_like = [&](Role role) { return Wish{role, outlook.place_of(role)}; };
    const auto on_the_front = [&](Role role, int eighths, int tiles) {
        return Wish{role, home + step_of(turned(outlook.front(), eighths)) * tiles, false};
    };
    if (const std::optional<Role> lack = grid_lacks(outlook, {})) return beside_its_like(*lack);
    for (const Role role : {Role::purifier, Role::replicator}) {
        if (outlook.count_of(role) == 0) return Wish{role, home};
    }
    if (!batteries_are_lit(outlook)) return Wish{Role::lamp, outlook.place_of(Role::battery) + Tile{1, 1}};
    const auto is_wounded = [](const Hand& hand) { return hand.settler->wound_ticks > 0; };
    if (outlook.count_of(Role::infirmary) == 0 && outlook.kind_for(Role::infirmary) &&
        std::ranges::any_of(outlook.hands, is_wounded))
        return on_the_front(Role::infirmary, 4, 6);
    if (outlook.count_of(Role::beacon) == 0) {
        // One searchlight is enough. A brighter colony draws more raiders than a second would show.
        if (outlook.count_of(Role::searchlight) == 0 && outlook.clock.night() <= 2 && !outlook.fort)
            return on_the_front(Role::searchlight, 0, 5);
        if (const std::optional<Role> lack = grid_lacks(outlook, outlook.kind_for(Role::beacon)))
            return beside_its_like(*lack);
        if (outlook.fort ? outlook.content.has_part(outlook.stock)
                         : outlook.clock.day() >= outlook.tuning.beacon_day)
            return Wish{Role::beacon, on_the_front(Role::beacon, 4, 2).near};
    }
    if (outlook.count_of(Role::bed) < std::ssize(outlook.hands))
        return Wish{Role::bed, outlook.place_of(Role::bed), false};
    return std::nullopt;
}

/// In stock or in someone's pack, less what the sites still need.
int spare_salvage(const Outlook& outlook) {
    const Content& content = outlook.content;
    int spare = content.salvage_in(outlook.stock);
    for (const Hand& hand : outlook.hands) spare += content.salvage_in(hand.settler->carried);
    for (const Asset& asset : outlook.assets) {
        if (asset.site)
            spare -= content.salvage_in(content.rules_of(asset.kind).cost.beyond(asset.site->delivered));
    }
    return spare;
}

void mark_site(Turn& turn, KindId kind, Tile near) {
    const Outlook& outlook = turn.outlook;
    const auto is_site = [](const Asset& asset) { return asset.site != nullptr; };
    if (std::ranges::count_if(outlook.assets, is_site) >= outlook.tuning.most_sites) return;
    if (const std::optional<Tile> at = outlook.ground_near(near, outlook.content.kinds[kind].blocks_movement))
        turn.commands.emplace_back(Build{*at, kind, outlook.front()});
}

/// Unwatched wrecks are gathered by day. A watched one is sneaked up on by night, and only out of need.
void gather_salvage(Turn& turn, bool in_need) {
    Outlook& outlook = turn.outlook;
    const Content& content = outlook.content;
    const bool by_day = outlook.is_between(content.day.sunrise, content.day.sunset + -2 * ticks_per_hour);
    const bool at_dusk = outlook.is_between(content.day.sunset, content.day.sunset + 3 * ticks_per_hour);
    const auto gatherers =
        std::ranges::count_if(outlook.hands, [](const Hand& hand) { return hand.does(Task::gather); });
    if (by_day ? gatherers >= outlook.tuning.most_gatherers : !at_dusk || !in_need || gatherers > 0) return;
    const auto is_fit = [&](const Hand& hand) { return hand.is_fit_to_go(content); };
    const auto can_go = [&](const Hand& hand) {
        if (by_day) return hand.is_free() && is_fit(hand);
        const bool rested = percent_met(*hand.settler, Need::sleep, content) >= 50;
        return (hand.is_free() || (hand.does(Task::guard) && hand.calm)) && is_fit(hand) && rested;
    };
    if (std::ranges::none_of(outlook.hands, can_go)) return;

    const std::vector<Tile> wrecks = outlook.wrecks();
    for (const Tile wreck : wrecks) {
        const auto is_bait = [&](Tile other) {
            return !outlook.fort && steps_between(other, wreck) <= outlook.tuning.watched_tiles &&
                   content.fuel_in(content.rules_of(outlook.map.memory[other].object).yields) > 0;
        };
        const auto goes_there = [&](const Hand& hand) { return hand.job && hand.job->at == wreck; };
        const bool watched = std::ranges::any_of(wrecks, is_bait);
        if (!by_day && !watched) return;
        if ((by_day && watched) || std::ranges::any_of(outlook.hands, goes_there)) continue;
        if (Hand* hand = outlook.nearest_hand(wreck, can_go))
            turn.order(*hand, {.task = Task::gather, .at = wreck, .sneak = watched});
        return;
    }
}

} // namespace

void develop(Turn& turn) {
    const Outlook& outlook = turn.outlook;
    const std::optional<Wish> wish = next_wish(outlook);
    const KindId kind = wish ? outlook.kind_for(wish->role).value_or(KindId::none) : KindId::none;
    const int spare = spare_salvage(outlook);
    const bool affordable =
        outlook.content.salvage_in(outlook.content.rules_of(kind).cost) <= std::max(0, spare);
    if (kind != KindId::none && affordable) mark_site(turn, kind, wish->near);
    gather_salvage(turn, spare < 0 || (kind != KindId::none && wish->vital && !affordable));
}

} // namespace colony::pilot
