#include "colony/files/replay.hpp"

#include <fmt/core.h>

#include "colony/sim/tick.hpp"

namespace colony {

Replay::Replay(std::filesystem::path file, Recording recording, World& world)
    : file_(std::move(file)), recording_(std::move(recording)) {
    check_and_command(world);
}

void Replay::step(World& world, Timings* timings) {
    if (over()) return;
    tick(world, timings);
    check_and_command(world);
}

void Replay::check_and_command(World& world) {
    if (hasher_.hash(world) != recording_.tick_hashes[next_hash_++]) fail(world, "the state is not the same");
    const std::vector<TimedCommand>& commands = recording_.commands;
    for (; next_command_ < commands.size() && commands[next_command_].when == world.clock.now;
         ++next_command_) {
        if (const Refusal refusal = execute(world, commands[next_command_].command))
            fail(world, fmt::format("a command is refused (\"{}\")", *refusal));
    }
    if (over() && hash_of(world) != recording_.final_hash) fail(world, "the final state is not the same");
}

void Replay::fail(const World& world, std::string_view how) const {
    throw Error(fmt::format("{}: the replay differs at tick {}: {}{}", file_.string(), world.clock.now.number,
                            how, has_other_rules() ? std::string(". It ") + from_other_rules : ""));
}

} // namespace colony
