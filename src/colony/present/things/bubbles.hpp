#pragma once

#include <functional>

#include "colony/present/vantage.hpp"

namespace colony {

/// One emote, placed on screen.
struct Bubble {
    std::string_view text;
    std::string_view icon; ///< A set in the sprite sheet, or none.
    Rgb colour;
    glm::vec2 corner{}; ///< Top left, in pixels.
    glm::vec2 size{};
    glm::vec2 source{}; ///< What its tail points at.
    float scale = 1;    ///< It pops in.
    float opacity = 1;
};

/// The emotes on show. They age by the player's clock, not the game's, so that they can be read at any speed.
class Bubbles {
public:
    using Measure = std::function<glm::vec2(const Bubble&)>;

    /// Call after every tick, so that none is lost.
    void collect(Bus& bus, const World& world);
    void age(float seconds);

    /// No two overlap, none covers a creature, and one that finds no room is left out. `measure` gives a
    /// bubble's size.
    std::span<const Bubble> lay_out(const Vantage& vantage, const Camera& camera, const Rect& tiles_in_view,
                                    float tick_fraction, const Measure& measure);

private:
    struct Spoken {
        EntityId speaker;
        Emote emote;
        std::uint32_t wording = 0;
        float seconds = 0;
        bool hostile = false;
    };

    Reader<Emote> reader_;
    std::vector<Spoken> spoken_; // Oldest first.
    std::vector<Bubble> placed_;
    std::vector<Bubble> bodies_; // Only their boxes.
};

} // namespace colony
