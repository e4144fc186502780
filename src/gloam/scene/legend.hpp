#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "gloam/core/colour.hpp"

namespace gloam {

/// What the colours of an overlay mean.
struct Legend {
    struct Swatch {
        Rgb colour;
        std::string_view meaning;
    };

    std::string_view title;
    std::span<const Swatch> swatches;
    std::string_view note;
};

inline constexpr Legend::Swatch light_swatches[] = {
    {{16, 12, 60}, "0"}, {{130, 60, 150}, "85"}, {{240, 140, 70}, "170"}, {{255, 250, 190}, "255"}};
inline constexpr Legend::Swatch band_swatches[] = {{{40, 40, 150}, "dark: 0 to 63"},
                                                   {{36, 160, 150}, "dim: 64 to 127"},
                                                   {{255, 224, 70}, "lit: 128 to 255"}};
inline constexpr Legend::Swatch fog_swatches[] = {
    {{70, 30, 90}, "unknown"}, {{70, 110, 200}, "remembered"}, {{130, 235, 150}, "visible"}};
inline constexpr Legend::Swatch noise_swatches[] = {{{255, 240, 170}, "at the source"},
                                                    {{110, 70, 170}, "only just heard"}};
inline constexpr Legend::Swatch chunk_swatches[] = {{{255, 184, 76}, "uploaded just now"}};
inline constexpr Legend::Swatch overdraw_swatches[] = {{{49, 38, 32}, "drawn once"},
                                                       {{129, 94, 56}, "3 times"},
                                                       {{249, 178, 92}, "6 times"},
                                                       {{255, 255, 140}, "10 times"}};

/// The colour `part / whole` of the way along two or more swatches.
[[nodiscard]] inline Rgb colour_along(std::span<const Legend::Swatch> ramp, int part, int whole) {
    whole = std::max(whole, 1);
    const int scaled_part = std::clamp(part, 0, whole) * int(ramp.size() - 1);
    const std::size_t from = std::min(std::size_t(scaled_part / whole), ramp.size() - 2);
    return mixed(ramp[from].colour, ramp[from + 1].colour, scaled_part - int(from) * whole, whole);
}

} // namespace gloam
