#pragma once

#include "gloam/render/gpu/gl_object.hpp"
#include "gloam/render/ground/pages.hpp"
#include "gloam/scene/frame_stats.hpp"
#include "gloam/scene/outline.hpp"

namespace gloam {

/// A lamp or an eye against one version of the walls.
struct Beam {
    Sweep sweep;
    const Walls* walls = nullptr;
    ShownOn shown_on = ShownOn::all_ground;
    Digest outline; ///< Of all that decides its outline.

    [[nodiscard]] bool masked() const { return shown_on != ShownOn::all_ground; }
    /// Whether any of these tiles may lie in its wedge or its ring, or within `slack` tiles of them.
    [[nodiscard]] bool may_touch(const Rect& tiles, float slack) const;
    /// In tiles from the nearer straight side, and negative outside.
    [[nodiscard]] float inside_wedge(glm::vec2 offset) const;

    glm::vec2 facing{}; ///< These follow from the sweep. All round, the sine is 2.
    float half_arc_sine = 2;
    float half_arc_cosine = 0;
};

/// Whether something shows on remembered ground, and on visible, as the shaders take it.
[[nodiscard]] inline glm::vec2 mask_of(ShownOn shown_on) {
    return {shown_on != ShownOn::visible_ground, shown_on != ShownOn::remembered_ground};
}

/// What shaders/sweep_vertex.glsl takes for a patch.
struct SweepData {
    glm::vec2 source;
    glm::vec4 wedge;
    glm::vec4 outline;
    glm::vec2 mask;
    float half_width;
};

/// Holds in one texture the outlines that have been drawn lately. Each is traced only when a page needs it.
class Outlines {
public:
    /// Call first in each frame. `tiles` are those of the pages in use.
    void begin_frame(const Lights& lights, const Rect& tiles, int detail);

    /// Calls `visit(beam)` for a sweep that may reach those tiles. One that is shown on all ground gives two
    /// if the walls round it are not as they are remembered.
    void each_beam(const Sweep& sweep, ShownOn shown_on, auto&& visit) const {
        if (Outline::tiles(sweep).clipped(tiles_).empty()) return;
        Beam actual = beam_of(sweep, walls_.actual(), ShownOn::visible_ground);
        const Beam remembered = beam_of(sweep, walls_.remembered(), ShownOn::remembered_ground);
        if (shown_on == ShownOn::all_ground && actual.outline == remembered.outline) {
            actual.shown_on = shown_on;
            return visit(actual);
        }
        if (shown_on != ShownOn::remembered_ground) visit(actual);
        if (shown_on != ShownOn::visible_ground) visit(remembered);
    }

    /// The same for one of the player's own eyes, which meets the real walls.
    void friendly_beam(const Sweep& sweep, auto&& visit) const {
        if (!Outline::tiles(sweep).clipped(tiles_).empty())
            visit(beam_of(sweep, walls_.actual(), ShownOn::all_ground));
    }

    /// The part of a page that a beam reaches, which may be empty, and what draws it there.
    [[nodiscard]] std::pair<Rect, SweepData> patch(const Beam& beam, const Page& page);

    /// Whether a sweep reaches a point of the tiles in use, by the real walls or the remembered ones.
    [[nodiscard]] bool reaches(const Sweep& sweep, bool actual, glm::vec2 point);

    /// Sends what has been traced since the last call, and binds the texture.
    void bind(FrameStats& stats);

private:
    static constexpr int row_entries = 1024;

    struct Traced {
        Digest digest;
        std::size_t first = 0;
        bool settled = false;
        CoarseOutline coarse;
    };

    [[nodiscard]] Beam beam_of(const Sweep& sweep, const Walls& walls, ShownOn shown_on) const;
    const Traced& traced(const Beam& beam);
    [[nodiscard]] Traced& place_of(Digest digest);

    NearbyWalls walls_;
    Rect tiles_;
    int detail_ = 1;
    Outline tracer_;

    std::vector<Traced> table_ =
        std::vector<Traced>(2048); // Open addressing, so that a frame allocates nothing.
    std::size_t count_ = 0;
    std::vector<Outline::Entry> entries_;
    std::size_t used_ = 0;
    std::size_t sent_ = 0;
    std::size_t texture_entries_ = 0;
    GlObject texture_{GlObject::Kind::texture};
};

} // namespace gloam
