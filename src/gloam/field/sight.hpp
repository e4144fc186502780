#pragma once

#include "gloam/field/cone.hpp"
#include "gloam/field/view.hpp"

namespace gloam {

/// Which tiles block sight and light. Everything outside the map does.
class Opacity : public BitGrid {
public:
    Opacity() = default;
    explicit Opacity(Size size) : BitGrid(size, true) {}
};

/// Whether a line passes between two opaque tiles that touch only at a corner.
enum class Corners : std::uint8_t { sealed, open };

struct Viewer {
    static constexpr int unlimited = 30'000;

    Tile at;                ///< On the map. Its own tile never blocks the view.
    int radius = unlimited; ///< Keeps the tiles with dx^2 + dy^2 <= radius^2. From 0 to `unlimited`.
    Corners corners = Corners::sealed;
};

/// The tiles that a viewer can see. Symmetric: if A's view holds open tile B, B's holds A.
/// Fastest up to View::near_radius, and several times slower past a radius of 30.
[[nodiscard]] View see(const Opacity& opacity, const Viewer& viewer);

/// The part of that view which lies within a cone.
[[nodiscard]] View see(const Opacity& opacity, const Viewer& viewer, const Cone& cone);

} // namespace gloam
