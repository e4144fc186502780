#pragma once

#include "colony/present/bubbles.hpp"
#include "colony/present/presenter.hpp"
#include "colony/sim/commands.hpp"
#include "gloam/core/timings.hpp"

namespace colony {

/// One world as it is played: paced against real time, and presented.
class Session {
public:
    Session(std::unique_ptr<World> made, const Art& art);

    /// Runs the ticks that fall due in this much game time, however it is cut into frames.
    /// A world too slow to keep up loses the time, and not the frame rate.
    void advance(double seconds, Timings* systems);
    void step(Timings* systems);
    /// Every command of the player's goes through here.
    Refusal execute(const Command& command);

    /// How far the picture lies from the tick before to the latest.
    [[nodiscard]] float tick_fraction() const { return float(tick_fraction_); }

    const std::unique_ptr<World> world;
    Presenter presenter;
    Bubbles bubbles;

private:
    double tick_fraction_ = 1;
};

} // namespace colony
