#pragma once

#include "gloam/field/view.hpp"

namespace gloam {

/// An arc of directions. It holds the tiles whose centres lie within it, edges included, and the
/// viewer's own tile. Making one takes a microsecond or two, so keep those that are used often.
class Cone {
public:
    /// 0 degrees is east and 90 north. An arc of 360 or more holds everything. Both must be finite.
    /// It also holds every tile within `all_round_steps` king's moves, in whatever direction.
    /// With a `least_width`, in tiles, it also holds the centres in a strip that wide along its axis. At 1,
    /// however narrow the arc, its tiles form an unbroken line from the viewer.
    Cone(double facing_degrees, double arc_degrees, int all_round_steps = 0, double least_width = 0);

    [[nodiscard]] bool contains(Tile offset) const;
    [[nodiscard]] const View::NearRows& near_rows() const { return near_rows_; }

private:
    /// Fixed point, with y up.
    struct Heading {
        std::int64_t x;
        std::int64_t y;
    };
    static Heading heading_at(double degrees);

    double arc_degrees_;
    int all_round_steps_;
    std::int64_t half_width_; // In the units of a Heading.
    Heading facing_;
    Heading right_edge_;
    Heading left_edge_;
    View::NearRows near_rows_{};
};

} // namespace gloam
