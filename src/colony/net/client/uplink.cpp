#include "colony/net/client/uplink.hpp"

#include <cmath>
#include <thread>

#include "colony/net/wire/limits.hpp"
#include "colony/net/wire/protocol.hpp"

namespace colony::net {
namespace {

/// A server that has only just been started may not be listening yet.
constexpr double first_patience_seconds = 3;
constexpr double later_patience_seconds = 120;
/// A snapshot is one message, and a slow line says nothing until all of it has come.
constexpr double snapshot_patience_seconds = 30;
constexpr double pulse_seconds = 0.5;

std::uint32_t clock_ms(double now) {
    return std::uint32_t(std::uint64_t(now * 1000));
}

} // namespace

void Uplink::maintain(double now) {
    measure(now);
    if (socket_) {
        if (std::optional<std::string> fault = socket_->fault()) return lose(std::move(*fault), now);
        if (now - heard_at_ > (awaits_snapshot_ ? snapshot_patience_seconds : silence_seconds))
            return lose("the server does not answer", now);
        if (now < pulse_at_) return;
        pulse_at_ = now + pulse_seconds;
        return put(write_message(Pulse{clock_ms(now)}));
    }
    if (!lost_at_) lost_at_ = now;
    const bool has_played = hello_.token != 0;
    // A page that was hidden has made no attempts in all that time.
    if (failures_ > 1 && now - *lost_at_ > (has_played ? later_patience_seconds : first_patience_seconds))
        throw Error((has_played ? "the connection was lost: " : "cannot connect: ") + fault_);
    if (now < dial_at_) return;
    socket_ = dial_();
    awaits_snapshot_ = true;
    heard_at_ = now;
    pulse_at_ = now + pulse_seconds;
    allowance_ = client_allowance;
    put(write_message(hello_));
}

void Uplink::lose(std::string reason, double now) {
    constexpr double most_seconds_between_dials = 1;
    socket_.reset();
    if (std::exchange(is_welcome_, false)) lost_at_ = now;
    fault_ = std::move(reason);
    dial_at_ = now + std::min(0.1 * failures_++, most_seconds_between_dials);
}

void Uplink::note_welcome(Token token, Role role) {
    if (!is_welcome_ && hello_.token != 0) ++traffic_.reconnections;
    hello_.token = token;
    hello_.role = role;
    is_welcome_ = true;
    awaits_snapshot_ = false;
    failures_ = 0;
}

std::optional<std::string> Uplink::receive(double now) {
    std::optional<std::string> bytes = socket_ ? socket_->receive() : std::nullopt;
    if (!bytes) return bytes;
    heard_at_ = now;
    traffic_.bytes_in += bytes->size();
    return bytes;
}

bool Uplink::send(const ToServer& message, double now) {
    if (!is_welcome()) return false;
    std::string bytes = write_message(message);
    if (!allowance_.spend(cost_of(message, bytes.size()), now)) return false;
    put(std::move(bytes));
    awaits_snapshot_ |= std::holds_alternative<Resync>(message);
    return true;
}

void Uplink::put(std::string bytes) {
    traffic_.bytes_out += bytes.size();
    socket_->send(std::move(bytes));
}

void Uplink::wait(double seconds) {
    socket_ ? socket_->wait(seconds) : std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

void Uplink::leave() {
    if (is_welcome()) put(write_message(Leave{}));
    socket_.reset();
}

void Uplink::note_echo(const Echo& echo, double now) {
    constexpr double weight = 0.25;
    const double ms = clock_ms(now) - echo.sent_ms;
    if (traffic_.round_trip_ms == 0) traffic_.round_trip_ms = ms;
    traffic_.jitter_ms += (std::abs(ms - traffic_.round_trip_ms) - traffic_.jitter_ms) * weight;
    traffic_.round_trip_ms += (ms - traffic_.round_trip_ms) * weight;
    traffic_.server_tick_ms = echo.tick_microseconds / 1000.0;
}

void Uplink::measure(double now) {
    const double seconds = now - measured_at_;
    if (seconds < 1) return;
    traffic_.bytes_in_a_second = double(traffic_.bytes_in - measured_.bytes_in) / seconds;
    traffic_.bytes_out_a_second = double(traffic_.bytes_out - measured_.bytes_out) / seconds;
    measured_ = traffic_;
    measured_at_ = now;
}

} // namespace colony::net
