#pragma once

#include <functional>

#include "gloam/scene/layers.hpp"

namespace gloam {

/// The wedge that an outline follows where nothing is in its way.
struct ConeShape {
    Tile apex;
    int radius = 8;            ///< Tiles farther than this are never asked about. Not negative.
    double facing_degrees = 0; ///< 0 is east and 90 north.
    double arc_degrees = 360;
};

enum class ConeFill : std::uint8_t { none, hatched, solid };

/// Appends one cone to a layer. At the centre of every tile the picture is exactly what `fill` says, so let
/// it read your rules; the shape only smooths the edge between centres. It may be asked about tiles off the
/// map. Cones that overlap are drawn over each other.
void add_cone(ConeLayer& layer, const ConeShape& shape, const std::function<ConeFill(Tile)>& fill);

} // namespace gloam
