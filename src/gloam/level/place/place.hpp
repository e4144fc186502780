#pragma once

#include "gloam/level/level.hpp"
#include "gloam/level/motion.hpp"
#include "gloam/level/place/openings.hpp"
#include "gloam/level/place/slots.hpp"

namespace gloam {

struct PlacedLamp {
    LevelLamp part;
    glm::vec2 first_at{};
    mutable Reach reach{};

    /// Only such a lamp is worth remembering.
    [[nodiscard]] bool is_fixed() const { return !part.carried_by && part.at == first_at; }
};

struct PlacedViewer {
    LevelViewer part;
    mutable Reach reach{};
};

struct PlacedSprite {
    LevelSprite part;
};

/// Throws Error, naming `what`, unless the point and the angle are numbers.
void check_numbers(std::string_view what, glm::vec2 point, float angle = 0);

/// What is really in a level, and the rules of light and sight at any point of it.
class Place {
public:
    Place(Size size, LevelOptions level_options);

    LevelOptions options;
    Terrain terrain;
    Slots<PlacedLamp> lamps{"lamp"};
    Slots<PlacedViewer> viewers{"viewer"};
    Slots<PlacedSprite> sprites{"sprite"};

    void set_hour(float hour);
    [[nodiscard]] float hour() const { return hour_; }

    /// A lamp or a sprite, with the place and facing of its carrier added.
    [[nodiscard]] std::pair<glm::vec2, float> stance_of(const auto& part) const {
        if (!part.carried_by) return {part.at, part.facing};
        const LevelViewer& carrier = viewers.at(part.carried_by).part;
        const glm::vec2 ahead = heading_of(carrier.facing);
        return {carrier.at + ahead * part.at.x + glm::vec2(-ahead.y, ahead.x) * part.at.y,
                carrier.facing + part.facing};
    }
    // These two check what they are given. There is nothing for one that is off, off the map, or walled in.
    [[nodiscard]] std::optional<Light> light_of(const LevelLamp& lamp) const;
    [[nodiscard]] std::optional<Sweep> sweep_of(const LevelViewer& viewer) const;

    /// Where a lamp or an eye that is put there really is.
    [[nodiscard]] std::optional<glm::vec2> mounted(glm::vec2 at, float facing) const;

    /// Calls `visit(opening)` for the real ones.
    void each_opening_near(const Rect& tiles, auto&& visit) const {
        openings_.each_near(
            tiles, terrain,
            {[this](Tile tile) { return terrain.at(tile); },
             [this](const Rect& area) { return terrain.changes().within(area); }, terrain.doors_ajar()},
            visit);
    }

    [[nodiscard]] Sample sample(glm::vec2 point) const;
    /// On open ground.
    [[nodiscard]] Rgb lamplight_on(const Sample& sample, bool only_fixed = false) const;
    [[nodiscard]] LevelLight light_on(const Sample& sample) const;
    [[nodiscard]] Detection detect(const PlacedViewer& viewer, const Sample& sample,
                                   int exposure_percent) const;
    /// The viewer's rules, as the integer core has them.
    [[nodiscard]] static SightRules rules_of(const LevelViewer& viewer) {
        return {.spotting_range = viewer.range, .cover_percent = viewer.cover_percent};
    }

private:
    [[nodiscard]] bool is_shadowed(const Sample& sample) const;

    std::vector<DayKey> day_;
    float hour_ = 0;
    mutable Openings openings_;
};

} // namespace gloam
