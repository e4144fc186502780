#include "colony/files/campaign/script_tables.hpp"

#include "colony/files/content/rows.hpp"
#include "gloam/import/tiled/map.hpp"

namespace colony {
namespace {

constexpr std::size_t most_in_a_list = 32;

/// Calls `visit(value)` for a key's value, or for each of its list. A list of numbers is one place.
void each_value(const TomlTable& table, std::string_view key, auto&& visit) {
    const std::optional<TomlValue> value = table.find(key);
    if (!value) return;
    const std::vector<TomlValue> values = value->one_or_more();
    if (values.size() > most_in_a_list)
        value->fail(fmt::format("is past the limit of {} values", most_in_a_list));
    if (!values.empty() && values.front().is_number()) return visit(*value);
    for (const TomlValue& one : values) visit(one);
}

Clause read_clause(Check check, const TomlValue& value, const MissionPlan& plan) {
    switch (check) {
        case Check::after:
        case Check::before: return {check, int(read_step_name(value, plan.mission))};
        case Check::seconds: return {check, value.integer(0, 36'000)};
        case Check::time:
            if (plan.mission.clock_percent == 0) value.fail("can never come, since clock_percent is 0");
            return {check, plan.time.until(value.time())};
        case Check::in:
        case Check::dark:
        case Check::gone:
        case Check::cleared: return {check, 0, read_area(value, plan.land)};
        case Check::holding: return {check, int(read_row<Item>(value, plan.content->items))};
        case Check::power_below: return {check, value.integer(1, 100)};
        default: return {check, value.boolean() ? 1 : 0};
    }
}

void read_when(const TomlTable& table, const MissionPlan& plan, Step& step) {
    if (const auto who = table.find("who")) step.who = read_person(*who, plan);
    for (std::size_t check = 0; check < check_names.size(); ++check) {
        each_value(table, check_names[check], [&](const TomlValue& value) {
            step.clauses.push_back(read_clause(Check(check), value, plan));
        });
    }
}

void read_send(const TomlTable& table, const MissionPlan& plan, Step& step) {
    const auto species = read_row<Species>(table["creature"], plan.content->creatures);
    const CreatureKind& kind = plan.content->rules_of(species);
    if (!kind.faction || !kind.raids())
        table["creature"].fail("must be one that steals, besieges or hunts; post a guard instead");
    const std::optional<TomlValue> count = table.find("count");
    step.effects.insert(step.effects.end(), std::size_t(count ? count->integer(1, 12) : 1),
                        {Act::send, 0, species, read_area(table["at"], plan.land)});
}

void read_post(const TomlValue& value, std::span<const std::string> guard_names, MissionPlan& plan,
               Step& step) {
    const std::string name = tiled::lower_case(value.text());
    if (std::ranges::count(guard_names, name) == 0)
        value.fail(fmt::format("names \"{}\", and the map has no raider with that name", value.text()));
    for (std::size_t i = 0; i < guard_names.size(); ++i) {
        if (guard_names[i] != name) continue;
        plan.guards[i].comes_later = true;
        step.effects.push_back({Act::post, int(i), plan.guards[i].species});
    }
}

void read_effect(Act act, const TomlValue& value, std::span<const std::string> guard_names, MissionPlan& plan,
                 Step& step) {
    const auto add = [&](auto number, Area area = {}) {
        step.effects.push_back({act, int(number), {}, area});
    };
    switch (act) {
        case Act::take: return add(read_row<Item>(value, plan.content->items));
        case Act::place: {
            const KindId kind = read_kind(value.table()["kind"], *plan.content);
            return add(kind, read_area(value.table()["at"], plan.land));
        }
        case Act::send: return read_send(value.table(), plan, step);
        case Act::post: return read_post(value, guard_names, plan, step);
        case Act::weather: return add(value.choice<Weather>(weather_names));
        case Act::wake:
        case Act::follow: return add(read_person(value, plan));
        default: return add(0, read_area(value, plan.land));
    }
}

/// An objective is marked where it asks for something to happen, unless it says otherwise.
std::optional<Tile> read_mark(const TomlTable& table, const Step& step, const Landscape& land) {
    if (const auto mark = table.unless_off("mark")) return read_area(*mark, land).middle();
    if (table.find("mark")) return std::nullopt;
    for (const Clause& clause : step.clauses) {
        if (clause.check == Check::in || clause.check == Check::dark || clause.check == Check::gone)
            return clause.area.middle();
    }
    return std::nullopt;
}

void read_step(const TomlTable& table, std::span<const std::string> guard_names, MissionPlan& plan,
               Step& step) {
    step.who = plan.mission.hero;
    if (const auto when = step.is_objective() ? table["when"] : table.find("when"))
        read_when(when->table(), plan, step);
    for (std::size_t act = 0; act < act_names.size(); ++act) {
        each_value(table, act_names[act],
                   [&](const TomlValue& value) { read_effect(Act(act), value, guard_names, plan, step); });
    }
    step.lines = read_paragraphs(table.find("say"));
    step.checkpoint = table.flag("checkpoint");
    step.pauses = table.flag("pause");
    if (step.is_objective()) {
        step.tip = table.text_or_empty("tip");
        step.optional = table.flag("optional");
        step.mark = read_mark(table, step, plan.land);
    } else {
        step.failure = table.text_or_empty("lose");
    }
}

/// Steps that wait for each other would leave a player stuck, with nothing to say why.
void refuse_circles(std::span<const TomlValue> values, const std::vector<Step>& steps) {
    std::vector<bool> can_come(steps.size());
    for (std::size_t round = 0; round < steps.size(); ++round) {
        for (std::size_t i = 0; i < steps.size(); ++i) {
            can_come[i] = std::ranges::all_of(steps[i].clauses, [&](const Clause& clause) {
                return clause.check != Check::after || can_come[std::size_t(clause.number)];
            });
        }
    }
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (!can_come[i])
            values[i].table()["when"].fail("can never hold, since its \"after\" leads round in a circle");
    }
}

} // namespace

void read_steps(const TomlTable& root, std::span<const std::string> guard_names, MissionPlan& plan) {
    std::vector<Step>& steps = plan.mission.steps;
    std::vector<TomlValue> values = root["objective"].list(1);
    const std::size_t objectives = values.size();
    std::ranges::copy(root.list_or_empty("trigger"), std::back_inserter(values));
    // Names come first, since a step may wait for a later one.
    for (const TomlValue& value : values) {
        if (steps.size() == Step::limit)
            value.fail(fmt::format("is past the limit of {} in all", Step::limit));
        const TomlTable table = value.table();
        const bool is_objective = steps.size() < objectives;
        const std::optional<TomlValue> name = is_objective ? table["name"] : table.find("name");
        Step step{name ? read_plain_name(*name) : "", is_objective ? table["text"].text() : ""};
        if (name && find_named<std::size_t>(steps, step.name))
            name->fail(fmt::format("\"{}\" is defined twice", step.name));
        steps.push_back(std::move(step));
    }
    for (std::size_t i = 0; i < steps.size(); ++i) read_step(values[i].table(), guard_names, plan, steps[i]);
    refuse_circles(values, steps);
    if (std::ranges::all_of(std::span(steps).first(objectives), &Step::optional))
        values.front().fail("needs at least one that is not optional");
}

} // namespace colony
