#include "colony/net/server/autosaver.hpp"

#include "colony/files/write_file.hpp"
#include "colony/net/server/served_file.hpp"
#include "gloam/core/hash.hpp"

namespace colony::net {

Autosaver::Autosaver(std::filesystem::path file, Log log) : file_(std::move(file)), log_(std::move(log)) {
    require_writable(file_);
}

void Autosaver::collect() try {
    if (writing_.valid()) writing_.get();
} catch (const Error& error) {
    saved_ = 0;
    if (std::exchange(last_fault_, error.what()) != error.what() && log_)
        log_("The game is not being saved: " + last_fault_);
}

void Autosaver::follow(const Server& server, double now) {
    constexpr double least_seconds_between = 2;
    constexpr double most_share_of_time = 0.01;
    if (now < due_at_ ||
        (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready))
        return;
    collect();
    due_at_ = now + least_seconds_between;
    Hasher digest;
    digest.add(server.world().clock.now);
    digest.add(server.table());
    if (server.has_ended() || !server.table().has_started ||
        std::exchange(saved_, digest.result()) == digest.result())
        return;
    const double began_ms = wall_clock_ms();
    writing_ = std::async(std::launch::async,
                          [file = file_, capture = Capture(server.world()), table = server.table()] {
                              write_file(file, compose_served_game(Snapshot(capture), table));
                          });
    due_at_ = std::max(due_at_, now + (wall_clock_ms() - began_ms) / 1000 / most_share_of_time);
}

void Autosaver::finish(const Server& server) {
    collect();
    if (!server.table().has_started) return;
    const Snapshot snapshot(server.world());
    write_file(file_, server.has_ended() ? compose_ended_game(snapshot)
                                         : compose_served_game(snapshot, server.table()));
}

} // namespace colony::net
