#pragma once

#include "gloam/level/picture/stage.hpp"

namespace gloam {

/// Keeps the chunks of a stage that are in use up to date: their art, their shades and their blockers.
class TilePainter {
public:
    void paint(const Shown& shown, LevelStage& stage);
    /// Leaves out a tile's glyph until the next `paint`, since another is drawn over it.
    void blank(Tile tile, LevelStage& stage);

private:
    /// What each part of a chunk was last painted from.
    struct Painted {
        Digest blockers;
        Digest art;
        Digest shades;
        Digest sight;
    };

    void light_walls(const Shown& shown, LevelStage& stage);

    std::map<std::pair<int, int>, Painted> painted_;
    std::vector<std::pair<Tile, Cell>> blanked_;
    TileMap<Rgb> remembered_wall_light_;
};

} // namespace gloam
