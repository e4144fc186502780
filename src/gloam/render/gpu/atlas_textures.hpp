#pragma once

#include <glm/vec3.hpp>

#include "gloam/render/gpu/gl_object.hpp"
#include "gloam/scene/atlas.hpp"
#include "gloam/scene/digest.hpp"
#include "gloam/scene/frame_stats.hpp"

namespace gloam {

[[nodiscard]] inline bool has_normals(const Atlas& atlas) {
    return atlas.normals.size() == atlas.image.size();
}

/// Keeps a premultiplied texture for each atlas, for as long as anyone else keeps the atlas.
class AtlasTextures {
public:
    /// For each cell: left, top, right and bottom, from 0 to 255 across it. A clear cell's is inside out.
    using Trims = Grid<std::array<std::uint8_t, 4>>;

    /// An atlas that is not frozen is looked at again for edits when it is next used.
    void begin_frame() { ++frame_; }

    /// Binds the atlas and its normals, shrunk to suit the zoom, and its trims: for each cell, the box round
    /// what is not clear. Returns the shaders' `atlas_layout`.
    glm::vec3 bind(const std::shared_ptr<const Atlas>& atlas, float zoom, bool filtered, FrameStats& stats);
    /// As of the last time that it was bound.
    [[nodiscard]] const Trims& trims_of(const std::shared_ptr<const Atlas>& atlas, FrameStats& stats) {
        return entry_for(atlas, stats).boxes;
    }
    /// Whether none of its texels has a colour.
    [[nodiscard]] bool is_grey(const std::shared_ptr<const Atlas>& atlas, FrameStats& stats) {
        return entry_for(atlas, stats).grey;
    }
    /// Differs for every atlas, even one that has taken another's address, and after every edit.
    [[nodiscard]] std::uint64_t serial_of(const std::shared_ptr<const Atlas>& atlas, FrameStats& stats) {
        return atlas ? entry_for(atlas, stats).serial : 0;
    }

private:
    struct Entry {
        std::weak_ptr<const Atlas> atlas;
        bool grey = false;
        std::uint64_t serial = 0;
        GlObject texture{GlObject::Kind::texture};
        GlObject normals{GlObject::Kind::texture};
        GlObject trims{GlObject::Kind::texture};
        int level = -1;
        Trims boxes{};
        std::uint64_t checked_in = 0; ///< A frame.
        Digest shape{};
        std::vector<Digest> slices{}; ///< Of its image and then its normals. A frozen one has none.
        std::size_t next_slice = 0;
    };

    [[nodiscard]] static bool was_edited(Entry& entry, const Atlas& atlas);

    Entry& entry_for(const std::shared_ptr<const Atlas>& atlas, FrameStats& stats);

    std::vector<Entry> entries_;
    std::uint64_t last_serial_ = 0;
    std::uint64_t frame_ = 0;
};

} // namespace gloam
