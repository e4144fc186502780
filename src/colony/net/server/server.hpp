#pragma once

#include <list>

#include "colony/net/server/doorman.hpp"
#include "colony/net/server/guest.hpp"
#include "colony/net/server/stewards.hpp"

namespace colony::net {

using Log = std::function<void(const std::string&)>;

struct ServerOptions {
    int players = 1; ///< It starts once so many have joined.
    int speed = 1;
    std::string password;
    std::optional<std::int64_t> ticks; ///< It ends after so many, counted from the table's first.
    bool ends_when_decided = true;     ///< With no `ticks`: once every colony has won or lost.
    Tactics tactics = Tactics::quiet;
};

/// Runs a game in real time, puts its players' commands in one order, and tells every client what happened.
/// It waits for none of them. It knows of no network but its sockets, and of no time but the seconds that it
/// is given.
class Server {
public:
    Server(std::unique_ptr<World> world, Table table, ServerOptions options, Log log = {});

    void accept(Arrival arrival, double now);
    /// Reads what has come, runs the ticks that are due, and sends them. Returns how long it can then be
    /// left.
    double advance(double now);
    /// Sends everyone away.
    void close(const Goodbye& goodbye);

    [[nodiscard]] bool has_ended() const { return end_.has_value(); }
    /// Whether it has ended, and everyone has heard or has had long enough to.
    [[nodiscard]] bool is_finished(double now) const;

    /// From now on.
    Recorder& record() { return shared_.record(); }
    [[nodiscard]] const World& world() const { return shared_.world(); }
    [[nodiscard]] const Table& table() const { return table_; }

private:
    // server.cpp
    void run_ticks(double now);
    void judge(double now);
    void update_pace(double now);
    void flush();
    void tell_all(const ToClient& message);
    void announce(const std::string& news);

    // guests.cpp
    void hear(Guest& guest, double now);
    void send_world(Guest& guest, double now);
    void drop(Guest& guest, const Goodbye& goodbye, double now);
    void on(Guest& guest, const Hello& hello, double now);
    void on(Guest& guest, const Give& give, double now);
    void on(Guest& guest, const Say& say, double now);
    void on(Guest& guest, const Point& point, double now);
    void on(Guest& guest, const Wish& wish, double now);
    void on(Guest& guest, const Pause& pause, double now);
    void on(Guest& guest, const Pulse& pulse, double now);
    void on(Guest& guest, const Resync& resync, double now);
    void on(Guest& guest, const Leave& leave, double now);

    SharedWorld shared_;
    Table table_;
    ServerOptions options_;
    Log log_;
    Doorman doorman_{options_.password};
    std::list<Guest> guests_;

    Pace pace_;
    bool is_running_ = false;
    std::optional<double> first_return_; // To a game that was resumed.
    PlayerId paused_by_ = PlayerId::none;
    std::vector<Outcome> outcomes_; // As last announced, by colony.
    double ticks_due_ = 0;
    std::optional<double> advanced_at_;
    double flushed_at_ = 0;
    double tick_ms_ = 0;

    std::optional<End> end_;
    double ended_at_ = 0;
    std::map<Token, double> cut_off_; // When each guest who may yet return was lost.
};

} // namespace colony::net
