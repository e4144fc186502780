#pragma once

#include "colony/sim/state/fort.hpp"
#include "colony/sim/state/mission.hpp"
#include "colony/sim/state/side.hpp"
#include "gloam/core/random.hpp"

namespace colony {

/// All of a world that is saved and hashed, and the questions that need nothing else.
struct WorldState {
    std::uint64_t seed = 0;
    Clock clock;
    std::optional<Weather> fixed_weather = Weather::clear; ///< With none it changes, and the moon has phases.
    Difficulty difficulty = Difficulty::normal;
    Random random{0};
    Board board;
    Entities entities;
    Bus bus;
    std::vector<Side> sides; ///< The colonies, and then one for each of the content's factions.
    std::vector<Fort> forts; ///< At most one for each colony.
    std::optional<Mission> mission;
    Reader<Noise> noise_reader;
    Reader<LampOut> lamp_out_reader;
    Reader<Sighting> sighting_reader;

    [[nodiscard]] Side& side(SideId id) { return sides[index_of(id)]; }
    [[nodiscard]] const Side& side(SideId id) const { return sides[index_of(id)]; }
    [[nodiscard]] Side& side_of(EntityId creature) { return side(entities.get<Creature>(creature).side); }
    [[nodiscard]] const Side& side_of(EntityId creature) const {
        return side(entities.get<Creature>(creature).side);
    }
    /// Null if the colony has none.
    [[nodiscard]] const Fort* fort_of(SideId colony) const {
        const auto fort = std::ranges::find(forts, colony, &Fort::colony);
        return fort == forts.end() ? nullptr : &*fort;
    }
    /// Whether a settler's home is a place to unload, restock and be tended. In most missions it is not.
    [[nodiscard]] bool has_camps() const { return !mission || mission->has_camp; }
    [[nodiscard, gnu::always_inline]] Tile place_of(EntityId id) const { return entities.get<Place>(id).at; }

    /// Null unless it is a living settler of that side.
    [[nodiscard]] const Settler* settler_of(SideId owner, EntityId id) const {
        const Settler* settler = entities.find<Settler>(id);
        return settler && entities.get<Creature>(id).side == owner ? settler : nullptr;
    }
    /// Calls `visit(id, settler)` for each of a side's.
    void each_settler(SideId owner, auto&& visit) const {
        entities.each<Settler>([&](EntityId id, const Settler& settler) {
            if (entities.get<Creature>(id).side == owner) visit(id, settler);
        });
    }
    /// Several sides may have a site on one tile, since none knows of the others'.
    [[nodiscard]] EntityId site_at(SideId owner, Tile at) const {
        EntityId found;
        board.entities.each_at(at, [&](EntityId id) {
            if (const BuildSite* site = entities.find<BuildSite>(id); site && site->side == owner) found = id;
        });
        return found;
    }

    template <class C>
    [[nodiscard]] bool is_quicker_by_list(const Rect& tiles) const {
        return entities.all<C>().size() * 4 < tiles.size().area();
    }

    /// Calls `visit(id, component)` for each such entity in an area, by whichever way is shorter.
    template <class C>
    void each_within(const Rect& area, auto&& visit) const {
        const Rect tiles = area.clipped(board.size());
        if (tiles.empty()) return;
        if (is_quicker_by_list<C>(tiles)) {
            entities.each<C>([&](EntityId id, const C& component) {
                if (tiles.contains(place_of(id))) visit(id, component);
            });
            return;
        }
        for (const Tile tile : tiles) {
            board.entities.each_at(tile, [&](EntityId id) {
                if (const C* component = entities.find<C>(id)) visit(id, *component);
            });
        }
    }

    /// The first entity on a tile that has this component.
    template <class C>
    [[nodiscard]] EntityId first_with(Tile at) const {
        EntityId found;
        board.entities.each_at(at, [&](EntityId id) {
            if (!found && entities.find<C>(id)) found = id;
        });
        return found;
    }

    static void fields(auto& self, auto&& visit) {
        visit("seed", self.seed);
        visit("clock", self.clock);
        visit("fixed_weather", self.fixed_weather);
        visit("difficulty", self.difficulty);
        visit("random", self.random);
        visit("board", self.board);
        visit("entities", self.entities);
        visit("bus", self.bus);
        // As a span the list keeps its length when it is read, and so its grids keep their sizes.
        std::span all_sides(self.sides);
        visit("sides", all_sides);
        visit("forts", self.forts);
        visit("mission", self.mission);
        visit("noise_reader", self.noise_reader);
        visit("lamp_out_reader", self.lamp_out_reader);
        visit("sighting_reader", self.sighting_reader);
    }
};

} // namespace colony
