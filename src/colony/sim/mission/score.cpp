#include "colony/sim/mission/score.hpp"

#include "colony/sim/raids/hours.hpp"

namespace colony {

int raids_outlasted(const World& world, const Side& colony) {
    if (!colony.threat || !colony.threat->raid) return 0;
    const bool is_over = colony.outcome == Outcome::won || (colony.outcome == Outcome::running &&
                                                            colony.threat->raid->night < coming_night(world));
    return colony.threat->raids - (is_over ? 0 : 1);
}

int score_of(const World& world, const Side& colony) {
    const auto& worth = world.tuning().score;
    const Tally& tally = colony.journal.tally;
    std::int64_t score = std::int64_t{worth.per_settler} * std::int64_t(count_settlers(world, colony.id)) +
                         worth.per_ruin * std::ranges::count(colony.ruins, true, &Ruin::found) +
                         std::int64_t{worth.per_raid} * raids_outlasted(world, colony);
    if (tally.part_home) score += worth.part + (tally.part_unseen ? worth.unseen : 0);
    if (colony.outcome == Outcome::won) {
        const auto win = std::ranges::find(colony.journal.log, EventKind::won, &Event::what);
        const int day =
            Clock{win == colony.journal.log.end() ? world.clock.now : win->when, world.clock.start}.day();
        score += worth.won + std::int64_t{worth.per_day_saved} * std::max(0, worth.par_days - day);
    }
    return int(std::clamp<std::int64_t>(score * world.hardship().score_percent / 100, 0, 1 << 30));
}

} // namespace colony
