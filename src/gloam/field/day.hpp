#pragma once

#include <optional>
#include <span>

#include "gloam/core/colour.hpp"
#include "gloam/field/sun.hpp"

namespace gloam {

/// The light at one time of day. Between two of these it blends evenly.
struct DayKey {
    int at_ticks = 0; ///< Since midnight.
    Rgb sky;
    Rgb sun;
};

/// A day and its night. Times are ticks since midnight.
struct Day {
    int length_ticks = 1;
    int sunrise_ticks = 0;
    int sunset_ticks = 1;         ///< Later than sunrise.
    std::span<const DayKey> keys; ///< At least one, in order of time.
    /// The colours hold still for this long, so that what is cached from them lasts.
    int hold_ticks = 1;
};

/// What the sky gives at one moment. The sun and the moon both go from east, through south, to west.
struct NaturalLight {
    Rgb sky;
    Rgb sun;
    std::optional<SkyRay> sun_ray; ///< None at night.
    int sun_strength_permille = 0; ///< By its height, and less under cloud.
    /// Lightning. It lights what the sky does, but is too brief to count as the hour's light.
    Rgb flash;

    /// The moon's light is part of the sky's, and its shadows are no part of the rules.
    std::optional<SkyRay> moon_ray; ///< None by day.
    int moon_height_permille = 0;

    [[nodiscard]] Rgb sky_and_flash() const { return sky + flash; }
};

[[nodiscard]] NaturalLight natural_light(const Day& day, int time_ticks);

} // namespace gloam
