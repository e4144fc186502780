#pragma once

#include "colony/terrain/board.hpp"
#include "gloam/core/tick.hpp"
#include "gloam/field/fog.hpp"
#include "gloam/field/light.hpp"
#include "gloam/field/passage.hpp"

namespace colony {

/// One side's picture of the board. A faction's starts as the land was before any pod came down.
struct SideMap {
    SideMap() = default;
    explicit SideMap(Size size) : fog(size), memory(size), passage(size), opacity(size), changes(size) {}

    Fog fog;
    Grid<Stack> memory; ///< Each tile as it was last seen.

    // Derived from the memory. What is unknown can be seen through, but not walked on.
    Passage passage;
    Opacity opacity;
    ChangeCounts changes; ///< A change counts for the tiles beside it too, since their pictures join up.
    /// The lamps of others that were shining when last seen, in reading order.
    std::vector<Tile> found_lamps;

    [[nodiscard]] bool exists() const { return !memory.size().empty(); }

    static void fields(auto& self, auto&& visit) {
        visit("fog", self.fog);
        visit("memory", self.memory);
    }
};

/// An enemy as a side last saw them.
struct Watcher {
    EntityId settler;
    Tile at;
    Direction facing{};
    Tick when;

    static void fields(auto& self, auto&& visit) {
        visit("settler", self.settler);
        visit("at", self.at);
        visit("facing", self.facing);
        visit("when", self.when);
    }
};

/// Something that a faction built, and builds again if it is razed.
struct Fixture {
    Tile at;
    KindId kind = KindId::none;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("kind", self.kind);
    }
};

/// What a faction plans its raids by. A colony has only the watchers: the guards that it saw standing still.
struct Intelligence {
    std::vector<Watcher> watchers;
    std::uint32_t revision = 0;               ///< Grows when they learn something that could change a route.
    std::array<int, max_colonies> assaults{}; ///< On each colony so far.
    std::vector<Tile> camps;
    std::vector<Fixture> fixtures;

    // Derived from the memory.
    std::vector<Tile> targets; ///< What colonies have built, in reading order.
    std::vector<std::pair<Tile, LampId>> lamps;
    LampLight light; ///< What those lamps would cast at night.

    static void fields(auto& self, auto&& visit) {
        visit("watchers", self.watchers);
        visit("revision", self.revision);
        visit("assaults", self.assaults);
        visit("camps", self.camps);
        visit("fixtures", self.fixtures);
    }
};

} // namespace colony
