#include "gloam/level/kinds.hpp"

namespace gloam::kinds {
namespace {

constexpr Solid wall_solid{3};

} // namespace

LevelKind floor(std::string ground) {
    return {.ground = std::move(ground)};
}

LevelKind wall(std::string top, std::string side, bool joins) {
    return {.name = "wall",
            .blocks_movement = true,
            .blocks_sight = true,
            .solid = wall_solid,
            .colour = {62, 64, 86},
            .glyph = U'#',
            .ink = {205, 205, 215},
            .top = std::move(top),
            .side = std::move(side),
            .joins = joins};
}

LevelKind door(std::string top, std::string side, std::string open) {
    return {.name = "door",
            .blocks_sight = true,
            .door = true,
            .solid = wall_solid,
            .colour = {176, 112, 52},
            .glyph = U'+',
            .ink = {255, 200, 110},
            .top = std::move(top),
            .side = std::move(side),
            .open = std::move(open)};
}

LevelKind window(std::string top, std::string side) {
    return {.name = "window",
            .blocks_movement = true,
            .solid = wall_solid,
            .colour = {120, 180, 215},
            .glyph = U'=',
            .ink = {170, 225, 255},
            .top = std::move(top),
            .side = std::move(side),
            .height = 7};
}

LevelKind cover(std::string sprite, std::string ground) {
    return {.name = "cover",
            .cover = true,
            .colour = {84, 140, 72},
            .glyph = U'"',
            .ink = {120, 210, 100},
            .ground = std::move(ground),
            .sprite = std::move(sprite)};
}

LevelKind tree(std::string sprite, std::string ground) {
    return {.name = "tree",
            .blocks_movement = true,
            .blocks_sight = true,
            .solid = {4, Solid::Form::round},
            .colour = {44, 104, 60},
            .glyph = U'♣',
            .ink = {90, 200, 110},
            .ground = std::move(ground),
            .sprite = std::move(sprite)};
}

LevelKind water(std::string ground) {
    return {.name = "water",
            .blocks_movement = true,
            .colour = {60, 116, 190},
            .glyph = U'≈',
            .ink = {130, 190, 255},
            .ground = std::move(ground)};
}

LevelKind nothing() {
    return {.name = "nothing", .blocks_movement = true, .blocks_sight = true, .colour = {}, .glyph = U' '};
}

} // namespace gloam::kinds
