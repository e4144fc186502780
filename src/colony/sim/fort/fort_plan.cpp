#include "colony/sim/fort/fort_plan.hpp"

#include "colony/sim/fort/draft.hpp"
#include "colony/sim/founding/landing_spots.hpp"

namespace colony {
namespace {

void sow_grass(Draft& draft, Tile middle, int radius) {
    for (const Tile tile : Rect::around(middle, radius).clipped(fort_size)) {
        Plot& plot = draft.plots[tile];
        const bool in_patch = distance_squared(tile, middle) <= radius * radius - draft.random.below(3);
        if (in_patch && plot.ground == Piece::yard && !plot.object) plot.feature = Piece::grass;
    }
}

/// Nothing of this stands on a path, or shuts any way.
void dress(Draft& draft) {
    std::vector<Tile> placed{draft.prize};
    const auto apart = [&](Tile tile) { return nearest_squared(tile, placed); };
    for (int count = draft.random.between(4, 6); count > 0; --count) {
        const std::optional<Tile> tile = draft.pick(0, 6, apart);
        if (!tile) break;
        draft.put(*tile, Piece::hiding_place);
        draft.keep(Rect::around(*tile, 1));
        placed.push_back(*tile);
    }
    for (int count = draft.random.between(7, 12); count > 0; --count) {
        const std::optional<Tile> tile = draft.pick(0, 2, apart);
        if (!tile || !can_block(draft.passage(), *tile)) continue;
        draft.put(*tile, Piece::clutter);
        placed.push_back(*tile);
    }
    placed = draft.fires;
    placed.push_back(draft.prize);
    for (int count = draft.random.between(4, 7); count > 0; --count) {
        const std::optional<Tile> tile = draft.pick(0, 4, apart);
        if (!tile) break;
        sow_grass(draft, *tile, draft.random.between(2, 3));
        placed.push_back(*tile);
    }
    for (const int tiles : {-2, 0, 2}) sow_grass(draft, draft.back_way.within(tiles), 2);
    draft.plots[draft.back_way.at].feature = Piece::grass;
}

bool is_joined_up(const Draft& draft) {
    BitGrid reached(fort_size);
    const Passage passage = draft.passage();
    for (const Tile tile : reachable_from(passage, draft.ways_in.front(), Rect::of(fort_size)))
        reached.set(tile, true);
    for (const Tile tile : draft.plots.tiles()) {
        if (passage.is_open(tile) && !reached[tile]) return false;
    }
    return true;
}

} // namespace

bool Draft::is_open(Tile tile) const {
    if (!fort_size.contains(tile) || !plots[tile].ground) return false;
    const std::optional<Piece> object = plots[tile].object;
    return !object || object == Piece::door || object == Piece::bunk || object == Piece::hiding_place;
}

bool Draft::is_free(const Rect& area) const {
    if (area.clipped(fort_size) != area) return false;
    for (const Tile tile : area) {
        const Plot& plot = plots[tile];
        if (!plot.is_inside || plot.is_kept || plot.object || plot.ground != Piece::yard) return false;
    }
    return true;
}

Passage Draft::passage() const {
    BitGrid open(fort_size);
    for (const Tile tile : plots.tiles()) open.set(tile, is_open(tile));
    return Passage(std::move(open));
}

void Draft::keep(const Rect& area) {
    for (const Tile tile : area.clipped(fort_size)) plots[tile].is_kept = true;
}

int nearest_squared(Tile tile, const std::vector<Tile>& others) {
    int least = 1 << 20;
    for (const Tile other : others) least = std::min(least, distance_squared(tile, other));
    return least;
}

std::optional<FortPlan> plan_fort(Random& random, Tile approach) {
    Draft draft(random);
    if (!draw_palisade(draft, approach) || !draw_keep(draft) || !draw_huts(draft)) return std::nullopt;
    draw_fences(draft);
    if (!set_lights(draft) || !set_rounds(draft)) return std::nullopt;
    dress(draft);
    return is_joined_up(draft) ? std::optional<FortPlan>(draft) : std::nullopt;
}

} // namespace colony
