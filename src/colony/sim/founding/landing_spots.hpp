#pragma once

#include <optional>

#include "gloam/field/passage.hpp"

namespace colony {

using namespace gloam;

/// The open tiles that can be walked to from `start` without leaving `within`, nearest first.
/// `start` itself may be blocked.
[[nodiscard]] std::vector<Tile> reachable_from(const Passage& passage, Tile start, const Rect& within);

/// For each tile, the king's moves to the nearest blocked one, up to a camp's worth.
[[nodiscard]] Grid<std::uint8_t> clearances(const Passage& passage);

/// The tile with the most room round it, in the largest area that can be walked through.
[[nodiscard]] std::optional<Tile> roomiest_tile(const Passage& passage);

/// Up to `count` places, `first` among them, spread over the land that can be walked to from there.
[[nodiscard]] std::vector<Tile> spread_spots(const Passage& passage, Tile first, int count);

/// A roomy tile that can be walked to from the first of `others`, as near to `wanted` tiles from the nearest
/// of them as can be, and never under `least`. Any within `favoured` is taken before any other.
[[nodiscard]] std::optional<Tile> spot_apart_from(const Passage& passage, std::span<const Tile> others,
                                                  int least, int wanted, const Rect& favoured);

/// Whether the open tiles beside this one would still join up round it if it were blocked.
[[nodiscard]] bool can_block(const Passage& passage, Tile tile);

} // namespace colony
