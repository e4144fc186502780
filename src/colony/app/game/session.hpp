#pragma once

#include "colony/app/game/playthrough.hpp"
#include "colony/net/client/pacer.hpp"
#include "colony/present/presenter.hpp"
#include "colony/present/things/bubbles.hpp"

namespace colony {

/// One world as it is played: paced against real time, and presented.
class Session {
public:
    /// A `std::unique_ptr<World>` will do.
    Session(Playthrough begun, const Art& art);
    /// Writes a recording that is still in progress. A failure can then only go to standard error.
    ~Session();

    /// Runs the ticks that fall due in this much game time, however it is cut into frames.
    /// A world too slow to keep up loses the time, and not the frame rate.
    void advance(double seconds, Timings* systems);
    /// In a shared game, runs what the server has sent, at its pace.
    void follow_server(double seconds, Timings* systems);
    /// Brings the picture to the latest tick, so that a paused one agrees with its tooltips.
    void hold_still() { tick_fraction_ = 1; }
    void step(Timings* systems);
    /// Every command of the player's goes through here.
    Refusal execute(const Command& command);

    /// How far the picture lies from the tick before to the latest.
    [[nodiscard]] float tick_fraction() const { return float(tick_fraction_); }

    const std::uint64_t number; ///< No other has it, even at the same address.
    Playthrough playthrough;
    World* const world;
    Presenter presenter;
    Bubbles bubbles;

private:
    double tick_fraction_ = 1;
    net::Pacer pacer_;
};

} // namespace colony
