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

bool says_the_same(const Event& earlier, const Event& event) {
    // The first test fails the most, and so is the easiest to predict.
    return unsigned(earlier.at.x - event.at.x + same_place_tiles) <= 2 * same_place_tiles &&
           std::abs(earlier.at.y - event.at.y) <= same_place_tiles && earlier.what == event.what &&
           earlier.detail == event.detail && event.when - earlier.when < stale_after_ticks;
}

/// It leaves the log too long.
void append(Journal& journal, const Event& event) {
    journal.log.push_back(event);
    ++journal.events;
    if (event.what == EventKind::enemy_sighted && !journal.first_sighting)
        journal.first_sighting = event.when;
    count(event, journal.tally);
    if (!journal.tonight) return;
    journal.tonight->settlers_lost += event.what == EventKind::settler_died ? 1 : 0;
    journal.tonight->raiders_killed += event.what == EventKind::enemy_killed ? 1 : 0;
}

void trim(std::vector<Event>& log) {
    if (log.size() > Journal::longest_log) log.erase(log.begin(), log.end() - Journal::longest_log);
}

} // namespace

void Journal::record(const Event& event) {
    const auto repeats = [&](const Event& earlier) { return says_the_same(earlier, event); };
    if (can_repeat(event.what) && std::ranges::any_of(log, repeats)) return;
    append(*this, event);
    trim(log);
}

void Journal::record_all(std::span<const Event> news) {
    if (news.empty()) return;
    // For each square of the map, wrapped round, how long the log was after its last event. Mostly that shows
    // at once that nothing is repeated.
    constexpr int square = 2 * same_place_tiles;
    constexpr int side = 64;
    std::array<std::uint32_t, std::size_t{side} * side> ends{};
    const auto end_at = [&](Tile at) -> std::uint32_t& {
        return ends[unsigned(at.y) / square % side * side + unsigned(at.x) / square % side];
    };
    for (std::size_t i = 0; i < log.size(); ++i) end_at(log[i].at) = std::uint32_t(i + 1);
    for (const Event& event : news) {
        std::size_t end = 0;
        for (const Tile corner : {Tile{-1, -1}, Tile{1, -1}, Tile{-1, 1}, Tile{1, 1}})
            end = std::max<std::size_t>(end, end_at(event.at + corner * same_place_tiles));
        const std::size_t oldest = log.size() - std::min(log.size(), longest_log);
        while (end > oldest && !says_the_same(log[end - 1], event)) --end;
        if (end > oldest && can_repeat(event.what)) continue;
        append(*this, event);
        end_at(event.at) = std::uint32_t(log.size());
    }
    trim(log);
}

} // namespace colony
