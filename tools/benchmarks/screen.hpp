#pragma once

#include "gloam/scene/scene.hpp"
#include "harness.hpp"

namespace bench {

inline constexpr Size full_hd{1920, 1080};

/// One side of a row that draws.
struct Drawer {
    std::function<void()> make_current;
    std::function<void()> draw_next; ///< Everything from filling the frame to handing it to the driver.
};

/// The time of a frame on each side, waiting for every one to finish. Fails if a side's frames are blank or
/// all alike, or if the two are on different drivers. Leaves our context current.
[[nodiscard]] Result alternate_frames(const Drawer& ours, const Drawer& peer);

/// The share of the pixels that differ by more than rounding.
[[nodiscard]] double share_differing(const Image& a, const Image& b);

/// A full screen of tiles of this size, all in sight, at night with flat light and no layers yet.
[[nodiscard]] Scene night_scene(int tile_pixels);
/// Gives every tile a lamp light of its own, which differs from frame to frame.
void light_tiles(Scene& scene, int frame);

} // namespace bench
