#include "gloam/field/day.hpp"

namespace gloam {
namespace {

/// A way across the sky, in so many stops that the tip of a shadow moves about a texel between two.
struct Path {
    int stops;
    int lowest_climb;
    int highest_climb;
};
constexpr Path sun_path{240, 170, 640};
constexpr Path moon_path{96, 560, 800};

/// The sine of `part / whole` of a half turn, in SkyRay's units. Bhaskara's formula is within 0.2%.
int half_turn_sine(std::int64_t part, std::int64_t whole) {
    const std::int64_t arch = part * (whole - part);
    return int(SkyRay::unit * 16 * arch / (5 * whole * whole - 4 * arch));
}

int stop_on(const Path& path, std::int64_t part, std::int64_t whole) {
    return int((2 * part * path.stops + whole) / (2 * whole));
}

SkyRay ray_at(const Path& path, int stop) {
    const int half = path.stops / 2;
    const int south = half_turn_sine(stop, path.stops);
    const int east = half_turn_sine(std::abs(half - stop), path.stops) * (stop < half ? 1 : -1);
    return {{east, south},
            path.lowest_climb + (path.highest_climb - path.lowest_climb) * south / SkyRay::unit};
}

/// A parabola is close enough to the sine of a height, and exact in integers.
int height_permille(std::int64_t part, std::int64_t whole) {
    return int(4000 * part * (whole - part) / (whole * whole));
}

} // namespace

NaturalLight natural_light(const Day& day, int time_ticks) {
    const auto ticks_between = [&](int from, int to) {
        return (to - from + day.length_ticks) % day.length_ticks;
    };
    const int held = time_ticks - time_ticks % day.hold_ticks;
    const auto later = std::ranges::upper_bound(day.keys, held, {}, &DayKey::at_ticks);
    const DayKey& to = later == day.keys.end() ? day.keys.front() : *later;
    const DayKey& from = later == day.keys.begin() ? day.keys.back() : *(later - 1);
    const int part = ticks_between(from.at_ticks, held);
    const int whole = std::max(ticks_between(from.at_ticks, to.at_ticks), part + 1);

    NaturalLight light{.sky = mixed(from.sky, to.sky, part, whole)};
    const int daytime = day.sunset_ticks - day.sunrise_ticks;
    if (time_ticks >= day.sunrise_ticks && time_ticks < day.sunset_ticks) {
        light.sun = mixed(from.sun, to.sun, part, whole);
        light.sun_ray = ray_at(sun_path, stop_on(sun_path, std::max(0, held - day.sunrise_ticks), daytime));
        light.sun_strength_permille = height_permille(time_ticks - day.sunrise_ticks, daytime);
    } else {
        const int stop =
            stop_on(moon_path, ticks_between(day.sunset_ticks, time_ticks), day.length_ticks - daytime);
        light.moon_ray = ray_at(moon_path, stop);
        light.moon_height_permille = height_permille(stop, moon_path.stops);
    }
    return light;
}

} // namespace gloam
