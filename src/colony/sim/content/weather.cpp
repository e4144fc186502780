#include "colony/sim/content/weather.hpp"

#include "gloam/core/random.hpp"

namespace colony {
namespace {

/// Each question has dice of its own, so that any tick can be asked about, and the world's are left alone.
Random dice_for(std::uint64_t seed, std::uint64_t question, std::int64_t number) {
    return Random(scramble(scramble(seed) + question) + std::uint64_t(number));
}

Weather weather_of(std::int64_t spell, std::uint64_t seed, const WeatherRules& rules) {
    if (spell < std::max(rules.calm_spells, 0)) return Weather::clear;
    int odds = 0;
    for (const WeatherRules::Spell& each : rules.spells) odds += each.odds;
    int roll = dice_for(seed, 1, spell).below(odds);
    std::size_t index = 0;
    while ((roll -= rules.spells[index].odds) >= 0) ++index;
    return Weather(index);
}

bool flashes_at(Tick now, std::uint64_t seed, int every_seconds, int flash_ticks) {
    const int stretch = every_seconds * ticks_per_second;
    if (stretch == 0) return false;
    // It keeps to the first half of its stretch, so that no two come close together.
    const std::int64_t since =
        now.number % stretch - dice_for(seed, 2, now.number / stretch).below(stretch / 2);
    return since >= 0 && since < flash_ticks;
}

/// It is half on the first night, and wanes first.
int moon_percent_of(int night, int moon_nights) {
    const int along = ((night - 1) % moon_nights + moon_nights) % moon_nights * 400 / moon_nights;
    return along < 100 ? -along : along < 300 ? along - 200 : 400 - along;
}

} // namespace

Conditions conditions_at(const Clock& clock, std::uint64_t seed, std::optional<Weather> fixed,
                         const WeatherRules& rules) {
    Conditions conditions{fixed.value_or(Weather::clear), rules[fixed.value_or(Weather::clear)].kind};
    bool has_set_in = true;
    if (!fixed) {
        const int spell_ticks = rules.spell_hours * ticks_per_hour;
        const std::int64_t spell = clock.now.number / spell_ticks;
        const int minutes = int(clock.now.number % spell_ticks) / ticks_per_minute;
        conditions.weather = weather_of(spell, seed, rules);
        conditions.now = rules[weather_of(spell - 1, seed, rules)].kind.towards(
            rules[conditions.weather].kind, std::min(minutes, rules.change_minutes), rules.change_minutes);
        conditions.holds_ticks =
            int(std::max<std::int64_t>(spell + 1, rules.calm_spells) * spell_ticks - clock.now.number);
        conditions.moon_percent = moon_percent_of(std::max(clock.night(), 1), rules.moon_nights);
        has_set_in = minutes >= rules.change_minutes;
    }
    conditions.flashes =
        has_set_in &&
        flashes_at(clock.now, seed, rules[conditions.weather].lightning_seconds, rules.flash_ticks);
    return conditions;
}

Prospects prospects_of(const Conditions& conditions, const WeatherRules& rules) {
    const WeatherKind& spell = rules[conditions.weather].kind;
    Prospects prospects{spell, conditions.holds_ticks.value_or(0), spell, spell, spell};
    if (!conditions.holds_ticks) return prospects;
    int odds = 0;
    for (const WeatherRules::Spell& each : rules.spells) {
        if (each.odds == 0) continue;
        if (odds == 0 || each.kind.solar_percent > prospects.best.solar_percent) prospects.best = each.kind;
        if (odds == 0 || each.kind.solar_percent < prospects.worst.solar_percent) prospects.worst = each.kind;
        odds += each.odds;
        prospects.usual = prospects.usual.towards(each.kind, each.odds, odds);
    }
    return prospects;
}

} // namespace colony
