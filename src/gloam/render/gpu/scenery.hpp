#pragma once

#include "gloam/render/frame.hpp"
#include "gloam/render/gpu/instance_buffers.hpp"

namespace gloam {

/// One face of a Box, as shaders/box_geometry.glsl takes it.
struct Face {
    Quad quad; ///< Past `block_east`, its pose goes on to north and west.
    std::array<std::uint8_t, 4> extent;
    std::int16_t low;
    std::int16_t high;
};

/// The instances of a layer that are in view, sorted by depth. They are gathered again only when the layer
/// or the camera changes. `Instance` is Quad or Face.
template <class Instance>
class Scenery {
public:
    /// Those that are `thinned` hide nothing: they are translucent boxes, or stand before the tile that the
    /// scene keeps in sight.
    enum Part : std::uint8_t { whole, thinned };

    void gather(const Frame& frame, const QuadLayer& layer);

    [[nodiscard]] bool has(Part part) const { return !sorted_[part].empty(); }
    [[nodiscard]] QuadTraits traits(Part part) const { return traits_[part]; }
    [[nodiscard]] bool is_soft_edged() const { return soft_edged_; }
    /// With the program in use.
    void draw(Part part, FrameStats& stats);

private:
    void add(const Frame& frame, const Quad& quad, float cell_shape);
    void add(const Frame& frame, const Box& box, float cell_shape);
    void place(const Frame& frame, const Instance& instance, bool hides);
    void sort(const Frame& frame);

    struct Entry {
        float nearness;
        std::uint32_t index;
        Part part;
    };

    Digest held_;
    bool soft_edged_ = false;
    std::optional<glm::vec4> kept_; // The middle of the tile kept in sight, as the view projects it.
    std::vector<Instance> found_;
    std::vector<Entry> order_;
    std::array<std::vector<Instance>, 2> sorted_;
    std::array<QuadTraits, 2> traits_;
    std::array<StreamedInstances, 2> buffers_;
};

} // namespace gloam
