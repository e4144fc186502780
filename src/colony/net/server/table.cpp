#include "colony/net/server/table.hpp"

#include <fmt/core.h>

#include <random>

#include "colony/net/wire/limits.hpp"
#include "colony/net/wire/plain_text.hpp"

namespace colony::net {
namespace {

Token new_token() {
    std::random_device entropy;
    return std::uniform_int_distribution<Token>(1)(entropy);
}

bool is_same_name(std::string_view one, std::string_view other) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
    };
    return std::ranges::equal(one, other, {}, lower, lower);
}

Member* find_member(Table& table, auto&& suits) {
    const auto found = std::ranges::find_if(table.members, suits);
    return found == table.members.end() ? nullptr : &*found;
}

std::string unique_name(Table& table, const std::string& asked) {
    for (int number = 1;; ++number) {
        std::string name = number == 1 && !asked.empty()
                               ? asked
                               : fmt::format("{} {}", asked.empty() ? "Player" : asked, number);
        if (!find_member(table, [&](const Member& member) { return is_same_name(member.player.name, name); }))
            return name;
    }
}

/// With no other left, a newcomer takes an absent player's place, unless it is a rival's in a game that has
/// begun.
std::optional<Issuer> free_place(Table& table, const World& world, Role role) {
    std::vector<Issuer> places;
    if (role == Role::raiders) {
        if (world.factions().empty() || !world.factions().front().map.exists())
            throw Error("this game has no raiders to lead");
        places.emplace_back(world.factions().front().id);
    } else if (table.mode == Mode::coop) {
        for (std::size_t seat = 0; seat < std::min(max_seats, max_players); ++seat)
            places.emplace_back(world.origin.player, Seat(seat));
    } else {
        for (const Side& colony : world.colonies()) {
            if (colony.outcome != Outcome::lost) places.emplace_back(colony.id);
        }
    }
    for (const Issuer place : places) {
        if (!find_member(table, [&](const Member& member) { return member.player.issuer == place; }))
            return place;
    }
    if (role == Role::player && table.mode == Mode::rivals && table.has_started) return std::nullopt;
    for (const Issuer place : places) {
        const auto has_left_it = [&](const Member& member) {
            return member.player.issuer == place && !member.player.is_present;
        };
        if (find_member(table, has_left_it)) return place;
    }
    if (role == Role::raiders) throw Error("someone leads the raiders already");
    return std::nullopt;
}

} // namespace

Member& Table::seat(const World& world, const Hello& hello) {
    const std::string asked = trimmed(hello.name);
    Member* known = find_member(*this, [&](const Member& member) { return member.token == hello.token; });
    if (known) return *known;
    known = find_member(*this, [&](const Member& member) {
        return !member.player.is_present && member.player.role == hello.role &&
               is_same_name(member.asked_name, asked);
    });
    // A client that dials again by itself, and is not known, has no claim on a nameless place.
    if (known && (hello.token == 0 || !asked.empty())) {
        // Whoever had the old token must not now push them out.
        known->token = new_token();
        return *known;
    }
    const std::optional<Issuer> place =
        hello.role == Role::spectator ? std::nullopt : free_place(*this, world, hello.role);
    std::erase_if(members, [&](const Member& member) { return member.player.issuer == place; });
    last_id = PlayerId(std::uint32_t(last_id) + 1);
    const Player player{.id = last_id,
                        .name = unique_name(*this, asked),
                        .role = place ? hello.role : Role::spectator,
                        .issuer = place.value_or(Issuer(world.origin.player, Seat::none))};
    return members.emplace_back(Member{.player = player, .asked_name = asked, .token = new_token()});
}

Member& Table::member(PlayerId id) {
    return *find_member(*this, [&](const Member& one) { return one.player.id == id; });
}

int Table::players_present() const {
    return int(std::ranges::count_if(members, [](const Member& one) {
        return one.player.is_present && one.player.role != Role::spectator;
    }));
}

bool Table::is_attended(SideId side) const {
    return std::ranges::any_of(members, [&](const Member& one) {
        return one.player.role != Role::spectator && one.player.issuer.side == side &&
               (one.player.is_present || one.minded_from);
    });
}

} // namespace colony::net
