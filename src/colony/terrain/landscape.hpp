#pragma once

#include "colony/terrain/board.hpp"
#include "colony/terrain/map_art.hpp"

namespace colony {

struct RaiderMark {
    Tile at;
    std::string species;             ///< If it is empty, the first kind of creature that patrols.
    std::string marker;              ///< The place in the map that gave it, for a message.
    std::optional<Direction> facing; ///< By default towards the colony.
    std::vector<Tile> patrol;        ///< Walked round and round.

    // Only a mission heeds these.
    std::string name;
    int line = 0; ///< Of the map's file, if it is known.
    std::optional<bool> lantern;
    std::optional<Direction> turns_to; ///< It looks this way and `facing` by turns.
};

/// The tiles of an object that a map gives a name.
struct NamedPlace {
    std::string name; ///< In lower case.
    Rect tiles;
};

/// A board before anyone lives on it, as a generator or a map file gives it.
struct Landscape {
    Board board;
    std::optional<Tile> landing; ///< Open ground that a generator has cleared for the pod.
    Rect far_bank;               ///< Across a river from there. It is empty with no river.
    std::vector<Tile> settlers;  ///< Where a map marks them.
    std::vector<RaiderMark> raiders;
    std::vector<NamedPlace> places; ///< Only a mission's map has them.
    MapArt art;
    std::vector<std::string> files; ///< That it was read from, with its tilesets, templates and images.
    std::vector<std::string> notes; ///< What the player should know of how they were read.
    bool has_guessed_walls = false;
};

} // namespace colony
