#pragma once

#include "colony/net/wire/address.hpp"
#include "colony/net/wire/messages.hpp"

namespace colony {

/// What the player has typed and chosen for a shared game.
struct TogetherForm {
    std::string name;
    std::string password;

    std::string address;
    net::Role role = net::Role::player;
    bool joins_at_once = false; ///< Without the button.

    net::Mode mode = net::Mode::coop;
    int players = 2;
    std::uint16_t port = net::default_port;
    bool lets_others_in = false; ///< From other machines.
    bool is_open = false;
    bool shares_this_game = true; ///< Where it can be shared. Otherwise a new one is begun.

    std::string status;    ///< What it is doing, or why it could not.
    std::string hosted_at; ///< Empty unless this player hosts.

    bool is_chatting = false;
    bool sends_chat = false; ///< Once the last letters typed have reached it.
    std::string chat;
};

} // namespace colony
