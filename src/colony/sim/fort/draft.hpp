#pragma once

#include "colony/sim/fort/fort_plan.hpp"
#include "gloam/field/passage.hpp"

namespace colony {

/// A gap in a wall, and the way through it from outside.
struct Opening {
    Tile at;
    Direction inwards = Direction::south;

    [[nodiscard]] Tile within(int tiles) const { return at + step_of(inwards) * tiles; }
    [[nodiscard]] Tile across() const { return step_of(turned(inwards, 2)); }
};

/// A plan while it is being drawn, with what the later stages need of the earlier.
struct Draft : FortPlan {
    explicit Draft(Random& dice) : random(dice) {}

    Random& random;
    std::vector<Opening> gates;
    Opening back_way;
    Opening postern;
    std::vector<Opening> keep_ways; ///< The keeper's first.
    std::vector<Opening> hut_doors;
    std::vector<Tile> fires; ///< Those in the yards.

    [[nodiscard]] bool is_open(Tile tile) const;
    /// Out of doors, inside the palisade, and with nothing on it or kept for it.
    [[nodiscard]] bool is_free(const Rect& area) const;
    [[nodiscard]] Passage passage() const;

    void put(Tile tile, Piece object) { plots[tile].object = object; }
    void keep(const Rect& area);

    /// Of a few free tiles picked at random, with so much free round them, the one that scores most.
    [[nodiscard]] std::optional<Tile> pick(int room, int tries, auto&& score) {
        std::vector<Tile> free;
        for (const Tile tile : plots.tiles()) {
            if (is_free(Rect::around(tile, room))) free.push_back(tile);
        }
        std::optional<Tile> best;
        for (int i = 0; i < tries && !free.empty(); ++i) {
            const Tile tile = free[std::size_t(random.below(int(free.size())))];
            if (!best || score(tile) > score(*best)) best = tile;
        }
        return best;
    }
};

/// The square of the distance to the nearest of some tiles, or a great one for none.
[[nodiscard]] int nearest_squared(Tile tile, const std::vector<Tile>& others);

// The stages, in order. Each returns whether its parts found room.

// fort_walls.cpp
bool draw_palisade(Draft& draft, Tile approach);
bool draw_keep(Draft& draft);
bool draw_huts(Draft& draft);
void draw_fences(Draft& draft);

// fort_watch.cpp
bool set_lights(Draft& draft);
bool set_rounds(Draft& draft);

} // namespace colony
