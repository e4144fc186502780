#pragma once

#include <string>

#include "gloam/core/colour.hpp"
#include "gloam/field/sun.hpp"

namespace gloam {

/// What one tile of a Level is: its rules, and how it looks in each kind of art.
struct LevelKind {
    std::string name = "floor";
    bool blocks_movement = false;
    bool blocks_sight = false; ///< And lamplight, and sound.
    bool cover = false;        ///< Whoever stands in it is harder to make out.
    /// It blocks feet while it is shut, and once open blocks nothing. With `blocks_movement` it is locked,
    /// and no path leads through it.
    bool door = false;
    Solid solid{}; ///< It casts the sun's shadows. A wall is 3 tall.

    Rgb colour{150, 146, 140}; ///< With no sprites: the whole tile. With glyphs, a darker shade is its paper.
    char32_t glyph = U'·';
    Rgb ink{150, 150, 160};

    // These name sets in the level's sprite sheet. Each tile takes one of a set's frames by its place.
    std::string ground{}; ///< Under it. With none, that of the floor.
    std::string top{};    ///< These two make it a block. Either will do for both.
    std::string side{};
    std::string sprite{}; ///< It stands on the tile, as a tree does.
    std::string open{};   ///< It lies in the doorway of an open door.
    /// Its `top`, or with none its `ground`, has 16 frames: add 1, 2, 4 and 8 for a tile that it joins to the
    /// north, east, south and west.
    bool joins = false;
    int height = 16; ///< Of its block, in sixteenths of a wall's.

    friend bool operator==(const LevelKind&, const LevelKind&) = default;
};

/// The usual ones, with the names of their sprites if the level has any. Each notes its character in a plan.
namespace kinds {

[[nodiscard]] LevelKind floor(std::string ground = {});                                        ///< `.`
[[nodiscard]] LevelKind wall(std::string top = {}, std::string side = {}, bool joins = false); ///< `#`
/// `+`, and `/` when it starts open.
[[nodiscard]] LevelKind door(std::string top = {}, std::string side = {}, std::string open = {});
/// `=`. It stops feet, and lets sight, light and sound through.
[[nodiscard]] LevelKind window(std::string top = {}, std::string side = {});
[[nodiscard]] LevelKind cover(std::string sprite = {}, std::string ground = {}); ///< `"`
[[nodiscard]] LevelKind tree(std::string sprite = {}, std::string ground = {});  ///< `%`
[[nodiscard]] LevelKind water(std::string ground = {});                          ///< `~`
/// A space. It is solid, and not drawn.
[[nodiscard]] LevelKind nothing();

} // namespace kinds
} // namespace gloam
