#pragma once

#include <string_view>

#include "colony/ui/widgets/imgui_versions.hpp"
#include "gloam/inspect/widgets.hpp"

namespace colony {

using namespace gloam;

/// There is no red here, because red means threat: see `threat_colour`.
namespace hue {
inline constexpr Rgb text = PanelStyle().text;
inline constexpr Rgb faint = PanelStyle().faint;
inline constexpr Rgb card{17, 19, 36};
inline constexpr Rgb track = PanelStyle().track;
inline constexpr Rgb cordex = PanelStyle().accent;
inline constexpr Rgb amber = PanelStyle().warning;
inline constexpr Rgb charge{144, 226, 104};
inline constexpr Rgb health{236, 234, 226};
inline constexpr Rgb sleep{186, 160, 240};
inline constexpr Rgb food{176, 218, 110};
inline constexpr Rgb water{116, 190, 240};
} // namespace hue

using gloam::detail::packed;

struct Theme {
    ImFont* small = nullptr;
    ImFont* body = nullptr;
    ImFont* heading = nullptr;
    ImFont* title = nullptr; ///< May have only the letters A to z.
    float scale = 1;         ///< Layouts are written for 1.
    bool touch = false;      ///< Everything that is pressed is large enough for a finger.
};

/// Sets the current ImGui context's fonts and style. `font` must outlive the context.
/// `pixel_ratio` is the framebuffer's pixels to each of ImGui's units.
[[nodiscard]] Theme apply_theme(std::string_view font, float scale, float pixel_ratio, bool touch);

} // namespace colony
