#pragma once

#include <glm/vec3.hpp>

#include "gloam/render/gl_object.hpp"
#include "gloam/scene/atlas.hpp"
#include "gloam/scene/frame_stats.hpp"

namespace gloam {

/// Keeps a premultiplied texture for each atlas, for as long as anyone else keeps the atlas.
class AtlasTextures {
public:
    /// Binds the atlas, shrunk to suit the zoom, and its trims: for each cell, the box round what is not
    /// clear. Returns the shaders' `atlas_layout`.
    glm::vec3 bind(const std::shared_ptr<const Atlas>& atlas, float zoom, FrameStats& stats);
    /// Whether none of its texels has a colour.
    [[nodiscard]] bool is_grey(const std::shared_ptr<const Atlas>& atlas, FrameStats& stats) {
        return entry_for(atlas, stats).grey;
    }

private:
    struct Entry {
        std::weak_ptr<const Atlas> atlas;
        bool grey = false;
        GlObject texture{GlObject::Kind::texture};
        GlObject trims{GlObject::Kind::texture};
        int level = -1;
    };

    Entry& entry_for(const std::shared_ptr<const Atlas>& atlas, FrameStats& stats);

    std::vector<Entry> entries_;
};

} // namespace gloam
