#include "colony/files/campaign/script_tables.hpp"

#include <cmath>

#include "colony/files/content/rows.hpp"

namespace colony {
namespace {

constexpr std::pair<std::string_view, Task> orders[] = {
    {"go", Task::move},       {"guard", Task::guard}, {"gather", Task::gather}, {"haul", Task::haul},
    {"attack", Task::attack}, {"douse", Task::douse}, {"carry", Task::carry},   {"put_down", Task::put_down}};

/// Returns how many things the table says to do.
int read_verbs(const TomlTable& table, const MissionPlan& plan, Move& move) {
    static constexpr std::array<std::string_view, missile_names.size()> missiles{"stone", "water", "flare"};
    int verbs = 0;
    const auto verb = [&](std::string_view key, Move::Kind kind) {
        const std::optional<TomlValue> value = table.find(key);
        if (value) move.kind = kind;
        verbs += value ? 1 : 0;
        return value;
    };
    const auto aim_at = [&](const TomlValue& place) { move.at = read_area(place, plan.land).middle(); };
    for (const auto& [key, task] : orders) {
        const auto place = verb(key, Move::Kind::order);
        if (!place) continue;
        move.task = task;
        aim_at(*place);
    }
    if (const auto missile = verb("throw", Move::Kind::toss)) {
        move.missile = missile->choice<Missile>(missiles);
        aim_at(table["at"]);
    }
    if (const auto kind = verb("build", Move::Kind::build)) {
        move.building = read_kind(*kind, *plan.content);
        aim_at(table["at"]);
    }
    if (const auto place = verb("switch_on", Move::Kind::switch_on)) aim_at(*place);
    if (const auto place = verb("switch_off", Move::Kind::switch_off)) aim_at(*place);
    if (const auto beckons = verb("beckon", Move::Kind::beckon); beckons && !beckons->boolean())
        beckons->fail("must be true");
    if (const auto step = verb("until", Move::Kind::until)) move.step = read_step_name(*step, plan.mission);
    return verbs;
}

Move read_move(const TomlValue& value, const MissionPlan& plan) {
    static constexpr std::array<std::string_view, neighbours.size()> compass{
        "east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east"};
    const TomlTable table = value.table();
    Move move{.where = value.where(), .who = plan.mission.hero};
    if (read_verbs(table, plan, move) != 1)
        value.fail(
            "must each do one thing: go, guard, gather, haul, attack, douse, carry, put_down, throw, build, "
            "switch_on, switch_off, beckon or until");
    if (const auto who = table.find("who")) move.who = read_person(*who, plan);
    if (const auto wait = table.find("wait"))
        move.wait_ticks = int(std::lround(wait->number(0, 600) * ticks_per_second));
    if (const auto facing = table.find("facing")) move.facing = facing->choice<Direction>(compass);
    move.sneak = !table.flag("run");
    move.waits_for_it = !table.flag("meanwhile");
    return move;
}

} // namespace

void read_solutions(const TomlTable& root, MissionPlan& plan) {
    for (const TomlValue& value : root.list_or_empty("solution")) {
        Solution& solution = plan.solutions.emplace_back(Solution{value.table().text_or_empty("name")});
        for (const TomlValue& move : value.table()["moves"].list(1))
            solution.moves.push_back(read_move(move, plan));
    }
}

} // namespace colony
