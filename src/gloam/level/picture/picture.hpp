#pragma once

#include "gloam/level/picture/emotes.hpp"
#include "gloam/level/picture/sprite_painter.hpp"

namespace gloam {

/// One side's scene, and what keeps it up to date.
class LevelPicture {
public:
    /// It works out `shown.art` for itself.
    Scene& paint(Shown shown, const Camera& camera, const std::shared_ptr<const Mural>& mural,
                 const Emotes& emotes);
    [[nodiscard]] std::optional<LevelSpriteId> sprite_at(glm::vec2 pixel) const {
        return sprites_.sprite_at(stage_, pixel);
    }

private:
    void set_layers(const Shown& shown, const std::shared_ptr<const Mural>& mural);
    void set_lighting(const Shown& shown);

    LevelStage stage_;
    TilePainter tiles_;
    SpritePainter sprites_;
    Openings remembered_openings_;
};

} // namespace gloam
