#pragma once

#include "colony/files/saves/ranges.hpp"
#include "colony/net/client/room.hpp"
#include "colony/net/client/uplink.hpp"
#include "colony/sim/autopilot/autopilot.hpp"
#include "colony/sim/tick_hasher.hpp"
#include "gloam/core/timings.hpp"

namespace colony {
class Recorder;
}

namespace colony::net {

/// The options of `gloam join`.
struct Joining {
    Address address;
    std::string name;
    std::string password;
    Role role = Role::player;
    std::optional<Tactics> autopilot;
};

/// A player's side of a shared game. It sends their commands, and takes a world through what the server says
/// has happened. Times are in seconds.
class Client {
public:
    enum class State : std::uint8_t { joining, playing, rejoining, ended, failed };

    /// Throws Error for a name or a password that cannot be sent.
    explicit Client(const Joining& joining, Dial dial = {});
    ~Client() { uplink_.leave(); }

    /// Sends and receives. Nothing that a server sends makes it throw.
    void poll(double now);
    void wait(double seconds) { uplink_.wait(seconds); }

    /// A snapshot, if one has come. It replaces the world that is passed to the rest.
    [[nodiscard]] std::unique_ptr<World> take_world() { return std::move(arrived_); }
    /// Carries out the commands that are due before the next tick.
    void catch_up(World& world, Recorder* recorder = nullptr);
    /// The same, and the tick too if it has come. Returns whether it had.
    bool step(World& world, Timings* timings = nullptr, Recorder* recorder = nullptr);
    [[nodiscard]] int ticks_waiting() const { return arrived_ ? 0 : ticks_waiting_; }

    /// What the rules refuse is refused at once. Anything else is kept until the server has answered for it.
    Refusal give(const World& world, const Command& command);
    /// For a Say, a Point, a Wish or a Pause.
    Refusal tell(const ToServer& message);
    /// The oldest first.
    [[nodiscard]] const std::deque<Give>& unanswered() const { return unanswered_; }
    /// The server's latest refusal, once.
    [[nodiscard]] Refusal take_refusal() { return std::exchange(refusal_, {}); }

    [[nodiscard]] State state() const;
    [[nodiscard]] const std::string& fault() const { return fault_; }
    [[nodiscard]] const Room& room() const { return room_; }
    [[nodiscard]] const Traffic& traffic() const { return uplink_.traffic(); }
    /// The latest tick at which its world was found to differ from the server's.
    [[nodiscard]] std::optional<Tick> last_desync() const { return last_desync_; }
    [[nodiscard]] std::optional<std::uint64_t> final_hash() const { return final_hash_; }
    [[nodiscard]] int desyncs() const { return desyncs_; }
    [[nodiscard]] bool is_automatic() const { return autopilot_.has_value(); }
    [[nodiscard]] double now() const { return now_; }

    /// Adds a line to the chat, for this player alone.
    void remark(std::string text) { room_.note(Said{.text = std::move(text)}, now_); }
    /// Is shown the world at the end, once its hash is known to be the server's.
    std::function<void(const World&)> on_end;

private:
    struct TickHash {
        std::uint32_t hash = 0;
    };
    using Item = std::variant<Given, TickHash, Receipt, End>;

    void read(const std::string& bytes);
    void on(Goodbye goodbye);
    void on(Welcome welcome);
    void on(Turns turns);
    void on(Receipt receipt);
    void on(End end);
    void on(const Pace& pace) { room_.pace = pace; }
    void on(const Echo& echo) { uplink_.note_echo(echo, now_); }
    void on(const Player& player) { room_.note(player, now_); }
    void on(Said said);
    void on(Pointed pointed) { room_.note(std::move(pointed), now_); }
    void send_what_waits();
    void ask_for_snapshot(std::optional<Tick> differs_at);
    void forget_answered(CommandNumber last);
    void play_automatically(const World& world);

    std::optional<Tactics> autopilot_;
    Uplink uplink_;
    Room room_;
    double now_ = 0;

    Ranges ranges_;
    std::unique_ptr<World> snapshot_; // Until its Welcome has come.
    std::unique_ptr<World> arrived_;
    TickHasher hasher_;
    std::deque<Item> queue_;
    int ticks_waiting_ = 0;
    bool is_in_step_ = false; // Otherwise turns are of no use until the next snapshot.
    bool has_heard_end_ = false;
    std::optional<Resync> resync_; // Until it can be sent.

    std::deque<Give> unanswered_;
    CommandNumber last_given_ = 0;
    CommandNumber last_sent_ = 0;
    std::optional<Wish> wish_;   // A new connection must be told again.
    std::optional<Say> unheard_; // So must the last line of chat, until it has come back.
    Refusal refusal_;

    std::optional<std::uint64_t> final_hash_; // Of its own world, once the game has ended.
    std::string fault_;
    std::optional<Tick> last_desync_;
    int desyncs_ = 0;
};

} // namespace colony::net
