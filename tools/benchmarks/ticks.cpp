#include <fmt/core.h>

#include "colony/files/content/content_file.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "colony/sim/scheduler.hpp"
#include "colony/sim/tick.hpp"
#include "crowds.hpp"
#include "harness.hpp"
#include "peer_sight.hpp"

namespace bench {
namespace {

using namespace colony;

/// The game surveys the ground round each camp, which at this density would leave no fog to reveal.
std::shared_ptr<const Content> content_with_no_survey() {
    Content content = *standard_content();
    content.camp.surveyed_radius = 0;
    return std::make_shared<const Content>(std::move(content));
}

std::int64_t tiles_known(const World& world) {
    std::int64_t known = 0;
    for (const Tile tile : world.board.tiles()) known += world.player().map.fog.known()[tile] ? 1 : 0;
    return known;
}

/// Returns how many are walking.
std::int64_t require_busy_night(const World& world) {
    std::int64_t awake = 0;
    std::int64_t walking = 0;
    for (const EntityId id : world.entities.owners<Settler>()) {
        awake += world.entities.get<Eyes>(id).open ? 1 : 0;
        walking += world.entities.get<Walker>(id).stride_ticks > 0 ? 1 : 0;
    }
    require(awake == crowd, fmt::format("only {} settlers are awake", awake));
    require(lamps_lit(world) >= lamps_wanted, fmt::format("only {} lamps are lit", lamps_lit(world)));
    return walking;
}

struct Hour {
    double tick_ms = 0;
    double peer_ms = 0;
    double longest_tick_ms = 0;
    double views_per_tick = 0;
    double share_walking = 0;
    double tiles_revealed = 0;
};

Hour play_an_hour() {
    constexpr int ticks_between_peer_turns = 20;
    const std::unique_ptr<World> world = colony_at_night(crowd, 1024, content_with_no_survey());
    add_missing_lamps(*world);
    const std::int64_t known_at_first = tiles_known(*world);
    PeerSight peer;
    std::vector<double> peer_ms;
    Hour hour;
    for (int i = 1; i <= ticks_per_hour; ++i) {
        const double ms = ms_taken_by([&] { tick(*world); });
        hour.tick_ms += ms / ticks_per_hour;
        hour.longest_tick_ms = std::max(hour.longest_tick_ms, ms);
        hour.views_per_tick += double(world->scratch.views_computed) / ticks_per_hour;
        hour.share_walking += double(require_busy_night(*world)) / crowd / ticks_per_hour;
        if (i % ticks_between_peer_turns != 0) continue;
        peer_ms.push_back(peer.see_from(world->level.opacity(), places_of<Settler>(*world)));
        require(peer.tiles_seen() > 100 * crowd, "libtcod saw next to nothing");
    }
    hour.peer_ms = median(peer_ms);
    hour.tiles_revealed = double(tiles_known(*world) - known_at_first);
    require(hour.share_walking >= 0.5, fmt::format("only {:.0f}% were walking", 100 * hour.share_walking));
    require(hour.tiles_revealed >= crowd, fmt::format("only {} tiles were revealed", hour.tiles_revealed));
    return hour;
}

Result measure_crowd() {
    const Hour hours[] = {play_an_hour(), play_an_hour(), play_an_hour()};
    const auto middle = [&](double Hour::*figure) {
        return median({hours[0].*figure, hours[1].*figure, hours[2].*figure});
    };
    return {middle(&Hour::tick_ms),
            middle(&Hour::peer_ms),
            {{"longest_tick_ms", middle(&Hour::longest_tick_ms)},
             {"views_per_tick", middle(&Hour::views_per_tick)},
             {"share_walking", middle(&Hour::share_walking)},
             {"tiles_revealed", middle(&Hour::tiles_revealed)}}};
}

/// A fight that lasts, since each raider who falls is replaced.
struct Raid {
    static constexpr int raiders = 2000;

    Raid() {
        constexpr int ticks_to_close_in = 100;
        add_missing_lamps(*world);
        for (int i = 0; i < ticks_to_close_in; ++i) tick_ms(nullptr);
    }

    double tick_ms(Timings* timings) {
        keep_raid_going(*world, raiders, random);
        return ms_taken_by([&] { tick(*world, timings); });
    }

    std::unique_ptr<World> world = colony_at_night(crowd, 1024, standard_content());
    Random random{1};
};

Result measure_raid() {
    constexpr int ticks_between_peer_turns = 20;
    Raid raid;
    const World* const world = raid.world.get();
    PeerSight peer;
    Timings timings;
    std::vector<double> peer_ms;
    double tick_ms = 0, views = 0, viewers = 0, wary = 0, blows = 0;
    for (int i = 1; i <= ticks_per_hour; ++i) {
        tick_ms += raid.tick_ms(&timings) / ticks_per_hour;
        views += double(world->scratch.views_computed) / ticks_per_hour;
        for (const Creature& creature : world->entities.all<Creature>()) {
            viewers += 1.0 / ticks_per_hour;
            wary += creature.is_wary ? 1.0 / ticks_per_hour : 0;
            blows += creature.struck_at == world->clock.now ? 1 : 0;
        }
        if (i % ticks_between_peer_turns == 0)
            peer_ms.push_back(peer.see_from(world->level.opacity(), places_of<Creature>(*world)));
    }
    require(wary > viewers / 2 && blows > 10 * Raid::raiders, "most of the settlers were left in peace");
    Result result{tick_ms,
                  median(peer_ms),
                  {{"ratio_at_equal_views", median(peer_ms) * views / viewers / tick_ms},
                   {"views_per_tick", views},
                   {"creatures", viewers},
                   {"wary", wary},
                   {"blows", blows},
                   {"hash", double(hash_of(*world) % 1'000'000)}}};
    for (const auto& lap : timings.entries())
        result.figures.push_back({std::string(lap.name) + "_ms", lap.ms / ticks_per_hour});
    return result;
}

/// Two copies of the raid take turns, so that both meet the same moods of a shared machine.
Result measure_threads() {
    constexpr int ticks_per_turn = 20;
    const std::array<int, 2> threads{thread_count(), 1};
    std::array<Raid, 2> raids;
    std::array<Timings, 2> timings;
    std::array<double, 2> tick_ms{};
    for (std::size_t turn = 0; turn < 2 * ticks_per_hour / ticks_per_turn; ++turn) {
        const std::size_t copy = turn % 2;
        use_threads(threads[copy]);
        for (int i = 0; i < ticks_per_turn; ++i)
            tick_ms[copy] += raids[copy].tick_ms(&timings[copy]) / ticks_per_hour;
    }
    use_threads(threads[0]);
    require(hash_of(*raids[0].world) == hash_of(*raids[1].world), "the threads changed the result");
    Result result{tick_ms[0], tick_ms[1], {{"threads", double(threads[0])}}};
    for (std::size_t i = 0; i < timings[0].entries().size(); ++i) {
        const auto& shared = timings[0].entries()[i];
        result.figures.push_back(
            {std::string(shared.name) + "_ratio", timings[1].entries()[i].ms / shared.ms});
    }
    return result;
}

/// Times a few more ticks. The first, which finds the caches full of another world, is left out.
double mean_tick_ms(World& world) {
    constexpr int ticks_timed = 15;
    tick(world);
    const double ms = ms_taken_by([&] {
        for (int i = 0; i < ticks_timed; ++i) tick(world);
    });
    require(world.scratch.views_computed > int(world.player().settlers_arrived / 20), "a colony is not busy");
    return ms / ticks_timed;
}

Result measure_scaling() {
    constexpr double most_growth = 12;
    constexpr int ticks_to_set_off = 40;
    constexpr int rounds = 7;
    std::vector<std::unique_ptr<World>> worlds;
    for (const int settlers : {1000, 10'000, 100'000}) {
        worlds.push_back(
            colony_at_night(settlers, map_side_for(settlers, *standard_content()), standard_content()));
        for (int i = 0; i < ticks_to_set_off; ++i) tick(*worlds.back());
        require(std::ssize(worlds.back()->entities.all<Settler>()) == settlers, "settlers are missing");
    }
    std::array<std::vector<double>, 3> tick_ms;
    for (std::size_t turn = 0; turn < rounds * tick_ms.size(); ++turn)
        tick_ms[turn % 3].push_back(mean_tick_ms(*worlds[turn % 3]));
    const double small = median(tick_ms[0]);
    const double medium = median(tick_ms[1]);
    const double large = median(tick_ms[2]);
    return {large,
            most_growth * medium,
            {{"tick_ms_1000", small},
             {"tick_ms_10000", medium},
             {"tick_ms_100000", large},
             {"growth_to_10000", medium / small},
             {"growth_to_100000", large / medium}}};
}

} // namespace

Rows tick_rows() {
    return {{"tick-10k", "a tick of 10,000 settlers and 2,000 lamps; FOV_SHADOW alone for them", 4,
             measure_crowd},
            {"tick-raid-10k",
             "the same in a fight with 2,000 raiders who carry lights; FOV_SHADOW alone for them all", 8,
             measure_raid},
            {"threads-raid-10k", "the same fight; our own tick on one thread", 1.5, measure_threads},
            {"scaling", "a tick of 100,000 settlers; a budget of 12 ticks of 10,000", 1, measure_scaling}};
}

} // namespace bench
