#pragma once

#include "colony/files/saves/recorder.hpp"
#include "colony/net/wire/messages.hpp"

namespace colony::net {

/// A server's world, and the account of it that clients follow. Every tick and command goes through here.
class SharedWorld {
public:
    explicit SharedWorld(std::unique_ptr<World> world) : world_(std::move(world)) {}

    /// From now on.
    Recorder& record() { return recorder_.emplace(*world_); }

    Refusal execute(Issuer issuer, const Command& command);
    void tick();

    /// Whether so much has happened that it should be sent before any more does.
    [[nodiscard]] bool is_brimming() const;
    /// The message for what has happened since the last call, if anything has.
    [[nodiscard]] std::optional<std::string> take_turns();

    /// A save, and the messages that lead from it to the last `take_turns`.
    struct Catchup {
        std::string snapshot;
        std::vector<std::string> turns;
        double stale_at = 0;
    };
    /// Call it straight after `take_turns`. One snapshot serves all who come soon after it is made, so that
    /// joining cannot be used to hold the game up.
    [[nodiscard]] const Catchup& catchup(double now);
    void forget_stale(double now);

    [[nodiscard]] const World& world() const { return *world_; }

private:
    Turn& open_turn();

    std::unique_ptr<World> world_;
    TickHasher hasher_;
    std::optional<Recorder> recorder_;
    Turns unsent_;
    std::size_t unsent_commands_ = 0;
    std::optional<Catchup> catchup_;
};

} // namespace colony::net
