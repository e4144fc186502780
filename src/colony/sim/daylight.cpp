#include "colony/sim/daylight.hpp"

#include "gloam/field/light.hpp"

namespace colony {

Daylight daylight_at(TimeOfDay time, const DayRules& rules) {
    const Day day{ticks_per_day, rules.sunrise.ticks, rules.sunset.ticks, rules.light, ticks_per_minute};
    const NaturalLight light = natural_light(day, time.ticks);
    return {light, level_of(light.sky + light.sun) < rules.lamps_below_level};
}

Solid solid_of(KindId object, std::uint8_t state, const TileKinds& kinds) {
    const TileKind& kind = kinds[object];
    if (kind.height == 0 || (kind.opens && state != 0)) return {};
    const Solid::Form form = kind.shape != Shape::upright || kind.opens ? Solid::Form::block
                             : kind.tapers                              ? Solid::Form::cone
                                                                        : Solid::Form::round;
    return {std::uint8_t(kind.height), form};
}

} // namespace colony
