#pragma once

#include <array>
#include <string_view>

#include "colony/sim/content/clock.hpp"
#include "gloam/core/colour.hpp"

namespace colony {

enum class Weather : std::uint8_t { clear, cloud, rain, fog, storm };
inline constexpr std::array<std::string_view, 5> weather_names{"clear", "cloud", "rain", "fog", "storm"};

/// What one weather does. Percentages are what is left of a clear day's.
struct WeatherKind {
    int sky_percent = 100;
    int sun_percent = 100; ///< Of the light of the sun and the moon.
    int solar_percent = 100;
    int noise_percent = 100; ///< Of how far a sound carries.
    int sight_radius = 12;
    int rain_percent = 0; ///< These two are only drawn.
    int fog_percent = 0;

    /// `part / whole` of the way to another.
    [[nodiscard]] WeatherKind towards(const WeatherKind& other, int part, int whole) const {
        WeatherKind between = *this;
        for (int WeatherKind::*member :
             {&WeatherKind::sky_percent, &WeatherKind::sun_percent, &WeatherKind::solar_percent,
              &WeatherKind::noise_percent, &WeatherKind::sight_radius, &WeatherKind::rain_percent,
              &WeatherKind::fog_percent})
            between.*member += (other.*member - this->*member) * part / whole;
        return between;
    }
};

struct WeatherRules {
    struct Spell {
        WeatherKind kind;
        int odds = 0;
        int lightning_seconds = 0; ///< It flashes once in each stretch of so many. At 0 it never does.
    };

    int spell_hours = 1;
    int change_minutes = 1; ///< At the start of a spell, from the weather of the last.
    int calm_spells = 0;    ///< A game's first are clear.
    int moon_nights = 2;    ///< From one full moon to the next.
    Rgb moonlight; ///< What a full moon at its highest adds to the sky. A new one takes half as much away.
    Rgb flash;
    int flash_ticks = 1;
    std::array<Spell, weather_names.size()> spells; ///< By Weather. Some have odds.

    [[nodiscard]] const Spell& operator[](Weather weather) const { return spells[std::size_t(weather)]; }
};

/// The weather at one tick. It follows from the seed and the clock, so it is never saved.
struct Conditions {
    Weather weather = Weather::clear; ///< Of this spell, which may still be setting in.
    WeatherKind now;
    std::optional<int> holds_ticks; ///< Until the next spell. There is none if the weather is fixed.
    int moon_percent = 0;           ///< From -100 for a new moon to 100 for a full one.
    bool flashes = false;

    [[nodiscard]] int carried(int sound_radius) const {
        return (sound_radius * now.noise_percent + 50) / 100;
    }
};

/// With a `fixed` weather, the moon is always half.
[[nodiscard]] Conditions conditions_at(const Clock& clock, std::uint64_t seed, std::optional<Weather> fixed,
                                       const WeatherRules& rules);

/// What a colony can tell of the weather to come: this spell, and then anything that has odds.
struct Prospects {
    WeatherKind spell;
    int holds_ticks = 0;
    WeatherKind best; ///< These three are by their solar power.
    WeatherKind worst;
    WeatherKind usual;
};

[[nodiscard]] Prospects prospects_of(const Conditions& conditions, const WeatherRules& rules);

} // namespace colony
