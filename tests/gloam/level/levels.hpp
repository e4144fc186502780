#pragma once

#include "gloam/core/refuses.hpp"
#include "gloam/core/test_support.hpp"
#include "gloam/level/level.hpp"
#include "gloam/level/motion.hpp"

namespace gloam {

inline constexpr LevelView players_view{.side = LevelSide::player};

inline glm::vec2 random_point(Random& random, Size size) {
    const Tile thousandths = random.tile_in({0, 0, size.width * 1000, size.height * 1000});
    return glm::vec2(thousandths.x, thousandths.y) / 1000.F;
}

inline Rgb random_colour(Random& random) {
    const std::uint64_t bits = random.next();
    return {std::uint8_t(bits), std::uint8_t(bits >> 8), std::uint8_t(bits >> 16)};
}

inline LevelKind random_kind(Random& random) {
    const int roll = random.below(100);
    return roll < 10   ? kinds::wall()
           : roll < 12 ? kinds::tree()
           : roll < 15 ? kinds::door()
           : roll < 17 ? kinds::window()
           : roll < 25 ? kinds::cover()
                       : kinds::floor();
}

struct Recipe {
    bool on_centres = false;
    bool roofs = true;
    LevelOptions options{};
};

/// Walls, trees, doors at every stage, windows, cover, a roof, lamps, beams and viewers, at any hour.
inline Level random_level(Random& random, Size size, const Recipe& recipe = {}) {
    Level level(size, recipe.options);
    level.set_hour(float(random.below(24 * 60)) / 60);
    for (const Tile tile : Rect::of(size)) {
        LevelKind kind = random_kind(random);
        kind.ground = level.kind_at(tile).ground;
        level.set_kind(tile, kind);
        if (kind.door)
            level.set_door(tile, recipe.on_centres ? float(random.below(2)) : float(random.below(5)) / 4);
    }
    if (recipe.roofs) level.set_roof(Rect::around(random.tile_in(Rect::of(size)), 4).clipped(size));
    const auto place = [&] {
        glm::vec2 at = random_point(random, size);
        while (recipe.on_centres && level.blocks_sight(tile_under(at))) at = random_point(random, size);
        return recipe.on_centres || random.one_in(4) ? centre_of(tile_under(at)) : at;
    };
    const auto angle = [&] {
        return recipe.on_centres ? float(random.below(360)) : float(random.below(36000)) / 100;
    };
    for (int i = 0; i < 6; ++i) {
        level.add_lamp({.at = place(),
                        .colour = random_colour(random),
                        .radius = random.between(1, 14),
                        .flicker = float(random.below(2)),
                        .facing = angle(),
                        .arc = i % 2 == 0
                                   ? 360.F
                                   : float(random.between(recipe.on_centres ? 8 : 1, i == 1 ? 20 : 300))});
    }
    for (int i = 0; i < 2; ++i) {
        level.add_viewer({.at = place(),
                          .facing = angle(),
                          .arc = float(random.between(20, 380)),
                          .radius = random.between(3, 16),
                          .range = {random.between(0, 4), random.between(4, 9), random.between(9, 16)},
                          .senses_behind = random.one_in(2),
                          .side = LevelSide(i)});
    }
    return level;
}

} // namespace gloam
