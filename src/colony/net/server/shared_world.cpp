#include "colony/net/server/shared_world.hpp"

#include "colony/net/wire/limits.hpp"
#include "colony/net/wire/protocol.hpp"

namespace colony::net {

Turn& SharedWorld::open_turn() {
    if (unsent_.turns.empty() || unsent_.turns.back().hash) unsent_.turns.emplace_back();
    return unsent_.turns.back();
}

Refusal SharedWorld::execute(Issuer issuer, const Command& command) {
    if (Refusal refusal = colony::execute(*world_, issuer, command)) return refusal;
    open_turn().commands.push_back({issuer, command});
    ++unsent_commands_;
    if (recorder_) recorder_->note_command(*world_, issuer, command);
    return {};
}

void SharedWorld::tick() {
    colony::tick(*world_);
    open_turn().hash = hasher_.hash(*world_);
    if (recorder_) recorder_->note_tick(*world_);
}

bool SharedWorld::is_brimming() const {
    return unsent_commands_ >= max_server_message_bytes / max_client_message_bytes / 2;
}

std::optional<std::string> SharedWorld::take_turns() {
    if (unsent_.turns.empty()) return std::nullopt;
    unsent_commands_ = 0;
    std::string message = write_message(ToClient(std::exchange(unsent_, {})));
    if (catchup_) catchup_->turns.push_back(message);
    return message;
}

const SharedWorld::Catchup& SharedWorld::catchup(double now) {
    constexpr double most_share_of_time = 0.1;
    if (catchup_) return *catchup_;
    const double began_ms = wall_clock_ms();
    std::string snapshot = compose_save(Snapshot(*world_));
    const double seconds = (wall_clock_ms() - began_ms) / 1000;
    return catchup_.emplace(Catchup{std::move(snapshot), {}, now + seconds / most_share_of_time});
}

void SharedWorld::forget_stale(double now) {
    if (catchup_ && now >= catchup_->stale_at) catchup_.reset();
}

} // namespace colony::net
