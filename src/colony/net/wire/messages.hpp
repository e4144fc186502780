#pragma once

#include "colony/sim/commands/commands.hpp"

namespace colony::net {

/// Raise it with any change to these. A Hello always starts with it, and a Goodbye never changes, so that any
/// two releases can tell each other that they differ.
inline constexpr std::uint32_t protocol_version = 1;

enum class Mode : std::uint8_t { coop, rivals };
inline constexpr std::array<std::string_view, 2> mode_names{"coop", "rivals"};
constexpr std::size_t count_of(Mode) {
    return mode_names.size();
}

enum class Role : std::uint8_t { player, raiders, spectator };
inline constexpr std::array<std::string_view, 3> role_names{"player", "raiders", "spectator"};
constexpr std::size_t count_of(Role) {
    return role_names.size();
}

enum class PlayerId : std::uint32_t { none };
constexpr std::size_t count_of(PlayerId) {
    return UINT32_MAX;
}

/// A secret by which a client that has been cut off is known again.
using Token = std::uint64_t;
/// A player's commands count from 1, over all their connections.
using CommandNumber = std::uint32_t;

// From a client.

struct Hello {
    static constexpr const char* type_name = "hello";

    std::uint32_t protocol = protocol_version;
    std::uint64_t rules = 0;
    int save_format = 0;
    std::string name;
    std::string password;
    Role role = Role::player;
    bool is_automatic = false; ///< The autopilot gives its orders.
    Token token = 0;

    static void fields(auto& self, auto&& visit) {
        visit("protocol", self.protocol);
        visit("rules", self.rules);
        visit("save_format", self.save_format);
        visit("name", self.name);
        visit("password", self.password);
        visit("role", self.role);
        visit("is_automatic", self.is_automatic);
        visit("token", self.token);
    }
};

/// It names no issuer: the server knows whose connection it came on.
struct Give {
    static constexpr const char* type_name = "give";

    CommandNumber number = 0;
    Command command;

    static void fields(auto& self, auto&& visit) {
        visit("number", self.number);
        visit("command", self.command);
    }
};

struct Say {
    static constexpr const char* type_name = "say";

    std::string text;

    static void fields(auto& self, auto&& visit) { visit("text", self.text); }
};

struct Point {
    static constexpr const char* type_name = "point";

    Tile at;

    static void fields(auto& self, auto&& visit) { visit("at", self.at); }
};

/// The game runs as fast as its slowest player wishes.
struct Wish {
    static constexpr const char* type_name = "wish";

    int speed = 1;

    static void fields(auto& self, auto&& visit) { visit("speed", self.speed); }
};

struct Pause {
    static constexpr const char* type_name = "pause";

    bool on = true;

    static void fields(auto& self, auto&& visit) { visit("on", self.on); }
};

struct Pulse {
    static constexpr const char* type_name = "pulse";

    std::uint32_t sent_ms = 0;

    static void fields(auto& self, auto&& visit) { visit("sent_ms", self.sent_ms); }
};

/// Asks for a snapshot.
struct Resync {
    static constexpr const char* type_name = "resync";

    std::optional<Tick> differs_at; ///< With none, it has only fallen behind.

    static void fields(auto& self, auto&& visit) { visit("differs_at", self.differs_at); }
};

struct Leave {
    static constexpr const char* type_name = "leave";

    static void fields(auto&, auto&&) {}
};

using ToServer = std::variant<Hello, Give, Say, Point, Wish, Pause, Pulse, Resync, Leave>;

// From a server. A snapshot is a message of its own: the bytes of a save.

struct Goodbye {
    static constexpr const char* type_name = "goodbye";

    std::string reason;
    bool may_return = false;

    static void fields(auto& self, auto&& visit) {
        visit("reason", self.reason);
        visit("may_return", self.may_return);
    }
};

/// Sent whenever one comes or goes.
struct Player {
    static constexpr const char* type_name = "player";

    PlayerId id{};
    std::string name;
    Role role = Role::player;
    Issuer issuer;
    bool is_automatic = false;
    bool is_present = false;

    static void fields(auto& self, auto&& visit) {
        visit("id", self.id);
        visit("name", self.name);
        visit("role", self.role);
        visit("issuer", self.issuer);
        visit("is_automatic", self.is_automatic);
        visit("is_present", self.is_present);
    }
};

/// Follows each snapshot.
struct Welcome {
    static constexpr const char* type_name = "welcome";

    PlayerId id{};
    Token token = 0;
    Mode mode = Mode::coop;
    CommandNumber commands_seen = 0;
    std::vector<Player> players;

    static void fields(auto& self, auto&& visit) {
        visit("id", self.id);
        visit("token", self.token);
        visit("mode", self.mode);
        visit("commands_seen", self.commands_seen);
        visit("players", self.players);
    }
};

struct Given {
    Issuer issuer;
    Command command;

    static void fields(auto& self, auto&& visit) {
        visit("issuer", self.issuer);
        visit("command", self.command);
    }
};

/// Commands, and then a tick unless the clock is stopped.
struct Turn {
    std::vector<Given> commands;
    std::optional<std::uint32_t> hash; ///< By TickHasher, after the tick.

    static void fields(auto& self, auto&& visit) {
        visit("commands", self.commands);
        visit("hash", self.hash);
    }
};

struct Turns {
    static constexpr const char* type_name = "turns";

    std::vector<Turn> turns;

    static void fields(auto& self, auto&& visit) { visit("turns", self.turns); }
};

/// It comes after the turn that holds the command, if that was accepted.
struct Receipt {
    static constexpr const char* type_name = "receipt";

    CommandNumber number = 0;
    Refusal refusal;

    static void fields(auto& self, auto&& visit) {
        visit("number", self.number);
        visit("refusal", self.refusal);
    }
};

struct Pace {
    static constexpr const char* type_name = "pace";

    int ticks_a_second = 0; ///< None while the game stands still.
    int speed = 1;          ///< The slowest wish.
    bool is_paused = false;
    int awaited = 0; ///< Players who must join before it starts.

    friend bool operator==(const Pace&, const Pace&) = default;

    static void fields(auto& self, auto&& visit) {
        visit("ticks_a_second", self.ticks_a_second);
        visit("speed", self.speed);
        visit("is_paused", self.is_paused);
        visit("awaited", self.awaited);
    }
};

struct Said {
    static constexpr const char* type_name = "said";

    std::string name; ///< Empty for the server.
    std::string text;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("text", self.text);
    }
};

struct Pointed {
    static constexpr const char* type_name = "pointed";

    std::string name;
    Tile at;

    static void fields(auto& self, auto&& visit) {
        visit("name", self.name);
        visit("at", self.at);
    }
};

struct Echo {
    static constexpr const char* type_name = "echo";

    std::uint32_t sent_ms = 0;
    std::uint32_t tick_microseconds = 0; ///< What a tick costs the server.

    static void fields(auto& self, auto&& visit) {
        visit("sent_ms", self.sent_ms);
        visit("tick_microseconds", self.tick_microseconds);
    }
};

struct End {
    static constexpr const char* type_name = "end";

    std::uint64_t hash = 0; ///< By `hash_of`.

    static void fields(auto& self, auto&& visit) { visit("hash", self.hash); }
};

using ToClient = std::variant<Goodbye, Player, Welcome, Turns, Receipt, Pace, Said, Pointed, Echo, End>;

} // namespace colony::net
