#include "colony/net/client/room.hpp"

#include "colony/net/wire/limits.hpp"

namespace colony::net {

void Room::note(const Player& player, double now) {
    const auto is_known = [&](const Player& other) { return other.id == player.id; };
    const bool returns = std::ranges::any_of(players, is_known);
    note(Said{.text = player.name + (!player.is_present ? " has gone."
                                     : returns          ? " is back."
                                                        : " has joined.")},
         now);
    std::erase_if(players, [&](const Player& other) {
        return is_known(other) || (player.role != Role::spectator && other.issuer == player.issuer);
    });
    if ((player.is_present || player.role != Role::spectator) && players.size() < max_players + max_guests)
        players.insert(std::ranges::upper_bound(players, player.id, {}, &Player::id), player);
}

void Room::note(Said said, double now) {
    constexpr std::size_t most_remarks = 100;
    if (!said.name.empty() && said.name != own.name) ++calls;
    remarks.push_back({std::move(said), now});
    if (remarks.size() > most_remarks) remarks.pop_front();
}

void Room::note(Pointed pointed, double now) {
    if (pointed.name != own.name) ++calls;
    std::erase_if(marks, [&](const Mark& mark) { return mark.pointed.name == pointed.name; });
    marks.push_back({std::move(pointed), now});
    if (marks.size() > max_guests) marks.pop_front();
}

const Player* Room::player_at(Issuer issuer) const {
    const auto found = std::ranges::find(players, issuer, &Player::issuer);
    return found == players.end() || issuer.seat == Seat::none ? nullptr : &*found;
}

bool Room::has_opponent() const {
    return own.role != Role::spectator &&
           (mode == Mode::rivals || std::ranges::count(players, Role::raiders, &Player::role) > 0);
}

} // namespace colony::net
