#pragma once

#include "colony/sim/world.hpp"
#include "colony/terrain/landscape.hpp"

namespace colony {

inline constexpr int max_creatures = 200'000;

struct Founding {
    std::uint64_t seed = 1;
    std::optional<TimeOfDay> start;
    std::optional<int> settlers; ///< By default those that the map marks or, with none, the content's number.
    bool empty = false;          ///< Add nothing to what the map marks.
    bool peaceful = false;       ///< No factions, and no quarrel between colonies.
    int colonies = 1;            ///< Each has that many settlers.
    /// Fixes it. An empty or a peaceful world is otherwise clear, and any other's changes.
    std::optional<Weather> weather{};
    Difficulty difficulty = Difficulty::normal;
};

/// A world at tick 0, with light and sight up to date. Throws Error if the colony does not fit.
[[nodiscard]] std::unique_ptr<World> new_world(std::shared_ptr<const Content> content, Landscape landscape,
                                               const Founding& founding);

/// The side of a square of land with room for so many colonies, each of so many settlers.
[[nodiscard]] int map_side_for(int settlers, const Content& content, int colonies = 1);

} // namespace colony
