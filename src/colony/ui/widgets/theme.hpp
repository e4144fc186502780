#pragma once

#include <string_view>

#include "colony/ui/widgets/imgui_versions.hpp"
#include "gloam/core/colour.hpp"

namespace colony {

using namespace gloam;

/// There is no red here, because red means threat: see `threat_colour`.
namespace hue {
inline constexpr Rgb text{236, 234, 226};
inline constexpr Rgb faint{158, 164, 190};
inline constexpr Rgb card{17, 19, 36};
inline constexpr Rgb track{52, 56, 84};
inline constexpr Rgb cordex{92, 214, 232};
inline constexpr Rgb amber{255, 184, 76};
inline constexpr Rgb charge{144, 226, 104};
inline constexpr Rgb health{236, 234, 226};
inline constexpr Rgb sleep{186, 160, 240};
inline constexpr Rgb food{176, 218, 110};
inline constexpr Rgb water{116, 190, 240};
} // namespace hue

[[nodiscard]] inline ImU32 packed(Rgb colour, float opacity = 1) {
    return IM_COL32(colour.r, colour.g, colour.b, int(opacity * 255));
}

struct Theme {
    ImFont* small = nullptr;
    ImFont* body = nullptr;
    ImFont* heading = nullptr;
    ImFont* title = nullptr; ///< May have only the letters A to z.
    float scale = 1;         ///< Layouts are written for 1.
};

/// Sets the current ImGui context's fonts and style. `font` must outlive the context.
/// `pixel_ratio` is the framebuffer's pixels to each of ImGui's units.
[[nodiscard]] Theme apply_theme(std::string_view font, float scale, float pixel_ratio);

} // namespace colony
