#include "canvas.hpp"

namespace gloam::art {

Canvas::Canvas(int width, int height, char fill)
    : width_(width), height_(height), texels_(width * height, Texel{fill}) {}

Texel Canvas::at(int x, int y) const {
    return contains(x, y) ? texels_[y * width_ + x] : Texel{};
}

void Canvas::set(int x, int y, char key, int alpha) {
    if (contains(x, y)) texels_[y * width_ + x] = {key, alpha};
}

void Canvas::fill(int left, int top, int width, int height, char key) {
    for (int y = top; y < top + height; ++y)
        for (int x = left; x < left + width; ++x) set(x, y, key);
}

void Canvas::stamp(const Canvas& picture, int left, int top) {
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Texel texel = picture.at(x, y);
            if (texel.key != ink::clear) set(left + x, top + y, texel.key, texel.alpha);
        }
    }
}

void Canvas::stand(const Canvas& picture, int lift) {
    stamp(picture, (width_ - picture.width()) / 2, height_ - picture.height() - lift);
}

void Canvas::outline(char key) {
    const Canvas shape = *this;
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            const bool touches = shape.filled(x - 1, y) || shape.filled(x + 1, y) || shape.filled(x, y - 1) ||
                                 shape.filled(x, y + 1);
            if (touches && !shape.filled(x, y)) set(x, y, key);
        }
    }
}

int scatter(int x, int y, int seed, int range) {
    std::uint32_t bits = 0x9e3779b9U;
    for (const int value : {x, y, seed}) {
        bits = (bits ^ static_cast<std::uint32_t>(value)) * 0x85ebca6bU;
        bits = (bits ^ (bits >> 15)) * 0xc2b2ae35U;
        bits ^= bits >> 13;
    }
    return static_cast<int>(bits % static_cast<std::uint32_t>(range));
}

} // namespace gloam::art
