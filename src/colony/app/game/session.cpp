#include "colony/app/game/session.hpp"

#include <atomic>
#include <iostream>

namespace colony {

namespace {

constexpr double most_ms_a_frame = 100;

std::uint64_t next_number() {
    static std::atomic<std::uint64_t> count = 0;
    return ++count;
}

} // namespace

Session::Session(Playthrough begun, const Art& art)
    : number(next_number()),
      playthrough(std::move(begun)),
      world(&playthrough.world()),
      presenter(*world, art) {
    bubbles.collect(world->bus, *world);
}

Session::~Session() {
    // A game that failed to start must not replace an older recording.
    if (std::uncaught_exceptions() > 0) return;
    try {
        playthrough.finish();
    } catch (const Error& error) {
        std::cerr << "gloam: " << error.what() << '\n';
    }
}

void Session::advance(double seconds, Timings* systems) {
    // Sums of frame lengths land a hair either side of a whole tick.
    constexpr double rounding = 1e-6;
    const double give_up_ms = wall_clock_ms() + most_ms_a_frame;
    double due = tick_fraction_ + seconds * ticks_per_second;
    const auto is_over = [&] { return world->mission && world->mission->ended; };
    for (; due > 1 + rounding; due -= 1) {
        const bool was_over = is_over();
        step(systems);
        // The picture must be of the moment that a mission ended.
        if (!was_over && is_over()) return;
        if (wall_clock_ms() > give_up_ms) due = std::min(due, 2.0);
    }
    const bool stands_still = playthrough.replay() && playthrough.replay()->over();
    tick_fraction_ = stands_still ? 1 : due;
}

void Session::follow_server(double seconds, Timings* systems) {
    const net::Client& client = *playthrough.client();
    const double give_up_ms = wall_clock_ms() + most_ms_a_frame;
    playthrough.catch_up();
    for (int due = pacer_.advance(seconds, client.room().pace.ticks_a_second, client.ticks_waiting());
         due > 0 && wall_clock_ms() < give_up_ms; --due)
        step(systems);
    tick_fraction_ = pacer_.fraction();
}

Refusal Session::execute(const Command& command) {
    return playthrough.execute(command);
}

void Session::step(Timings* systems) {
    playthrough.step(systems);
    bubbles.collect(world->bus, *world);
    tick_fraction_ = 1;
}

} // namespace colony
