#include "colony/sim/autopilot/plans.hpp"
#include "colony/sim/economy/forecast.hpp"

namespace colony::pilot {
namespace {

constexpr int step_ticks = 30 * ticks_per_minute;
/// The order in which machines are kept on when the batteries cannot carry them all.
constexpr std::array by_importance{Role::searchlight, Role::lamp, Role::beacon, Role::purifier,
                                   Role::replicator};

/// How far the store will sink between now and the middle of the next morning.
Energy needed_until_morning(const Power& grid, const Outlook& outlook) {
    const TimeOfDay now = outlook.clock.time();
    const int left = ticks_until_morning(now, outlook.content.day);
    Energy sunk = 0;
    Energy deepest = 0;
    for (int ahead = 0; ahead < left;) {
        const int ticks = step_ticks - (now + ahead).ticks % step_ticks;
        const Prospects& prospects = outlook.prospects;
        sunk -= forecast_watts(grid, outlook.content, now + (ahead + ticks - step_ticks / 2),
                               ahead < prospects.holds_ticks ? prospects.spell : prospects.usual) *
                ticks;
        deepest = std::max(deepest, sunk);
        ahead += ticks;
    }
    return deepest;
}

/// A beam shows more than a lamp for its power, so it should be the later of the two to go out.
void put_searchlights_first(Turn& turn) {
    const Outlook& outlook = turn.outlook;
    const std::vector<Circuit>& circuits = outlook.power.circuits;
    const auto first_of = [&](Role role) {
        return std::ranges::find(circuits, role,
                                 [&](const Circuit& c) { return role_of(outlook.content.rules_of(c.kind)); });
    };
    const auto beam = first_of(Role::searchlight);
    const auto lamp = first_of(Role::lamp);
    if (beam != circuits.end() && lamp < beam && outlook.power.installed[std::size_t(beam->kind)] > 0)
        turn.commands.emplace_back(MovePriority{beam->kind, int(lamp - beam)});
}

} // namespace

std::optional<Role> grid_lacks(const Outlook& outlook, std::optional<KindId> extra) {
    const Content& content = outlook.content;
    Power grid{.circuits = outlook.power.circuits};
    if (extra) ++grid.installed[std::size_t(*extra)];
    Energy capacity = 0;
    for (const Asset& asset : outlook.assets) {
        const std::optional<MachineKind>& machine = content.rules_of(asset.kind).machine;
        if (!machine) continue;
        ++grid.installed[std::size_t(asset.kind)];
        capacity += watt_hours(machine->stores_watt_hours);
    }
    Energy by_night = watt_hours(content.factions.front().steals_watt_hours);
    Energy by_day = 0;
    for (int ticks = step_ticks / 2; ticks < ticks_per_day; ticks += step_ticks) {
        const Energy net = forecast_watts(grid, content, {ticks}, outlook.prospects.usual) * step_ticks;
        (net < 0 ? by_night : by_day) += std::abs(net);
    }
    if (by_day < by_night) return Role::panel;
    return capacity < by_night ? std::optional(Role::battery) : std::nullopt;
}

void ration(Turn& turn) {
    put_searchlights_first(turn);
    const Outlook& outlook = turn.outlook;
    const DayRules& day = outlook.content.day;
    const bool on_batteries =
        outlook.is_between(day.sunset + -ticks_per_hour, day.sunrise + 2 * ticks_per_hour);
    const Energy reserve = watt_hours(outlook.content.factions.front().steals_watt_hours) / 2;

    Power grid{.circuits = outlook.power.circuits};
    for (const Asset& asset : outlook.assets) {
        if (asset.machine && std::ranges::count(by_importance, asset.role) == 0)
            ++grid.installed[std::size_t(asset.kind)];
    }
    // Once the beacon is begun, light for the work is worth more than secrecy.
    const bool blacks_out = outlook.is_hidden && outlook.count_of(Role::beacon) == 0;
    bool room = true;
    for (const Role role : by_importance) {
        for (const Asset& asset : outlook.assets) {
            if (asset.role != role || !asset.machine) continue;
            if (blacks_out && (role == Role::lamp || role == Role::searchlight)) {
                if (asset.machine->switched_on) turn.commands.emplace_back(Switch{asset.at, false});
                continue;
            }
            ++grid.installed[std::size_t(asset.kind)];
            // It takes more to switch on than to stay on, or the lights would flap.
            const Energy margin = asset.machine->switched_on ? reserve : 2 * reserve;
            const Energy needed = on_batteries && room ? needed_until_morning(grid, outlook) : 0;
            room = room && (needed == 0 || needed + margin <= outlook.power.ledger.stored);
            if (room != asset.machine->switched_on) turn.commands.emplace_back(Switch{asset.at, room});
        }
    }
}

} // namespace colony::pilot
