#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Puts a guard on a station, standing on a tile or, with `from_beyond`, walking in from the fort's entry.
/// By default it is of the kind that such a station calls for.
void man_station(World& world, std::size_t fort, std::size_t station, bool from_beyond,
                 std::optional<Species> species = {});
/// Whether a station is manned as the fort stands.
[[nodiscard]] bool is_wanted(const World& world, const Fort& fort, const Station& station);

[[nodiscard]] bool has_bell(const World& world, const Fort& fort);
void raise_alarm(World& world, Fort& fort);

/// Where a colony's part is, which Cordex always knows. Nothing once it is in the stock or in a beacon.
[[nodiscard]] std::optional<Tile> place_of_part(const World& world, const Side& colony);

/// Sends for the bell, sweeps the towers, sets the guard, and replaces what was killed or razed.
void keep_forts(World& world);

} // namespace colony
