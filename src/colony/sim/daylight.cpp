#include "colony/sim/daylight.hpp"

#include "gloam/field/light.hpp"

namespace colony {
namespace {

/// From east, through south, to west.
constexpr std::array<SunStep, 13> sun_path{{{{8, 0}, 5},
                                            {{8, 2}, 7},
                                            {{8, 4}, 10},
                                            {{8, 8}, 17},
                                            {{5, 8}, 18},
                                            {{2, 8}, 20},
                                            {{0, 8}, 20},
                                            {{-2, 8}, 20},
                                            {{-5, 8}, 18},
                                            {{-8, 8}, 17},
                                            {{-8, 4}, 10},
                                            {{-8, 2}, 7},
                                            {{-8, 0}, 5}}};

/// In units of 1/8 step.
int top_of(const Board& board, const TileKinds& kinds, Tile tile) {
    return board.corner_sum(tile) * (SunStep::unit / 4) + kinds[board.objects[tile]].height * SunStep::unit;
}

int nearest_whole(int eighths) {
    return (eighths + (eighths < 0 ? -SunStep::unit : SunStep::unit) / 2) / SunStep::unit;
}

} // namespace

Daylight daylight_at(TimeOfDay time, const DayRules& rules) {
    const auto later = std::ranges::upper_bound(rules.light, time, {}, &DaylightKey::at);
    const DaylightKey& to = later == rules.light.end() ? rules.light.front() : *later;
    const DaylightKey& from = later == rules.light.begin() ? rules.light.back() : *(later - 1);
    const int part = from.at.until(time);
    const int whole = std::max(from.at.until(to.at), part + 1);

    Daylight daylight{.sky = mixed(from.sky, to.sky, part, whole)};
    if (time >= rules.sunrise && time < rules.sunset) {
        const std::int64_t risen = rules.sunrise.until(time);
        const std::int64_t day = rules.sunrise.until(rules.sunset);
        daylight.sun = mixed(from.sun, to.sun, part, whole);
        daylight.sun_step = sun_path[std::size_t(risen * std::ssize(sun_path) / day)];
        // A parabola is close enough to the sine of the sun's height, and exact in integers.
        daylight.sun_height_permille = int(4000 * risen * (day - risen) / (day * day));
    }
    daylight.needs_lamps = level_of(daylight.sky + daylight.sun) < rules.lamps_below_level;
    return daylight;
}

bool in_shadow(const Board& board, const TileKinds& kinds, const SunStep& sun, Tile tile) {
    const int own_top = top_of(board, kinds, tile);
    for (int away = 1; away <= longest_shadow; ++away) {
        const Tile other =
            tile + Tile{nearest_whole(sun.towards.x * away), nearest_whole(sun.towards.y * away)};
        if (!board.size().contains(other)) return false;
        if (top_of(board, kinds, other) > own_top + sun.climb * away) return true;
    }
    return false;
}

} // namespace colony
