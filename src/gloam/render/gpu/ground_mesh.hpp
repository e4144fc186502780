#pragma once

#include "gloam/render/frame.hpp"
#include "gloam/render/gpu/instance_buffers.hpp"

namespace gloam {

/// The ground that is in view, cut into facets for shaders/facet.glsl. Level ground takes one for many tiles,
/// a slope one for each, and a shore a few for each.
class GroundMesh {
public:
    /// Each kind takes a shader of its own, so that plain ground pays for neither mist nor water.
    enum class Kind : std::uint8_t { plain, misty, water, misty_water };

    /// `known_only` leaves out the unknown tiles of a modelled scene. Without `sorts`, every facet is plain.
    void begin(bool known_only, bool sorts);
    /// No facet reaches outside the tiles that it was added with.
    void add(const Frame& frame, const Rect& tiles);
    /// Adds only those of the tiles that are misty, each as one facet.
    void add_misty(const Frame& frame, const Rect& tiles);

    [[nodiscard]] bool has(Kind kind) const { return !facets_[std::size_t(kind)].empty(); }
    /// With the program in use. In a modelled scene the `bottom` layer hides what is behind it, and the
    /// others lie on that.
    void draw(const Frame& frame, Kind kind, bool bottom);

private:
    struct Facet {
        glm::vec4 box; ///< Left, top, right and bottom, in the view's ground.
        glm::vec4 heights;
    };
    class Block;

    void add_block(const Frame& frame, const Rect& tiles);
    void add_shore(glm::vec2 corner, float height, const Basin& basin, Kind banks, Kind water);

    bool known_only_ = false;
    bool sorts_ = false;
    std::array<std::vector<Facet>, 4> facets_;
    std::array<StreamedInstances, 4> buffers_;
};

} // namespace gloam
