#pragma once

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <deque>
#include <list>
#include <thread>

#include "gloam/core/random.hpp"
#include "gloam/core/timings.hpp"

namespace colony::net {

inline sockaddr_in loopback_port(int port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

/// Returns -1 if nothing listens there.
inline int connect_to_port(int port) {
    const sockaddr_in address = loopback_port(port);
    const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connect(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0)
        return descriptor;
    close(descriptor);
    return -1;
}

/// A TCP proxy on loopback. It holds what it carries for 150 ms and up to 50 more, each way, and cuts each
/// connection after two to four seconds, with whatever it then holds.
class Proxy {
public:
    explicit Proxy(int target_port) : target_port_(target_port) {
        sockaddr_in address = loopback_port(0);
        socklen_t size = sizeof address;
        if (bind(listener_, reinterpret_cast<sockaddr*>(&address), size) != 0 || listen(listener_, 16) != 0)
            throw std::runtime_error("no port");
        getsockname(listener_, reinterpret_cast<sockaddr*>(&address), &size);
        port = ntohs(address.sin_port);
        thread_ = std::jthread([this](const std::stop_token& stop) {
            while (!stop.stop_requested()) carry();
        });
    }
    ~Proxy() {
        thread_ = {};
        close(listener_);
    }

    std::uint16_t port = 0;
    std::atomic<int> cuts = 0;

private:
    struct Link {
        std::array<int, 2> ends;
        double cut_at_ms;
        std::array<std::deque<std::pair<double, std::string>>, 2> from{};
        std::array<bool, 2> has_ended{};

        ~Link() { close(ends[0]), close(ends[1]); }
    };

    void carry() {
        pollfd waiting{listener_, POLLIN};
        if (poll(&waiting, 1, 1) > 0) {
            Link& link = links_.emplace_back();
            link.ends = {accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC), connect_to_port(target_port_)};
            link.cut_at_ms = gloam::wall_clock_ms() + random_.between(2000, 4000);
            const int on = 1;
            for (const int end : link.ends) setsockopt(end, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        }
        links_.remove_if([&](Link& link) {
            const bool is_cut = gloam::wall_clock_ms() > link.cut_at_ms;
            cuts += is_cut ? 1 : 0;
            return is_cut || link.ends[1] < 0 || !carry(link, 0) || !carry(link, 1);
        });
    }

    /// Returns false once that end has closed, and all that it said has been passed on.
    bool carry(Link& link, int end) {
        const double now_ms = gloam::wall_clock_ms();
        std::array<char, 1 << 16> bytes;
        const ssize_t count = recv(link.ends[end], bytes.data(), bytes.size(), MSG_DONTWAIT);
        if (count > 0)
            link.from[end].emplace_back(now_ms + random_.between(150, 200), std::string(bytes.data(), count));
        link.has_ended[end] |= count == 0 || (count < 0 && errno != EAGAIN);
        for (auto& held = link.from[end]; !held.empty() && held.front().first <= now_ms; held.pop_front())
            send(link.ends[1 - end], held.front().second.data(), held.front().second.size(), MSG_NOSIGNAL);
        return !link.has_ended[end] || !link.from[end].empty();
    }

    int target_port_;
    int listener_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    gloam::Random random_{1};
    std::list<Link> links_;
    std::jthread thread_;
};

} // namespace colony::net
