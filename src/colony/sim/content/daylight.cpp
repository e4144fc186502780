#include "colony/sim/content/daylight.hpp"

namespace colony {

NaturalLight daylight_at(TimeOfDay time, const DayRules& rules, const WeatherKind& weather) {
    const Day day{ticks_per_day, rules.sunrise.ticks, rules.sunset.ticks, rules.light, ticks_per_minute};
    NaturalLight light = natural_light(day, time.ticks);
    // Under cloud a bright sky is also greyer. A night's is left blue, or it would pass for lamplight.
    const int level = level_of(light.sky);
    const Rgb grey = scaled({240, 255, 255}, level, 250);
    light.sky = scaled(mixed(light.sky, grey, (100 - weather.sun_percent) * std::min(level, 128), 100 * 256),
                       weather.sky_percent, 100);
    light.sun =
        scaled(mixed(light.sun, scaled(white, level_of(light.sun), 255), 100 - weather.sun_percent, 100),
               weather.sun_percent, 100);
    light.sun_strength_permille = light.sun_strength_permille * weather.solar_percent / 100;
    light.moon_height_permille = light.moon_height_permille * weather.sun_percent / 100;
    return light;
}

NaturalLight daylight_in(const Conditions& conditions, TimeOfDay time, const Content& content) {
    NaturalLight light = daylight_at(time, content.day, conditions.now);
    const int share =
        light.moon_height_permille * conditions.moon_percent / (conditions.moon_percent < 0 ? 200 : 100);
    const Rgb moon = content.weather.moonlight;
    light.sky = clamped_rgb(light.sky.r + moon.r * share / 1000, light.sky.g + moon.g * share / 1000,
                            light.sky.b + moon.b * share / 1000);
    // A thin moon casts faint shadows.
    light.moon_height_permille =
        light.moon_height_permille * std::min(100 + conditions.moon_percent, 100) / 100;
    if (conditions.flashes) light.flash = content.weather.flash;
    return light;
}

} // namespace colony
