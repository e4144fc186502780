#include "colony/net/server/server.hpp"

#include <fmt/core.h>

#include "colony/net/wire/limits.hpp"
#include "colony/net/wire/protocol.hpp"

namespace colony::net {
namespace {

/// At high speeds several ticks share a message.
constexpr double least_seconds_between_flushes = 0.01;
constexpr double idle_seconds = 1.0 / ticks_per_second;

} // namespace

Server::Server(std::unique_ptr<World> world, Table table, ServerOptions options, Log log)
    : shared_(std::move(world)),
      table_(std::move(table)),
      options_(std::move(options)),
      log_(log ? std::move(log) : [](const std::string&) {}) {
    clear_empty_seats(shared_, table_);
    for (Member& member : table_.members) note_absence(shared_, member, true);
    for (const Side& colony : shared_.world().colonies()) outcomes_.push_back(colony.outcome);
}

double Server::advance(double now) {
    shared_.forget_stale(now);
    for (Guest& guest : guests_) hear(guest, now);
    guests_.remove_if([](const Guest& guest) { return !guest.socket; });
    std::erase_if(cut_off_, [&](const auto& entry) { return now - entry.second > silence_seconds; });

    const Tick before = world().clock.now;
    run_ticks(now);
    update_pace(now);
    // A command has no effect until the next tick, so it loses nothing by going with that.
    const bool stands_still = pace_.ticks_a_second == 0;
    if (world().clock.now != before || (stands_still && now - flushed_at_ >= idle_seconds / 2)) {
        flush();
        flushed_at_ = now;
    }
    if (stands_still) return idle_seconds / 2;
    return std::max((1 - ticks_due_) / pace_.ticks_a_second,
                    ticks_due_ >= 1 ? 0 : flushed_at_ + least_seconds_between_flushes - now);
}

void Server::run_ticks(double now) {
    // A world too slow for its speed loses the time, and its sockets are still served.
    constexpr double most_seconds_owed = 0.5;
    constexpr double most_ms_at_once = 25;
    const double seconds = now - std::exchange(advanced_at_, now).value_or(now);
    ticks_due_ =
        std::min(ticks_due_ + seconds * pace_.ticks_a_second, most_seconds_owed * pace_.ticks_a_second);
    if (!is_running_) return;
    judge(now);
    if (now - flushed_at_ < least_seconds_between_flushes) return;
    const double began_ms = wall_clock_ms();
    for (double ms = began_ms; ticks_due_ >= 1 && !end_ && ms - began_ms < most_ms_at_once; ticks_due_ -= 1) {
        mind_the_absent(shared_, table_, options_.tactics);
        shared_.tick();
        judge(now);
        const double last_ms = std::exchange(ms, wall_clock_ms());
        tick_ms_ += (ms - last_ms - tick_ms_) / ticks_per_second;
    }
}

void Server::judge(double now) {
    if (end_) return;
    for (const Side& colony : world().colonies()) {
        if (std::exchange(outcomes_[index_of(colony.id)], colony.outcome) == colony.outcome) continue;
        const std::string who =
            outcomes_.size() == 1 ? "The colony" : fmt::format("Colony {}", int(colony.id));
        announce(fmt::format("{} has {}.", who, outcome_names[std::size_t(colony.outcome)]));
    }
    const bool is_over =
        options_.ticks ? world().clock.now - table_.first_tick >= *options_.ticks
                       : options_.ends_when_decided && std::ranges::count(outcomes_, Outcome::running) == 0;
    if (!is_over) return;
    end_ = End{hash_of(world())};
    ended_at_ = now;
    flush();
    tell_all(*end_);
    log_(fmt::format("The game has ended at tick {}.", world().clock.now.number));
}

void Server::update_pace(double now) {
    const int present = table_.players_present();
    if (table_.has_started && present > 0 && !first_return_) first_return_ = now;
    // A game that is resumed does not wait for ever for all its players.
    if (!is_running_ &&
        (present >= options_.players || (first_return_ && now - *first_return_ > silence_seconds))) {
        is_running_ = table_.has_started = true;
        log_(fmt::format("The game runs from tick {}.", world().clock.now.number));
    }
    std::optional<int> slowest;
    for (const Guest& guest : guests_) {
        if (guest.wished_speed) slowest = std::min(slowest.value_or(max_wished_speed), *guest.wished_speed);
    }
    Pace pace{.speed = slowest.value_or(1),
              .is_paused = paused_by_ != PlayerId::none,
              .awaited = is_running_ ? 0 : options_.players - present};
    if (is_running_ && !pace.is_paused && !end_)
        pace.ticks_a_second = ticks_per_second * options_.speed * pace.speed;
    if (std::exchange(pace_, pace) != pace) tell_all(pace);
}

void Server::flush() {
    const std::optional<std::string> turns = shared_.take_turns();
    for (Guest& guest : guests_) {
        if (!guest.is_seated()) continue;
        if (turns) guest.socket->send(*turns);
        // A receipt stands for all before it, so only a refusal needs its own.
        for (const Receipt& receipt : guest.receipts) {
            if (receipt.refusal || &receipt == &guest.receipts.back())
                guest.socket->send(write_message(receipt));
        }
        guest.receipts.clear();
    }
}

void Server::tell_all(const ToClient& message) {
    const std::string bytes = write_message(message);
    for (const Guest& guest : guests_) {
        if (guest.is_seated()) guest.socket->send(bytes);
    }
}

void Server::announce(const std::string& news) {
    log_(news);
    tell_all(Said{.text = news});
}

void Server::close(const Goodbye& goodbye) {
    flush();
    if (!end_) tell_all(goodbye);
    guests_.clear();
}

bool Server::is_finished(double now) const {
    return end_ && ((guests_.empty() && cut_off_.empty()) || now - ended_at_ > silence_seconds);
}

} // namespace colony::net
