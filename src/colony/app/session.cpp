#include "colony/app/session.hpp"

#include "colony/sim/tick.hpp"

namespace colony {

Session::Session(std::unique_ptr<World> made, const Art& art)
    : world(std::move(made)), presenter(*world, art) {
    bubbles.collect(world->bus, *world);
}

void Session::advance(double seconds, Timings* systems) {
    constexpr double most_ms_a_frame = 100;
    // Sums of frame lengths land a hair either side of a whole tick.
    constexpr double rounding = 1e-6;
    const double give_up_ms = wall_clock_ms() + most_ms_a_frame;
    double due = tick_fraction_ + seconds * ticks_per_second;
    for (; due > 1 + rounding; due -= 1) {
        step(systems);
        if (wall_clock_ms() > give_up_ms) due = std::min(due, 2.0);
    }
    tick_fraction_ = due;
}

Refusal Session::execute(const Command& command) {
    return colony::execute(*world, command);
}

void Session::step(Timings* systems) {
    tick(*world, systems);
    bubbles.collect(world->bus, *world);
    tick_fraction_ = 1;
}

} // namespace colony
