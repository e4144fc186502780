#include "colony/net/server/listener.hpp"

#include "gloam/core/error.hpp"

namespace colony::net {

struct Listener::State {};

// NOLINTNEXTLINE(performance-unnecessary-value-param): the other platforms keep them.
Listener::Listener(const Address&, Origins, Site) {
    throw gloam::Error("a browser cannot host a game");
}

// There can be no listener to call these on.
Listener::~Listener() = default;
Address Listener::address() const {
    return {};
}
void Listener::wait(double) {}
std::optional<Arrival> Listener::accept() {
    return std::nullopt;
}

} // namespace colony::net
