#pragma once

#include <optional>
#include <vector>

#include "colony/net/wire/address.hpp"

namespace colony::net {

/// Which web pages may open a connection. Without this, any page that a player visits could reach their
/// server.
struct Origins {
    std::vector<Address> listed;
    /// Whether a page that the server itself gave out may have come by any name. A stranger can point a name
    /// at loopback, so a server that only loopback protects does not allow it.
    bool trusts_own_name = false;

    /// Takes the two headers. A client that is no browser sends no Origin.
    [[nodiscard]] bool allows(std::optional<std::string_view> origin, std::string_view host) const;
};

} // namespace colony::net
