#pragma once

#include "colony/sim/movement/routes_ahead.hpp"
#include "colony/sim/perception/bins.hpp"
#include "colony/sim/state/journal.hpp"
#include "colony/sim/state/messages.hpp"
#include "gloam/field/path_finder.hpp"
#include "gloam/field/toll_path_finder.hpp"

namespace colony {

/// A creature that stands where another side is looking.
struct Quarry {
    Tile at;
    EntityId id;
    SideId side{};
    bool hides = false;
    int range_squared = 0; ///< From how far off it can be made out.
    /// By `index_of` a side. Any thread may set a bit.
    std::uint32_t seen_by = 0;
};

/// A creature that a noise could still rouse.
struct Hearer {
    Tile at;
    EntityId id;
    SideId side{};
    bool awake = false;
    std::uint32_t number = 0; ///< Its place among the creatures.
};

struct Hearing {
    std::uint32_t noise = 0;
    Hearer hearer;
};

/// Memory that the systems use again, and a count for benchmarks. Nothing in it matters to the next tick.
struct Scratch {
    PathFinder path_finder;
    TollPathFinder toll_path_finder;
    int views_computed = 0; ///< By the last update.

    // Each of the lists within these is one task's.
    std::vector<std::vector<std::uint32_t>> viewers;
    std::vector<std::vector<Quarry>> quarry_lists;
    std::vector<std::vector<Hearer>> hearer_lists;
    std::vector<std::vector<Hearing>> hearings;

    std::vector<std::uint32_t> viewers_with_news;
    std::vector<Envelope<Noise>> noises;
    std::vector<Event> sightings;
    RoutesAhead routes_ahead;
    Bins<Quarry> quarries;
    Bins<Hearer> hearers;
};

} // namespace colony
