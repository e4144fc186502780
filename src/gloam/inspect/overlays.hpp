#pragma once

#include <bitset>

#include "gloam/level/level.hpp"
#include "gloam/scene/frame_stats.hpp"
#include "gloam/scene/legend.hpp"

namespace gloam {

enum class LevelOverlay : std::uint8_t {
    light,
    bands,
    exposure,
    blocking,
    fog,
    noise,
    paths,
    chunks,
    overdraw
};
inline constexpr std::size_t level_overlay_count = 9;

[[nodiscard]] Legend legend_of(LevelOverlay overlay);

/// Washes a level's tiles with what its rules say of their centres. They are for programmers, and show the
/// truth through any fog. They need no Dear ImGui.
class LevelOverlays {
public:
    [[nodiscard]] bool shows(LevelOverlay overlay) const { return shown_[std::size_t(overlay)]; }
    void show(LevelOverlay overlay, bool on = true) { shown_[std::size_t(overlay)] = on; }

    /// For the next `paint` only.
    void add_path(std::span<const glm::vec2> path);
    /// Give it each draw's, so that `chunks` can flash.
    void note_uploads(const FrameStats& stats);

    /// `scene` is what `level.scene` has just returned for this view.
    void paint(const Level& level, const LevelView& view, Scene& scene);

private:
    struct Mark {
        std::optional<Rgb> wash;
        std::optional<int> number{};
    };

    [[nodiscard]] static Mark mark_of(LevelOverlay overlay, const Level& level, const LevelView& view,
                                      Tile tile);
    void mark(Tile tile, const Mark& added);
    void mark_events(const Level& level);

    std::bitset<level_overlay_count> shown_;
    std::vector<Tile> path_tiles_;
    std::vector<Tile> uploaded_;
    Rect tiles_;
    std::vector<Mark> marks_;
};

} // namespace gloam
