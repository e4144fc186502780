#pragma once

#include "gloam/field/sight.hpp"
#include "gloam/scene/digest.hpp"
#include "gloam/scene/lights.hpp"

namespace gloam {

/// One version of what blocks sight in part of a scene, in the form that the rules read.
struct Walls {
    Tile first; ///< The tile of the scene that is the opacity's (0, 0).
    Opacity opacity;
    std::span<const DoorAjar> doors;

    [[nodiscard]] bool opaque(Tile tile) const { return opacity[tile - first]; }
    /// Sums up all that stands in these tiles, which it must hold.
    [[nodiscard]] Digest digest(const Rect& tiles) const;
};

/// Keeps both versions up to date for the part of a scene that is near the view.
class NearbyWalls {
public:
    /// The scene's lights must outlive any use of the result.
    void update(const Lights& lights, const Rect& tiles);

    [[nodiscard]] const Walls& actual() const { return actual_; }
    [[nodiscard]] const Walls& remembered() const { return remembered_; }

private:
    Walls actual_;
    Walls remembered_;
    std::vector<DoorAjar> seen_doors_;
    Rect chunks_;
    Grid<Revision> held_;
};

} // namespace gloam
