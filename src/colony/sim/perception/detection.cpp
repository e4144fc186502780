#include "colony/sim/perception/detection.hpp"

#include <bit>

#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/parallel.hpp"

namespace colony {
namespace {

void find_quarries(World& world) {
    const auto consider = [&](std::size_t i, std::vector<Quarry>& found) {
        const EntityId id = world.entities.owners<Creature>()[i];
        Creature& creature = world.entities.all<Creature>()[i];
        creature.seen_by = {};
        // Most stand where no other side is looking, which one bit of each side's fog tells.
        const Tile at = world.place_of(id);
        const auto looks_there = [&](const Side& side) {
            return side.id != creature.side && side.map.exists() && side.map.fog.visible()[at];
        };
        if (std::ranges::none_of(world.sides, looks_there) || world.level.opacity()[at]) return;
        world.level.prefetch_spotting(at);
        found.push_back({at, id, creature.side, creature.gait == Gait::sneak});
    };
    // By now the tiles that they stand on have come from memory.
    const auto measure = [&](std::span<Quarry> found) {
        for (Quarry& quarry : found) {
            const int exposure = quarry.hides ? sneaking_exposure(world, quarry.id) : 100;
            const int range = world.level.spotting_range(quarry.at, exposure);
            quarry.hides = exposure < 100;
            // Whoever is beside a viewer is always in range.
            quarry.range_squared = std::max(2, range * range);
        }
    };
    constexpr std::size_t batch = 64;
    const std::size_t count = world.entities.all<Creature>().size();
    const auto find_batch = [&](std::size_t number, std::vector<Quarry>& found) {
        const std::size_t first = found.size();
        for (std::size_t i = number * batch; i < std::min(count, (number + 1) * batch); ++i)
            consider(i, found);
        measure(std::span(found).subspan(first));
    };
    Scratch& scratch = world.scratch;
    scratch.quarries.fill(world.board.size(), world.sides.size(),
                          gather(world, (count + batch - 1) / batch, 8, scratch.quarry_lists, find_batch));
}

/// This is `would_spot`, with each quarry's part of it worked out once. `holds(tile)` is 1 for a tile in
/// view.
void look_out(World& world, EntityId viewer, const Eyes& eyes, auto&& holds) {
    const Tile place = world.place_of(viewer);
    const Tile from = eyes.basis.at;
    const int reach = world.content->settlers.sight_radius;
    const Rect area = Rect::around(place, reach).clipped(world.board.size());
    const Side& own = world.side(eyes.side);
    const std::uint32_t bit = 1U << index_of(own.id);
    // A distance above an id. No processor can predict who is seen, so nothing here branches on that.
    constexpr std::uint64_t nobody = ~std::uint64_t{0};
    std::uint64_t nearest = nobody;
    for (const Side& other : world.sides) {
        if (other.id == own.id || !world.scratch.quarries.has_any(other.id)) continue;
        std::uint64_t least = nobody;
        world.scratch.quarries.each_about(other.id, area, [&](Quarry& quarry) {
            const int away = distance_squared(from, quarry.at);
            unsigned seen = unsigned{away <= quarry.range_squared} &
                            unsigned{steps_between(place, quarry.at) <= reach} & holds(quarry.at);
            if (quarry.hides && seen != 0 && has_blind_side(world, viewer, 0) &&
                is_behind(world, viewer, quarry.at))
                seen = 0;
            if ((-seen & bit & ~__atomic_load_n(&quarry.seen_by, __ATOMIC_RELAXED)) != 0)
                __atomic_fetch_or(&quarry.seen_by, bit, __ATOMIC_RELAXED);
            least = std::min(least, std::uint64_t(away) << 32 | std::bit_cast<std::uint32_t>(quarry.id) |
                                        (std::uint64_t{seen} - 1));
        });
        if (own.is_hostile_to(other.id)) nearest = std::min(nearest, least);
    }
    if (Awareness* awareness = nearest != nobody ? world.entities.find<Awareness>(viewer) : nullptr)
        awareness->glimpsed = std::bit_cast<EntityId>(std::uint32_t(nearest));
}

void look_out(World& world, EntityId viewer, const Eyes& eyes) {
    const View::NearRows* rows = eyes.view.near_rows();
    if (eyes.view.bounds().empty()) return;
    if (!rows)
        return look_out(world, viewer, eyes, [&](Tile at) { return unsigned{eyes.view.contains(at)}; });
    const Tile corner{eyes.view.bounds().left, eyes.view.bounds().top};
    look_out(world, viewer, eyes, [rows, corner](Tile at) {
        const auto x = unsigned(at.x - corner.x);
        const auto y = unsigned(at.y - corner.y);
        constexpr unsigned last = View::near_side - 1;
        return (*rows)[std::min(y, last)] >> std::min(x, 31U) & unsigned{y <= last};
    });
}

/// Whether some settler of a side is awake within a range, and `notices`.
bool any_settler(const World& world, SideId side, Tile at, int range, auto&& notices) {
    bool found = false;
    world.each_within<Settler>(Rect::around(at, range), [&](EntityId id, const Settler&) {
        const Eyes& eyes = world.entities.get<Eyes>(id);
        found = found || (eyes.side == side && eyes.open &&
                          distance_squared(eyes.basis.at, at) <= range * range && notices(eyes));
    });
    return found;
}

void spot_flames(World& world) {
    for (const EntityId id : world.entities.owners<Torch>()) {
        if (!world.entities.find<Duty>(id)) continue;
        Creature& bearer = world.entities.get<Creature>(id);
        const Tile at = world.place_of(id);
        if (world.level.opacity()[at]) continue;
        const auto has_line = [&](const Eyes& eyes) {
            return (!eyes.basis.facing ||
                    world.level.cone(*eyes.basis.facing).contains(at - eyes.basis.at)) &&
                   end_of_line(world.level.opacity(), eyes.basis.at, at, Lamp::max_radius) == at;
        };
        for (const Side& colony : world.colonies()) {
            if (!bearer.seen_by.contains(colony.id) && colony.map.fog.known()[at] &&
                any_settler(world, colony.id, at, flame_range(world), has_line))
                bearer.seen_by.insert(colony.id);
        }
    }
}

} // namespace

Tile end_of_line(const Opacity& opacity, Tile from, Tile towards, int range) {
    const Tile offset = towards - from;
    const int steps = steps_between(from, towards);
    const auto share = [&](int length, int step) {
        return (2 * length * step + (length < 0 ? -steps : steps)) / (2 * steps);
    };
    Tile end = from;
    for (int step = 1; step <= steps; ++step) {
        const Tile next = from + Tile{share(offset.x, step), share(offset.y, step)};
        const bool sealed =
            next.x != end.x && next.y != end.y && opacity[{next.x, end.y}] && opacity[{end.x, next.y}];
        if (opacity[next] || sealed || distance_squared(from, next) > range * range) break;
        end = next;
    }
    return end;
}

bool is_behind(const World& world, EntityId viewer, Tile at) {
    const Eyes& eyes = world.entities.get<Eyes>(viewer);
    if (!eyes.basis.facing || steps_between(eyes.basis.at, at) != 1) return false;
    const int eighths = (int(direction_of(at - eyes.basis.at)) - int(*eyes.basis.facing)) & 7;
    return 2 * 45 * std::min(eighths, 8 - eighths) > world.content->settlers.cone_degrees;
}

bool has_blind_side(const World& world, EntityId viewer, int exposure_percent) {
    const Creature* creature = exposure_percent < 100 ? world.entities.find<Creature>(viewer) : nullptr;
    return creature && !creature->is_wary;
}

bool would_spot(const World& world, EntityId viewer, Tile at, int exposure_percent) {
    return world.level.would_spot(world.entities.get<Eyes>(viewer), at, exposure_percent) &&
           !(has_blind_side(world, viewer, exposure_percent) && is_behind(world, viewer, at));
}

int flame_range(const World& world) {
    return std::min(world.content->settlers.sight_radius, world.level.sight_limit) *
           world.tuning().senses.flame_percent / 100;
}

bool sees_beam(const World& world, SideId side, Tile tower) {
    return any_settler(world, side, tower, flame_range(world), [](const Eyes&) { return true; });
}

bool hears_footsteps(const World& world, SideId side, EntityId id) {
    const Creature& creature = world.entities.get<Creature>(id);
    return creature.gait != Gait::sneak && world.entities.get<Walker>(id).stride_ticks > 0 &&
           world.side(side).is_hostile_to(creature.side) &&
           any_settler(world, side, world.place_of(id),
                       world.conditions.carried(world.tuning().senses.hearing_tiles),
                       [](const Eyes&) { return true; });
}

int exposure_percent(const World& world, EntityId id) {
    return world.entities.get<Creature>(id).gait == Gait::sneak ? sneaking_exposure(world, id) : 100;
}

int sneaking_exposure(const World& world, EntityId id) {
    return std::max(0, world.content->stealth.sneak_percent - world.tuning().skills.percent_hidden_per_level *
                                                                  skill_of(world, id, Skill::sneaking));
}

void spot_creatures(World& world) {
    if (!world.has_strangers()) return;
    for (Awareness& awareness : world.entities.all<Awareness>()) awareness.glimpsed = {};
    find_quarries(world);
    if (!world.scratch.quarries.all().empty()) {
        share_out(world, world.entities.all<Eyes>().size(), 256, [&](std::size_t i) {
            look_out(world, world.entities.owners<Eyes>()[i], world.entities.all<Eyes>()[i]);
        });
    }
    for (const Quarry& quarry : world.scratch.quarries.all()) {
        for (std::uint32_t left = quarry.seen_by; left != 0; left &= left - 1)
            world.entities.get<Creature>(quarry.id).seen_by.insert(world.sides[std::countr_zero(left)].id);
    }
    spot_flames(world);
}

} // namespace colony
