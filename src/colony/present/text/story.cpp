#include "colony/present/text/story.hpp"

#include <fmt/core.h>

#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/mission/score.hpp"

namespace colony {
namespace {

std::string counted(std::int64_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string tale_of_the_fort(const World& world, const Tally& tally) {
    const std::string bell = tally.alarms == 1 ? "once" : fmt::format("{} times", tally.alarms);
    if (!tally.part_home)
        return tally.alarms == 0
                   ? "The core stayed in the fort."
                   : fmt::format("The fort's bell rang {}, and the core never came home.", bell);
    const std::string deed = fmt::format("{} brought the core home on day {}",
                                         name_of(Settler{.number = tally.thief}, *world.content),
                                         Clock{*tally.part_home, world.clock.start}.day());
    return tally.part_unseen ? deed + ", and no bell had rung."
                             : fmt::format("{}. The bell rang {}.", deed, bell);
}

} // namespace

std::vector<std::string> story_of(const World& world) {
    const Side& colony = world.player();
    const Tally& tally = colony.journal.tally;
    std::vector<std::string> story;
    if (const auto found = std::ranges::count(colony.ruins, true, &Ruin::found); found > 0)
        story.push_back(fmt::format("Scouts found {}{}.", counted(found, "ruin"),
                                    tally.survivors > 0 ? ", and carried home a survivor" : ""));
    if (const std::optional<Threat>& threat = colony.threat) {
        story.push_back(tale_of_the_fort(world, tally));
        story.push_back(threat->found
                            ? fmt::format("The raiders found the colony on day {}, and it outlasted {}.",
                                          Clock{*threat->found, world.clock.start}.day(),
                                          counted(raids_outlasted(world, colony), "raid"))
                            : "The raiders never found the colony.");
    }
    if (tally.enemies_killed + tally.taken_down > 0)
        story.push_back(fmt::format("Of its enemies, {} fell in fights and {} in silence.",
                                    tally.enemies_killed, tally.taken_down));
    if (tally.settlers_saved > 0)
        story.push_back(
            fmt::format("The fallen were brought back to their feet {}.",
                        tally.settlers_saved == 1 ? "once" : counted(tally.settlers_saved, "time")));
    for (const Event& event : colony.journal.log) {
        constexpr std::size_t longest = 10;
        if (event.what == EventKind::settler_died && story.size() < longest)
            story.push_back(fmt::format(
                "{} died on day {}.", name_of(Settler{.number = std::uint32_t(event.detail)}, *world.content),
                Clock{event.when, world.clock.start}.day()));
    }
    return story;
}

} // namespace colony
