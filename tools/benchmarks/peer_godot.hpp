#pragma once

#include "gloam/field/sight.hpp"
#include "screen.hpp"

namespace bench {

/// A walled place with moving lamps, for Godot 3 to light.
struct GodotScene {
    static constexpr int frames = 7;

    Image art; ///< The whole map, unlit.
    Opacity walls;
    float zoom = 0;
    Light lamp;                                        ///< What every lamp is like.
    std::array<std::vector<glm::vec2>, frames> places; ///< Of the lamps, in each frame.
    std::array<float, frames> pans{};                  ///< In pixels to the right.
};

struct GodotResult {
    double empty_ms = 0; ///< A frame with nothing in it, which is mostly the cost of its window.
    double lit_ms = 0;
    Image picture; ///< Of the last frame.
};

/// Runs it in a window on a display of its own. Throws if it cannot.
[[nodiscard]] GodotResult run_godot(const GodotScene& scene);

} // namespace bench
