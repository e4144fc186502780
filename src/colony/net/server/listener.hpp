#pragma once

#include "colony/net/server/origins.hpp"
#include "colony/net/server/site.hpp"
#include "colony/net/wire/socket.hpp"

namespace colony::net {

struct Arrival {
    std::unique_ptr<Socket> socket;
    std::string address;
};

/// Takes connections: it gives browsers the site, and hands on the WebSockets. They must not outlive it.
class Listener {
public:
    /// Port 0 takes any that is free. Throws Error, naming the address and the cause.
    Listener(const Address& address, Origins origins, Site site);
    /// Gives what its sockets were last sent a moment to go.
    ~Listener();

    /// Where others can reach it.
    [[nodiscard]] Address address() const;
    /// Does the work of all its sockets. It returns once there has been some, or after so long.
    void wait(double seconds);
    [[nodiscard]] std::optional<Arrival> accept();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace colony::net
