// The application's icon: a lit brazier in its pool of light, at night.

#include "painters.hpp"

#include <algorithm>
#include <cmath>

namespace gloam::art {

Canvas paint_icon(const Source& source) {
    constexpr int side = 2 * tile;
    constexpr double middle = (side - 1) / 2.0;
    constexpr char rings[] = {ink::earth[1], ink::earth[0], ink::outline};
    Canvas icon(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool past_corner = std::hypot(std::max(std::abs(x - middle) - 9.5, 0.0),
                                                std::max(std::abs(y - middle) - 9.5, 0.0)) > 5.5;
            const double dithered = std::hypot(x - middle, y - middle + 2) + (x + y) % 2;
            if (!past_corner) icon.set(x, y, rings[dithered < 9.5 ? 0 : dithered < 13.5 ? 1 : 2]);
        }
    }

    const auto brazier = std::ranges::find(source.drawings(), "brazier", &Drawing::name);
    if (brazier == source.drawings().end()) fail("icon", "it needs a sprite named 'brazier'");
    const Swaps lit = brazier->paints.empty() ? Swaps{} : brazier->paints.back();
    const Canvas picture = source.frames(*brazier, lit).back();
    Canvas outlined(side, side);
    outlined.stand(picture, (side - picture.height()) / 2);
    outlined.outline(ink::outline);
    icon.stamp(outlined, 0, 0);
    return icon;
}

} // namespace gloam::art
