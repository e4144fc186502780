#pragma once

#include "colony/net/server/listener.hpp"
#include "colony/net/wire/allowance.hpp"
#include "colony/net/wire/messages.hpp"

namespace colony::net {

/// A connection to a server.
struct Guest {
    std::unique_ptr<Socket> socket; ///< Null once it has been dropped.
    std::string address;
    double heard_at = 0;
    PlayerId id = PlayerId::none; ///< Until its Hello is accepted.
    Allowance allowance = server_allowance;
    std::size_t snapshot_bytes = 0; ///< Of the last that it was sent.
    std::vector<Receipt> receipts;  ///< They wait for the turns that hold their commands.
    std::optional<int> wished_speed;

    [[nodiscard]] bool is_seated() const { return socket && id != PlayerId::none; }
};

} // namespace colony::net
