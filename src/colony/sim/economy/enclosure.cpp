#include "colony/sim/economy/enclosure.hpp"

#include "colony/sim/founding/landing_spots.hpp"
#include "colony/sim/movement/navigation.hpp"

namespace colony {
namespace {

constexpr int searched_tiles = 96;

/// The parts that the open ground round a tile would fall into if it were blocked.
class Regions {
public:
    /// A set of them, with a bit for each side of the tile that leads into it.
    using Sides = std::uint8_t;

    Regions(const World& world, Tile gap)
        : world_(world),
          gap_(gap),
          area_(Rect::around(gap, searched_tiles).clipped(world.board.size())),
          marks_(area_.size()) {
        std::vector<Tile> rim;
        for (const Tile tile : area_) {
            const auto leads_out = [&](Tile side) {
                return !area_.contains(tile + side) && world.level.passage().is_open(tile + side);
            };
            if (!area_.grown(-1).contains(tile) && std::ranges::any_of(sides, leads_out)) rim.push_back(tile);
        }
        flood(rim, beyond);
        for (std::size_t side = 0; side < sides.size(); ++side) {
            flood({gap + sides[side]}, Sides(1 << side));
            touching_ |= mark_at(gap + sides[side]);
        }
    }

    /// It is empty for a tile that could not reach the gap before either.
    [[nodiscard]] Sides of(Tile tile) const { return mark_at(tile) & touching_; }

    /// Those from which something on a tile can be reached.
    [[nodiscard]] Sides round(Tile tile) const {
        Sides found = of(tile);
        for (const Tile step : neighbours) {
            const Tile next = tile + step;
            const bool by_corner = step.x != 0 && step.y != 0;
            if (!by_corner || is_open({tile.x, next.y}) || is_open({next.x, tile.y})) found |= of(next);
        }
        return found;
    }

private:
    static constexpr Sides beyond = 1 << sides.size();

    [[nodiscard]] bool is_open(Tile tile) const {
        return tile != gap_ && world_.level.passage().is_open(tile);
    }
    [[nodiscard]] Sides mark_at(Tile tile) const {
        if (!area_.contains(tile)) return world_.board.size().contains(tile) ? beyond : 0;
        return marks_[tile - Tile{area_.left, area_.top}];
    }

    void flood(std::vector<Tile> waiting, Sides mark) {
        while (!waiting.empty()) {
            const Tile tile = waiting.back();
            waiting.pop_back();
            if (!area_.contains(tile) || !is_open(tile) || mark_at(tile) != 0) continue;
            marks_[tile - Tile{area_.left, area_.top}] = mark;
            for (const Tile side : sides) waiting.push_back(tile + side);
        }
    }

    const World& world_;
    Tile gap_;
    Rect area_;
    Grid<Sides> marks_;
    Sides touching_ = 0;
};

} // namespace

Enclosure enclosure_by(const World& world, EntityId site, EntityId builder) {
    const Tile at = world.place_of(site);
    const SideId side = world.side_of(builder).id;
    const Tile home = world.entities.get<Settler>(builder).home;
    Stack built = world.board.at(at);
    built.object = world.entities.get<BuildSite>(site).kind;
    if (footing_of(built, world.kinds()) == Footing::walkable) return {};
    if (steps_between(at, home) > 1 && can_block(world.level.passage(), at)) return {};

    const Regions regions(world, at);
    const auto is_cut_off = [&](Tile tile, Tile from) {
        const Regions::Sides safe = regions.round(from);
        const bool joined_now =
            (tile == at || regions.of(tile) != 0) && (safe != 0 || within_reach(world, at, from));
        return joined_now && (regions.of(tile) & safe) == 0;
    };
    Enclosure enclosure;
    for (const EntityId other : world.entities.owners<BuildSite>()) {
        if (other != site && world.entities.get<BuildSite>(other).side == side &&
            is_cut_off(world.place_of(other), home))
            enclosure.hold_up = HoldUp::shuts_in_site;
    }
    world.each_settler(side, [&](EntityId id, const Settler& settler) {
        const Tile place = world.place_of(id);
        if (id != builder && place != at && is_cut_off(place, settler.home))
            enclosure.hold_up = HoldUp::shuts_in_settler;
    });
    if (enclosure.hold_up != HoldUp::none || !is_cut_off(world.place_of(builder), home)) return enclosure;
    for (const Tile step : sides) {
        if ((regions.of(at + step) & regions.round(home)) != 0) return {.way_out = at + step};
    }
    return {HoldUp::shuts_in_settler};
}

} // namespace colony
