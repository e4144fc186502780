#include "colony/present/text/weather_words.hpp"

#include <fmt/format.h>

namespace colony {

std::string_view weather_title(const World& world) {
    constexpr std::array<std::string_view, weather_names.size()> titles{"Clear", "Cloud", "Rain", "Fog",
                                                                        "Storm"};
    return world.fixed_weather == Weather::clear ? "" : titles[std::size_t(world.conditions.weather)];
}

std::string_view moon_title(const World& world) {
    constexpr std::array<std::string_view, 5> titles{"new moon", "crescent moon", "half moon", "gibbous moon",
                                                     "full moon"};
    return world.fixed_weather ? "" : titles[std::size_t(world.conditions.moon_percent + 125) / 50];
}

std::string weather_on_senses(const World& world) {
    std::vector<std::string> effects;
    if (world.level.sight_limit < world.content->settlers.sight_radius)
        effects.push_back(fmt::format("nobody sees past {}", world.level.sight_limit));
    if (world.conditions.now.noise_percent < 100)
        effects.push_back(fmt::format("noise carries {}% as far", world.conditions.now.noise_percent));
    // As one weather gives way to another, its effects linger under the new one's name.
    return effects.empty() ? "" : fmt::format("In this weather {}.", fmt::join(effects, ", and "));
}

std::string weather_report(const World& world) {
    const Conditions& conditions = world.conditions;
    const Content& content = *world.content;
    std::vector<std::string> lines;
    if (const std::string senses = weather_on_senses(world); !senses.empty()) lines.push_back(senses);
    if (conditions.now.solar_percent < 100)
        lines.push_back(fmt::format("Panels give {}% of a clear day's power.", conditions.now.solar_percent));
    if (content.weather[conditions.weather].lightning_seconds > 0)
        lines.emplace_back("Lightning lights all the ground for a moment.");
    if (!world.fixed_weather) {
        const TimeOfDay midnight = content.day.sunset + content.day.sunset.until(content.day.sunrise) / 2;
        const Conditions cloudless{.moon_percent = conditions.moon_percent};
        const bool dark = band_of(level_of(daylight_in(cloudless, midnight, content).sky)) == Band::dark;
        lines.emplace_back(dark ? "Tonight's moon leaves unlit ground dark."
                                : "With no cloud, tonight's moon makes all ground dim at its highest.");
        if (*conditions.holds_ticks < ticks_per_day)
            lines.push_back(fmt::format("The weather may change at {}.",
                                        to_string(world.clock.time() + *conditions.holds_ticks)));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

} // namespace colony
