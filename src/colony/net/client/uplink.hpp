#pragma once

#include <functional>

#include "colony/net/wire/allowance.hpp"
#include "colony/net/wire/messages.hpp"
#include "colony/net/wire/socket.hpp"

namespace colony::net {

using Dial = std::function<std::unique_ptr<Socket>()>;

/// What the profiler shows of a connection. Bytes are those of the messages, without WebSocket's and TCP's.
struct Traffic {
    double round_trip_ms = 0;
    double jitter_ms = 0;
    double server_tick_ms = 0;
    double bytes_in_a_second = 0;
    double bytes_out_a_second = 0;
    std::uint64_t bytes_in = 0;
    std::uint64_t bytes_out = 0;
    int reconnections = 0;
};

/// A client's connection, which is made again whenever it is lost.
class Uplink {
public:
    Uplink(Dial dial, Hello hello) : dial_(std::move(dial)), hello_(std::move(hello)) {}

    /// Dials if it must, and keeps the connection alive. Throws Error once it has tried for long enough.
    void maintain(double now);
    [[nodiscard]] std::optional<std::string> receive(double now);
    /// Returns false, having sent nothing, if there is no welcome yet or the server would call it a flood.
    bool send(const ToServer& message, double now);
    void wait(double seconds);

    void note_welcome(Token token, Role role);
    void note_echo(const Echo& echo, double now);
    /// It will dial again.
    void lose(std::string reason, double now);
    /// Says so to the server, and dials no more.
    void leave();

    [[nodiscard]] bool is_welcome() const { return socket_ && is_welcome_; }
    [[nodiscard]] const Traffic& traffic() const { return traffic_; }

private:
    void put(std::string bytes);
    void measure(double now);

    Dial dial_;
    Hello hello_;
    std::unique_ptr<Socket> socket_;
    bool is_welcome_ = false;
    bool awaits_snapshot_ = false;
    Allowance allowance_ = client_allowance;
    std::optional<double> lost_at_; // Or when it first tried.
    std::string fault_;
    int failures_ = 0;
    double dial_at_ = 0;
    double heard_at_ = 0;
    double pulse_at_ = 0;
    Traffic traffic_;
    Traffic measured_; // As it was at `measured_at_`.
    double measured_at_ = 0;
};

} // namespace colony::net
