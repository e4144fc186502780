#pragma once

#include <cstdint>

namespace gloam {

/// A colour or a light, from 0 to 255 a channel. Its arithmetic is integer, so the same on every machine.
struct Rgb {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    friend constexpr bool operator==(Rgb, Rgb) = default;

    static void fields(auto& self, auto&& visit) {
        visit("r", self.r);
        visit("g", self.g);
        visit("b", self.b);
    }
};

inline constexpr Rgb white{255, 255, 255};

/// Channels outside 0 to 255 are clamped.
[[nodiscard]] constexpr Rgb clamped_rgb(int r, int g, int b) {
    const auto clamp = [](int channel) {
        return std::uint8_t(channel < 0 ? 0 : channel > 255 ? 255 : channel);
    };
    return {clamp(r), clamp(g), clamp(b)};
}

/// Saturates at 255.
[[nodiscard]] constexpr Rgb operator+(Rgb a, Rgb b) {
    return clamped_rgb(a.r + b.r, a.g + b.g, a.b + b.b);
}

/// `part / whole` of a colour, rounded down. `whole` must be positive.
[[nodiscard]] constexpr Rgb scaled(Rgb colour, int part, int whole) {
    return clamped_rgb(colour.r * part / whole, colour.g * part / whole, colour.b * part / whole);
}

[[nodiscard]] constexpr Rgb multiplied(Rgb a, Rgb b) {
    return clamped_rgb(a.r * b.r / 255, a.g * b.g / 255, a.b * b.b / 255);
}

/// The colour `part / whole` of the way from one to the other.
[[nodiscard]] constexpr Rgb mixed(Rgb from, Rgb to, int part, int whole) {
    return clamped_rgb(from.r + (to.r - from.r) * part / whole, from.g + (to.g - from.g) * part / whole,
                       from.b + (to.b - from.b) * part / whole);
}

} // namespace gloam
