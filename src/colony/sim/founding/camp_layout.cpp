#include "colony/sim/founding/camp_layout.hpp"

#include "colony/sim/economy/objects.hpp"
#include "colony/sim/founding/landing_spots.hpp"

namespace colony {
namespace {

bool has_room_for(const World& world, Tile tile, KindId kind) {
    if (!is_vacant(world, tile) || world.kinds()[world.board.features[tile]].spans) return false;
    if (!world.kinds()[kind].blocks_movement) return true;
    const auto must_stay_in_reach = [&](Tile side) {
        if (!world.board.size().contains(tile + side)) return false;
        const KindRules& rules = world.rules_at(tile + side);
        return rules.spawner || rules.is_wreck ||
               (rules.machine && (rules.serves || rules.machine->senses_radius > 0));
    };
    return can_block(world.level.passage(), tile) && std::ranges::none_of(sides, must_stay_in_reach);
}

} // namespace

std::vector<Tile> ground_round(const World& world, Tile centre, int reach) {
    return reachable_from(world.level.passage(), centre,
                          Rect::around(centre, reach).clipped(world.board.size()));
}

bool is_vacant(const World& world, Tile tile) {
    return world.level.passage().is_open(tile) && world.board.objects[tile] == KindId::none &&
           !world.board.entities.any_at(tile);
}

std::vector<Tile> pitch_camp(World& world, Tile centre, const std::vector<CampPiece>& pieces, SideId owner) {
    const std::vector<Tile> ground = ground_round(world, centre, camp_reach);
    std::vector<Tile> placed;
    for (const CampPiece& piece : pieces) {
        const Tile wanted = centre + Tile{piece.x, piece.y};
        std::optional<Tile> nearest;
        for (const Tile tile : ground) {
            if (nearest && distance_squared(tile, wanted) >= distance_squared(*nearest, wanted)) continue;
            if (has_room_for(world, tile, piece.kind)) nearest = tile;
        }
        if (!nearest) continue;
        place_object(world, *nearest, piece.kind, owner);
        placed.push_back(*nearest);
    }
    return placed;
}

std::vector<Tile> strew_wrecks(World& world, Tile pod, int count) {
    const int nearest = world.tuning().landing.nearest_wreck;
    const int spacing = world.tuning().landing.wreck_spacing;
    constexpr int attempts = 300;

    const std::vector<Tile> ground = ground_round(world, pod, nearest + spacing * count);
    const KindId kind = world.content->camp.wreck;
    std::vector<Tile> wrecks;
    for (int wreck = 0; wreck < count && !ground.empty(); ++wreck) {
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const Tile tile = ground[std::size_t(world.random.below(int(ground.size())))];
            const int off_ring = std::abs(steps_between(tile, pod) - nearest - spacing * wreck);
            // A cramped map takes them wherever it can, but not in the camp itself.
            if (off_ring > 1 + attempt / 10 || steps_between(tile, pod) < nearest - 2) continue;
            const auto guards = [&](const Fort& fort) {
                return fort.bounds().grown(View::near_radius / 2).contains(tile);
            };
            if (!has_room_for(world, tile, kind) || std::ranges::any_of(world.forts, guards)) continue;
            place_object(world, tile, kind, SideId::none);
            wrecks.push_back(tile);
            break;
        }
    }
    return wrecks;
}

} // namespace colony
