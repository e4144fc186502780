#pragma once

#include <unordered_map>

#include "gloam/level/place/place.hpp"

namespace gloam {

/// What one side of a level sees now, and how things were when it last saw them.
class SideMemory {
public:
    SideMemory(Size size, LevelSide side)
        : side_(side), fog_(size), sight_changes_(size), tile_changes_(size) {}

    /// Call before a tile changes.
    void before_change(Tile tile, TileState was);
    /// Brings it up to date. That costs little if no viewer has moved.
    void look(const Place& place);
    void reveal(const Place& place);

    [[nodiscard]] LevelSide side() const { return side_; }
    [[nodiscard]] const Fog& fog() const { return fog_; }
    [[nodiscard]] bool sees(Tile tile) const {
        return fog_.visible().size().contains(tile) && fog_.visible()[tile];
    }
    [[nodiscard]] bool knows(Tile tile) const {
        return fog_.known().size().contains(tile) && fog_.known()[tile];
    }
    /// A tile that is unknown is nothing.
    [[nodiscard]] TileState state_at(const Terrain& terrain, Tile tile) const;

    /// Whether any of its viewers would see a target there.
    [[nodiscard]] bool makes_out(const Place& place, glm::vec2 point) const;
    /// Whether it is one of the side's own, or is made out.
    [[nodiscard]] bool makes_out(const Place& place, const LevelViewer& viewer) const;

    [[nodiscard]] const std::vector<Sweep>& eyes() const { return eyes_; }
    [[nodiscard]] const std::map<LevelLampId, Light>& lamps() const { return lamps_; }
    /// With no carrier.
    [[nodiscard]] const std::map<LevelSpriteId, LevelSprite>& scenery() const { return scenery_; }

    [[nodiscard]] const ChangeCounts& sight_changes() const { return sight_changes_; }
    /// Of what it remembers.
    [[nodiscard]] const ChangeCounts& tile_changes() const { return tile_changes_; }

private:
    void show(const View& view);
    void note_parts(const Place& place);

    LevelSide side_;
    Fog fog_;
    std::vector<Sweep> eyes_;
    std::vector<View> views_;
    Digest looked_;
    std::unordered_map<std::uint32_t, TileState> outdated_; // By index: known tiles that have changed unseen.
    std::map<LevelLampId, Light> lamps_;
    std::map<LevelSpriteId, LevelSprite> scenery_;
    ChangeCounts sight_changes_;
    ChangeCounts tile_changes_;
};

} // namespace gloam
