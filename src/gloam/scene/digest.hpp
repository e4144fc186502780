#pragma once

#include <bit>
#include <cstdint>
#include <glm/vec2.hpp>
#include <type_traits>

#include "gloam/core/colour.hpp"
#include "gloam/core/tile.hpp"

namespace gloam {

/// Sums up what something was drawn from, so that a cache can tell whether it still holds. It is quicker than
/// Hasher and takes floats, but is only for use within one run.
class Digest {
public:
    friend bool operator==(Digest, Digest) = default;

    [[nodiscard]] static Digest of(const auto&... values) { return Digest().add(values...); }

    Digest& add(const auto&... values) {
        (fold(values), ...);
        return *this;
    }

    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    template <class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
    void fold(T value) {
        state_ = (state_ ^ std::uint64_t(value)) * 0x9E3779B97F4A7C15;
        state_ ^= state_ >> 29;
    }
    void fold(float value) { fold(std::bit_cast<std::uint32_t>(value)); }
    void fold(Digest other) { fold(other.state_); }
    void fold(Rgb colour) { fold(colour.r | colour.g << 8 | colour.b << 16); }
    void fold(Tile tile) { fold(std::bit_cast<std::uint64_t>(tile)); }
    void fold(glm::vec2 point) { add(point.x, point.y); }
    void fold(const Rect& rect) { add(Tile{rect.left, rect.top}, Tile{rect.right, rect.bottom}); }

    std::uint64_t state_ = 0x243F6A8885A308D3;
};

} // namespace gloam
