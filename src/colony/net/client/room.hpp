#pragma once

#include <deque>

#include "colony/net/wire/messages.hpp"

namespace colony::net {

/// The people in a shared game, and what they have said, as one client knows it.
struct Room {
    struct Remark {
        Said said;
        double when = 0;
    };
    struct Mark {
        Pointed pointed;
        double when = 0;
    };

    Mode mode = Mode::coop;
    Player own;
    std::vector<Player> players; ///< With `own` among them.
    Pace pace;
    std::deque<Remark> remarks; ///< The latest last.
    std::deque<Mark> marks;
    std::uint64_t calls = 0; ///< How many times another player has spoken or pointed.

    void note(const Player& player, double now);
    void note(Said said, double now);
    void note(Pointed pointed, double now);

    /// Null if nobody has that place.
    [[nodiscard]] const Player* player_at(Issuer issuer) const;
    /// Whether this client plays against a person, from whom things must then be hidden.
    [[nodiscard]] bool has_opponent() const;
};

} // namespace colony::net
