#include "colony/app/cli/reports.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "colony/present/text/describe.hpp"
#include "colony/sim/campaign/script.hpp"
#include "colony/sim/mission/objectives.hpp"
#include "colony/sim/mission/score.hpp"
#include "colony/sim/raids/search.hpp"

namespace colony {
namespace {

using OrderedJson = nlohmann::ordered_json;

void print(std::ostream& out, const OrderedJson& json) {
    out << json.dump(2, ' ', false, OrderedJson::error_handler_t::replace) << '\n';
}

void print_rows(std::ostream& out, Size size, auto&& value_at) {
    fmt::memory_buffer row;
    for (int y = 0; y < size.height; ++y) {
        row.clear();
        for (int x = 0; x < size.width; ++x) {
            fmt::format_to(fmt::appender(row), "{}{}", value_at(Tile{x, y}), x + 1 < size.width ? ' ' : '\n');
        }
        out.write(row.data(), std::streamsize(row.size()));
    }
}

OrderedJson fort_summary(const World& world, const Side& side) {
    const Fort* fort = world.fort_of(side.id);
    if (!fort || !side.threat) return nullptr;
    const Tally& tally = side.journal.tally;
    const auto tick_or_null = [](std::optional<Tick> tick) {
        return tick ? OrderedJson(tick->number) : OrderedJson();
    };
    return {{"prize", {fort->prize.x, fort->prize.y}},
            {"part_home_tick", tick_or_null(tally.part_home)},
            {"part_unseen", tally.part_unseen},
            {"alarms", tally.alarms},
            {"search_percent", search_percent(world, *side.threat)},
            {"found_tick", tick_or_null(side.threat->found)},
            {"raids", side.threat->raids}};
}

OrderedJson summary_of(const World& world, const Side& side) {
    const Content& content = *world.content;
    OrderedJson power;
    Ledger::fields(side.power.ledger, [&](const char* name, Energy energy) { power[name] = energy; });
    OrderedJson stock = OrderedJson::object();
    content.each_item([&](Item item) { stock[content.rules_of(item).name] = side.stores.stock[item]; });
    OrderedJson objectives = OrderedJson::object();
    for (const Objective& objective : content.objectives)
        objectives[objective.name] = progress_of(side, objective, content).percent();
    if (world.mission) {
        objectives.clear();
        for (const Step& step : world.mission->steps) {
            if (step.is_objective()) objectives[step.name] = step.done ? 100 : 0;
        }
    }
    return {{"outcome", outcome_names[std::size_t(side.outcome)]},
            {"settlers", count_settlers(world, side.id)},
            {"beacon_percent", Progress{side.journal.beacon_ticks, beacon_goal_ticks(content)}.percent()},
            {"home", {side.home.x, side.home.y}},
            {"power", power},
            {"side", int(side.id)},
            {"stock", stock},
            {"objectives", objectives},
            {"score", score_of(world, side)},
            {"fort", fort_summary(world, side)}};
}

OrderedJson names_of(const std::vector<Medal>& medals) {
    OrderedJson names = OrderedJson::array();
    for (const Medal medal : medals) names.push_back(medal_names[std::size_t(medal)]);
    return names;
}

OrderedJson mission_summary(const World& world) {
    if (!world.mission) return nullptr;
    const Mission& mission = *world.mission;
    return {{"campaign", mission.campaign},
            {"name", mission.name},
            {"seconds", mission.seconds_by(world.clock.now)},
            {"seen", mission.was_seen},
            {"harmed", mission.did_harm},
            {"medals", names_of(medals_won(world))},
            {"failure", mission.failure.empty() ? OrderedJson() : OrderedJson(mission.failure)}};
}

double to_microsecond(double ms) {
    return std::round(ms * 1000) / 1000;
}

OrderedJson per_frame(const Timings& timings, const FrameTotals& totals) {
    OrderedJson times = OrderedJson::object();
    for (const auto& [name, ms] : timings.entries())
        times[std::string(name)] = std::round(totals.per_frame(ms) * 1e5) / 1e5;
    return times;
}

void print_timings(std::ostream& out, std::string_view title, const Timings& timings,
                   const FrameTotals& totals) {
    out << fmt::format("\n{}, ms a frame\n", title);
    for (const auto& [name, ms] : timings.entries())
        out << fmt::format("  {:<14}{:>9.3f}\n", name, totals.per_frame(ms));
}

} // namespace

void print_summary(std::ostream& out, const World& world) {
    OrderedJson summary{{"tick", world.clock.now.number},
                        {"day", world.clock.day()},
                        {"time", to_string(world.clock.time())},
                        {"hash", fmt::format("{:016x}", hash_of(world))}};
    summary.update(summary_of(world, world.player()));
    for (const Side& colony : world.colonies()) summary["sides"].push_back(summary_of(world, colony));
    summary["weather"] = weather_names[std::size_t(world.conditions.weather)];
    summary["difficulty"] = difficulty_names[std::size_t(world.difficulty)];
    summary["mission"] = mission_summary(world);
    print(out, summary);
}

void print_missions(std::ostream& out, const Campaign& campaign) {
    OrderedJson list = OrderedJson::array();
    for (const Chapter& chapter : campaign.chapters) {
        const Mission& mission = chapter.plan.mission;
        OrderedJson objectives = OrderedJson::array();
        for (const Step& step : mission.steps) {
            if (step.is_objective())
                objectives.push_back({{"name", step.name}, {"text", step.goal}, {"optional", step.optional}});
        }
        list.push_back({{"name", mission.name},
                        {"title", mission.title},
                        {"about", chapter.about},
                        {"objectives", objectives},
                        {"medals", names_of(mission.medals)},
                        {"solutions", chapter.plan.solutions.size()}});
    }
    print(out, list);
}

void print_look(std::ostream& out, const World& world, Tile tile, bool reveal) {
    const TileReport report = describe({world, reveal}, tile);
    OrderedJson json{{"known", knowledge_names[std::size_t(report.known)]}};
    if (report.known != Knowledge::unknown) {
        json["terrain"] = world.kinds()[report.stack.top()].name;
        json["climate"] = {{"temperature", report.climate.temperature},
                           {"moisture", report.climate.moisture}};
        json["height"] = report.height;
        json["entities"] = OrderedJson::array();
        for (const EntityReport& entity : report.entities) {
            json["entities"].push_back(
                {{"kind", entity.kind}, {"name", entity.name}, {"doing", entity.doing}});
        }
    }
    if (report.light) {
        json["light"] = *report.light;
        json["band"] = band_names[std::size_t(band_of(*report.light))];
        json["seen_by"] = report.seen_by;
    }
    if (report.known != Knowledge::unknown) {
        json["why"] = OrderedJson::array();
        for (const Verdict& verdict : report.why) json["why"].push_back(verdict.sentence);
    }
    print(out, json);
}

void print_profile(std::ostream& out, FrameProfile profile, bool as_json) {
    const FrameTotals& totals = profile.totals;
    const double median = to_microsecond(percentile(profile.frame_ms, 50));
    const double p99 = to_microsecond(percentile(profile.frame_ms, 99));
    const double draw_calls = totals.per_frame(double(totals.draw_calls));
    const double instances = totals.per_frame(double(totals.instances));
    const double uploaded_bytes = totals.per_frame(double(totals.uploaded_bytes));
    if (as_json) {
        return print(out, {{"renderer", profile.driver},
                           {"software", profile.software},
                           {"frames", totals.frames},
                           {"frame_ms", {{"median", median}, {"p99", p99}}},
                           {"draw_calls", std::llround(draw_calls)},
                           {"instances", std::llround(instances)},
                           {"uploaded_bytes", std::llround(std::ceil(uploaded_bytes))},
                           {"stages", per_frame(totals.stages, totals)},
                           {"passes", per_frame(totals.passes, totals)},
                           {"systems", per_frame(totals.systems, totals)}});
    }
    out << fmt::format("{}\n{} frames: {:.2f} ms median, {:.2f} ms p99\n", profile.driver, totals.frames,
                       median, p99)
        << fmt::format("Each: {:.0f} draw calls, {:.0f} instances, {:.0f} bytes uploaded\n", draw_calls,
                       instances, uploaded_bytes);
    print_timings(out, "Stages", totals.stages, totals);
    print_timings(out,
                  profile.software ? "Passes (software driver: glFinish and a wall clock)"
                                   : "Passes (GPU timer queries)",
                  totals.passes, totals);
    print_timings(out, "Systems", totals.systems, totals);
}

void print_grid(std::ostream& out, const World& world, GridName name) {
    const auto rows = [&](auto&& value_at) { print_rows(out, world.board.size(), value_at); };
    switch (name) {
        case GridName::terrain:
            return rows(
                [&](Tile tile) { return std::string_view(world.kinds()[world.board.at(tile).top()].name); });
        case GridName::walkable:
            return rows([&](Tile tile) { return int(world.level.passage().is_open(tile)); });
        case GridName::height: return rows([&](Tile tile) { return world.board.height_at(tile); });
        case GridName::light: return rows([&](Tile tile) { return world.level.light_on(tile).level(); });
        case GridName::band:
            return rows(
                [&](Tile tile) { return band_names[std::size_t(world.level.light_on(tile).band())]; });
        case GridName::known:
            return rows(
                [&](Tile tile) { return knowledge_names[std::size_t(Vantage{world}.knowledge(tile))]; });
    }
}

void print_view(std::ostream& out, const World& world, const View& view) {
    print_rows(out, world.board.size(), [&](Tile tile) { return int(view.contains(tile)); });
}

void print_path_length(std::ostream& out, World& world, Tile from, Tile to) {
    std::vector<Direction> steps;
    const bool found = world.level.passage().is_open(from) &&
                       world.scratch.path_finder.find(world.level.passage(), from, to, steps);
    out << (found ? fmt::format("{:.4f}\n", length_of(steps)) : "none\n");
}

} // namespace colony
