#pragma once

#include "gloam/render/frame.hpp"

namespace gloam {

/// One step of drawing a frame. The renderer runs an ordered list of these.
class Pass {
public:
    /// `name` must be a literal. The products in `reads` are bound before it draws.
    Pass(std::string_view name, std::vector<Unit> reads) : name_(name), reads_(std::move(reads)) {}
    virtual ~Pass() = default;
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;

    [[nodiscard]] virtual std::string_view name(const Frame&) const { return name_; }
    [[nodiscard]] std::span<const Unit> reads() const { return reads_; }

    [[nodiscard]] virtual bool is_needed(const Frame& frame) const = 0;
    /// It chooses its own target. It starts with premultiplied blending on, and the depth test off.
    virtual void draw(Frame& frame) = 0;

    /// A layer's pass may draw some of what is opaque before the ground, which is then not shaded behind it.
    [[nodiscard]] virtual bool has_occluders(const Frame&) const { return false; }
    virtual void draw_occluders(Frame&) {}

private:
    std::string_view name_;
    std::vector<Unit> reads_;
};

} // namespace gloam
