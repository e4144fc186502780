#include "gloam/render/gpu/mural_stamps.hpp"

#include <glm/common.hpp>

namespace gloam {
namespace {

/// The mural's pixels in view, and those of so many tiles round them.
Rect pixels_in_view(const Lattice& lattice, const Camera& camera, float margin_tiles) {
    constexpr float beyond_any_mural = 1 << 28;
    const auto pixel_at = [&](glm::vec2 on_screen, float outwards) {
        const glm::vec2 pixel =
            lattice.to_pixel(camera.to_ground(on_screen)) + lattice.tile_extent() * outwards;
        return tile_under(glm::clamp(pixel, -beyond_any_mural, beyond_any_mural));
    };
    const Tile first = pixel_at({0, 0}, -margin_tiles);
    const Tile last = pixel_at({camera.viewport.width, camera.viewport.height}, margin_tiles);
    return {first.x, first.y, last.x + 1, last.y + 1};
}

} // namespace

std::size_t MuralStamps::sync(const MuralLayer& layer, const Camera& camera, FrameStats& stats) {
    constexpr float slack_tiles = 6;
    const std::shared_ptr<const Mural>& mural = layer.mural;
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    const Rect needed = pixels_in_view(mural->lattice, camera, 0);
    const Rect most_worth_holding = pixels_in_view(mural->lattice, camera, 3 * slack_tiles);
    const bool current = mural_.lock() == mural && only_hiding_ == layer.only_hides &&
                         needed.clipped(held_) == needed && held_.clipped(most_worth_holding) == held_;
    if (!current) {
        mural_ = mural;
        only_hiding_ = layer.only_hides;
        held_ = pixels_in_view(mural->lattice, camera, slack_tiles);
        stamps_.clear();
        collect_stamps(*mural, held_, stamps_);
        if (only_hiding_) std::erase_if(stamps_, [](const Stamp& stamp) { return !stamp.hides(); });
        animated_.clear();
        for (std::size_t i = 0; i < stamps_.size(); ++i) {
            if (stamps_[i].animation() != 0) animated_.push_back(i);
        }
    }
    if (!animate(layer) && current) return stamps_.size();

    const auto bytes = GLsizeiptr(std::span(stamps_).size_bytes());
    glBufferData(GL_ARRAY_BUFFER, bytes, stamps_.data(), GL_STATIC_DRAW);
    buffer_.label("mural stamps");
    stats.uploaded_bytes += bytes;
    return stamps_.size();
}

bool MuralStamps::animate(const MuralLayer& layer) {
    bool changed = false;
    for (const std::size_t place : animated_) {
        Stamp& stamp = stamps_[place];
        const MuralFrame& frame =
            frame_at(layer.mural->animations[stamp.animation() - 1], layer.milliseconds);
        changed |= stamp.texels() != frame.texels();
        stamp.left = frame.left;
        stamp.top = frame.top;
        stamp.width = frame.width;
        stamp.height = frame.height;
    }
    return changed;
}

} // namespace gloam
