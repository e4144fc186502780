#pragma once

#include "gloam/level/picture/stage.hpp"

namespace gloam {

/// Speech bubbles, which pop in, hold and fade.
class Emotes {
public:
    struct Emote {
        LevelViewerId speaker; ///< If it has one that is still there, it follows that.
        glm::vec2 at{};
        std::string text;
        Rgb colour;
        float lasts = 0;
        float age = 0;
    };

    void add(Emote emote);
    void age(float seconds);
    /// Call before a viewer is removed, so that its last words stay where it stood.
    void leave(LevelViewerId speaker, glm::vec2 at);
    /// Appends a label for each that is shown. One that would cover another is lifted clear of it.
    void paint(const Shown& shown, Scene& scene) const;

private:
    std::vector<Emote> emotes_; // Oldest first.
};

} // namespace gloam
