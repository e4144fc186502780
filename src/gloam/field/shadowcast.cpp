#include "gloam/field/shadowcast.hpp"

namespace gloam {
namespace {

/// Columns per row of depth.
struct Slope {
    int columns;
    int rows;
};

/// The part of one row that unbroken lines reach, within an eighth of the circle.
struct Beam {
    int depth;
    Slope from;
    Slope to;
};

class OctantScan {
public:
    OctantScan(const Opacity& opacity, const Viewer& viewer, Tile forward, Tile sideways)
        : opacity_(opacity), viewer_(viewer), forward_(forward), sideways_(sideways) {}

    void add_to(View& view) {
        beams_.push_back({1, {0, 1}, {1, 1}});
        while (!beams_.empty()) {
            const Beam beam = beams_.back();
            beams_.pop_back();
            if (beam.depth <= viewer_.radius) scan(beam, view);
        }
    }

private:
    void scan(Beam beam, View& view) {
        const int depth = beam.depth;
        // The tiles that the beam overlaps by more than a touch.
        const int first = (2 * depth * beam.from.columns + beam.from.rows) / (2 * beam.from.rows);
        const int last = (2 * depth * beam.to.columns + beam.to.rows - 1) / (2 * beam.to.rows);
        bool passing = false;
        for (int column = first; column <= last; ++column) {
            const Tile at = viewer_.at + forward_ * depth + sideways_ * column;
            const Slope near_edge{2 * column - 1, 2 * depth};
            const bool opaque = opacity_[at];
            const bool blocks = opaque || (column > 0 && behind_seal(at));
            if (blocks && passing) beams_.push_back({depth + 1, beam.from, near_edge});
            if (!blocks && !passing && column > first) beam.from = near_edge;
            passing = !blocks;

            const bool centre_in_beam = column * beam.from.rows >= depth * beam.from.columns &&
                                        column * beam.to.rows <= depth * beam.to.columns;
            const bool in_range = depth * depth + column * column <= viewer_.radius * viewer_.radius;
            if ((opaque || (passing && centre_in_beam)) && in_range && opacity_.size().contains(at)) {
                view.insert(at);
            }
        }
        if (passing) beams_.push_back({depth + 1, beam.from, beam.to});
    }

    /// Every line into such a tile crosses a wall or the seal between them, so it blocks like a wall.
    [[nodiscard]] bool behind_seal(Tile at) const {
        return viewer_.corners == Corners::sealed && opacity_[at - forward_] && opacity_[at - sideways_];
    }

    const Opacity& opacity_;
    const Viewer& viewer_;
    Tile forward_;
    Tile sideways_;
    std::vector<Beam> beams_;
};

} // namespace

View shadowcast(const Opacity& opacity, const Viewer& viewer) {
    View view(Rect::around(viewer.at, viewer.radius).clipped(opacity.size()));
    view.insert(viewer.at);
    for (const Tile forward : sides) {
        for (const int hand : {1, -1}) {
            OctantScan(opacity, viewer, forward, Tile{forward.y, forward.x} * hand).add_to(view);
        }
    }
    return view;
}

} // namespace gloam
