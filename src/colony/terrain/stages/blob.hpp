#pragma once

#include "colony/terrain/stages/noise.hpp"

namespace colony {

/// An ellipse with a ragged edge.
class Blob {
public:
    /// The edge strays from the radii by up to about `ragged_percent`, which is at most 50.
    Blob(Random& random, Tile centre, Size radii, int ragged_percent)
        : centre_(centre),
          radii_(radii),
          ragged_percent_(ragged_percent),
          edge_(random, std::max(3, radii.width * 2 / 3)) {}

    [[nodiscard]] bool contains(Tile at) const {
        // In hundredths of the radii, which gain half a tile so that the four tips are not single tiles.
        const Tile out{200 * (at.x - centre_.x) / (2 * radii_.width + 1),
                       200 * (at.y - centre_.y) / (2 * radii_.height + 1)};
        const int reach = 100 + (edge_(at) - 128) * ragged_percent_ / 100;
        return distance_squared(out, {}) <= reach * reach;
    }

    /// Visits the tiles of the blob that lie within `bounds`.
    void each_tile(const Rect& bounds, auto&& visit) const {
        for (const Tile at :
             Rect::around(centre_, 2 * std::max(radii_.width, radii_.height)).clipped(bounds)) {
            if (contains(at)) visit(at);
        }
    }

private:
    Tile centre_;
    Size radii_;
    int ragged_percent_;
    Noise edge_;
};

} // namespace colony
