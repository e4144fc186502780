#pragma once

#include <memory>
#include <optional>

#include "colony/net/wire/address.hpp"

namespace colony::net {

/// One end of a WebSocket. Only `wait` blocks. Destroying it closes it, once what it was given has gone.
class Socket {
public:
    virtual ~Socket() = default;

    /// It need not be open yet.
    virtual void send(std::string message) = 0;
    [[nodiscard]] virtual std::optional<std::string> receive() = 0;
    /// Why it is closed, once there is nothing left to receive.
    [[nodiscard]] virtual std::optional<std::string> fault() const = 0;
    /// The bytes that the system has yet to take.
    [[nodiscard]] virtual std::size_t backlog() const = 0;
    /// Returns when something may have come, or after so long.
    virtual void wait(double /*seconds*/) {}
};

/// Throws Error for an address that this platform cannot reach. Any other failure is the socket's `fault`.
[[nodiscard]] std::unique_ptr<Socket> dial(const Address& address);

} // namespace colony::net
