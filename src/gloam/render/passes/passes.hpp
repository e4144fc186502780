#pragma once

#include <memory>

#include "gloam/render/pass.hpp"

// Each pass is a file of this folder, and renderer.cpp puts them in order.

namespace gloam {

/// Uploads the shades and the slopes, and sets the uniforms that every other pass reads.
std::unique_ptr<Pass> make_tiles_pass();
/// For a scene with only Shades: blends their light.
std::unique_ptr<Pass> make_tile_light_pass();

// These draw the ground's buffers, for a scene with Lights.
std::unique_ptr<Pass> make_albedo_pass();
std::unique_ptr<Pass> make_sight_pass();
std::unique_ptr<Pass> make_lamps_pass();
std::unique_ptr<Pass> make_relief_pass();
std::unique_ptr<Pass> make_sky_shadows_pass();
std::unique_ptr<Pass> make_contact_shadows_pass();
std::unique_ptr<Pass> make_bounce_pass();
std::unique_ptr<Pass> make_shading_pass();
/// With `Unit::soft_cones` or `Unit::threats`.
std::unique_ptr<Pass> make_cones_pass(Unit output);
/// With `Unit::canvas`, fog and cones over the baked ground. With `Unit::marks`, cones alone.
std::unique_ptr<Pass> make_canvas_pass(Unit output);

// These draw on screen.
/// Shows either of the last two.
std::unique_ptr<Pass> make_screen_ground_pass(Unit buffer);
/// For an Atmosphere: the first fills a buffer before any ground is drawn, and the second shows it round
/// that.
std::unique_ptr<Pass> make_mist_pass();
std::unique_ptr<Pass> make_backdrop_pass();
std::unique_ptr<Pass> make_weather_pass();
std::unique_ptr<Pass> make_bloom_pass();

/// Draws one of the scene's layers, and keeps its data on the GPU.
template <class L>
class LayerPass : public Pass {
public:
    LayerPass(std::size_t index, std::vector<Unit> reads) : Pass({}, std::move(reads)), index_(index) {}

    [[nodiscard]] std::string_view name(const Frame& frame) const final { return layer_of(frame).name; }

protected:
    [[nodiscard]] const L& layer_of(const Frame& frame) const {
        return std::get<L>(frame.scene.layers[index_]);
    }
    [[nodiscard]] std::size_t index() const { return index_; }

private:
    std::size_t index_;
};

std::unique_ptr<Pass> make_layer_pass(const CellLayer&, std::size_t index);
std::unique_ptr<Pass> make_layer_pass(const QuadLayer&, std::size_t index);
std::unique_ptr<Pass> make_layer_pass(const ConeLayer&, std::size_t index);
std::unique_ptr<Pass> make_layer_pass(const MuralLayer&, std::size_t index);

} // namespace gloam
