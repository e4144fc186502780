#pragma once

#include "colony/net/wire/messages.hpp"

namespace colony::net {

/// A player as the server remembers them, present or not.
struct Member {
    Player player;
    std::string asked_name; ///< It lets a client that has lost its token return.
    Token token = 0;
    CommandNumber commands_seen = 0;
    EntityId settler;                ///< Whom the server took out of their hands, to give back.
    std::optional<Tick> minded_from; ///< For one who is absent: when the game stops waiting for them.

    static void fields(auto& self, auto&& visit) {
        visit("id", self.player.id);
        visit("name", self.player.name);
        visit("role", self.player.role);
        visit("issuer", self.player.issuer);
        visit("asked_name", self.asked_name);
        visit("token", self.token);
        visit("commands_seen", self.commands_seen);
        visit("settler", self.settler);
    }
};

/// Who plays what in a served game. It is saved with the world.
struct Table {
    Mode mode = Mode::coop;
    std::uint64_t first_hash = 0; ///< Of the world that the server was given, by which it knows its own save.
    Tick first_tick;
    bool has_started = false;
    PlayerId last_id = PlayerId::none;
    std::vector<Member> members; ///< A spectator is one only while present.

    /// Finds a newcomer's place: their old one, or else a free one, or else among the spectators. They may be
    /// present already, on a connection that has died. Throws Error, with words for them.
    Member& seat(const World& world, const Hello& hello);

    [[nodiscard]] Member& member(PlayerId id);
    [[nodiscard]] int players_present() const;
    /// Whether a side has a player, or had one a moment ago.
    [[nodiscard]] bool is_attended(SideId side) const;

    static void fields(auto& self, auto&& visit) {
        visit("mode", self.mode);
        visit("first_hash", self.first_hash);
        visit("first_tick", self.first_tick);
        visit("has_started", self.has_started);
        visit("last_id", self.last_id);
        visit("members", self.members);
    }
};

} // namespace colony::net
