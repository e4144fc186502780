#pragma once

#include <vector>

#include "gloam/core/entity_id.hpp"
#include "gloam/core/tile.hpp"

namespace colony {

using namespace gloam;

/// All that a creature's search for a route depends on, but for its side's map and who stands near it.
struct RouteRequest {
    EntityId id;
    Tile to;
    bool beside = false;
    bool on_round = false;
    Rect berth;

    friend bool operator==(const RouteRequest&, const RouteRequest&) = default;
};

/// A route found on another thread, before its creature's turn to think.
struct RouteAhead {
    RouteRequest request;
    /// Of the tiles round the creature, those with someone on them that the search met, and those that were
    /// taken.
    std::uint64_t occupied = 0;
    std::uint64_t taken = 0;
    bool found = false;
    std::vector<Direction> steps;
};

struct RoutesAhead {
    std::vector<RouteAhead> routes;
    std::vector<std::uint32_t> place_by_slot; ///< Trusted only where the request agrees.
    std::size_t count = 0;                    ///< Of `routes`, the first so many hold now.
    std::vector<std::vector<RouteRequest>> requests;
    RouteAhead latest; ///< Of those that were not foreseen.
};

} // namespace colony
