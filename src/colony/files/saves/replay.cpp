#include "colony/files/saves/replay.hpp"

#include <fmt/core.h>

#include "colony/sim/tick.hpp"

namespace colony {

Replay::Replay(std::filesystem::path file, Recording recording, World& world, Purpose purpose)
    : file_(std::move(file)),
      recording_(std::move(recording)),
      may_differ_(purpose == Purpose::watch && has_other_rules()) {
    check_and_command(world);
}

void Replay::step(World& world, Timings* timings) {
    if (over()) return;
    tick(world, timings);
    check_and_command(world);
}

void Replay::check_and_command(World& world) {
    if (hasher_.hash(world) != recording_.tick_hashes[next_hash_++])
        differ(world, "the state is not the same");
    const std::vector<TimedCommand>& commands = recording_.commands;
    for (; next_command_ < commands.size() && commands[next_command_].when == world.clock.now;
         ++next_command_) {
        if (const Refusal refusal =
                execute(world, commands[next_command_].issuer, commands[next_command_].command))
            differ(world, fmt::format("a command is refused (\"{}\")", *refusal));
    }
    if (over() && hash_of(world) != recording_.final_hash) differ(world, "the final state is not the same");
}

void Replay::differ(const World& world, std::string_view how) const {
    if (may_differ_) return;
    throw Error(
        fmt::format("{}: the replay differs at tick {}: {}{}", file_.string(), world.clock.now.number, how,
                    has_other_rules() ? fmt::format(". It {}, and --watch shows it", from_other_rules) : ""));
}

} // namespace colony
