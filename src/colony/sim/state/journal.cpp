#include "colony/sim/state/journal.hpp"

namespace colony {
namespace {

constexpr int stale_after_ticks = ticks_per_hour;
constexpr int same_place_tiles = 8;

bool can_repeat(EventKind what) {
    return what == EventKind::enemy_sighted || what == EventKind::settler_hurt ||
           what == EventKind::under_attack || what == EventKind::draining || what == EventKind::shed ||
           what == EventKind::unreachable || what == EventKind::spotted;
}

void count(const Event& event, Tally& tally) {
    switch (event.what) {
        case EventKind::enemy_killed: ++tally.enemies_killed; return;
        case EventKind::taken_down: ++tally.taken_down; return;
        case EventKind::settler_died: ++tally.settlers_died; return;
        case EventKind::settler_saved: ++tally.settlers_saved; return;
        case EventKind::survivor_joined: ++tally.survivors; return;
        case EventKind::alarm: ++tally.alarms; return;
        default: return;
    }
}

} // namespace

void Journal::record(const Event& event) {
    const auto says_the_same = [&](const Event& earlier) {
        // The first test fails the most, and so is the easiest to predict.
        return unsigned(earlier.at.x - event.at.x + same_place_tiles) <= 2 * same_place_tiles &&
               std::abs(earlier.at.y - event.at.y) <= same_place_tiles && earlier.what == event.what &&
               earlier.detail == event.detail && event.when - earlier.when < stale_after_ticks;
    };
    if (can_repeat(event.what) && std::ranges::any_of(log, says_the_same)) return;
    if (log.size() == longest_log) log.erase(log.begin());
    log.push_back(event);
    ++events;
    if (event.what == EventKind::enemy_sighted && !first_sighting) first_sighting = event.when;
    count(event, tally);
    if (!tonight) return;
    tonight->settlers_lost += event.what == EventKind::settler_died ? 1 : 0;
    tonight->raiders_killed += event.what == EventKind::enemy_killed ? 1 : 0;
}

} // namespace colony
