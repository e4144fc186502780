#pragma once

#include "gloam/level/picture/tile_painter.hpp"

namespace gloam {

/// Throws Error if the level's sheet lacks its picture.
void check_art(const LevelSprite& sprite, const Place& place);

/// Fills a stage's moving quads, and remembers which sprite each one is.
class SpritePainter {
public:
    void paint(const Shown& shown, TilePainter& tiles, LevelStage& stage);
    /// The stage must be the one that was last painted.
    [[nodiscard]] std::optional<LevelSpriteId> sprite_at(const LevelStage& stage, glm::vec2 pixel) const;

private:
    struct Drawn {
        std::string_view layer;
        std::size_t index;
        LevelSpriteId sprite;
    };

    void add(const Shown& shown, LevelSpriteId id, const LevelSprite& sprite, TilePainter& tiles,
             LevelStage& stage);

    std::vector<Drawn> drawn_;
};

} // namespace gloam
