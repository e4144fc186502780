#pragma once

#include <deque>

#include "colony/net/wire/socket.hpp"
#include "gloam/core/random.hpp"

namespace colony::net {

/// What lies between the ends of connections in memory, and its clock.
struct FakeNetwork {
    double now = 100;
    double delay = 0; ///< In each direction.
    double jitter = 0;
    gloam::Random random{1};
};

struct Wire {
    std::array<std::deque<std::pair<double, std::string>>, 2> towards;
    std::array<bool, 2> is_closed{};
    bool is_dead = false; ///< It carries nothing, and neither end is told.

    void cut(bool silently) {
        towards = {};
        is_dead = true;
        if (!silently) is_closed = {true, true};
    }
};

class FakeSocket : public Socket {
public:
    FakeSocket(FakeNetwork& network, std::shared_ptr<Wire> wire, int end)
        : network_(network), wire_(std::move(wire)), end_(end) {}
    ~FakeSocket() override { wire_->is_closed[end_] |= !wire_->is_dead; }

    void send(std::string message) override {
        const double late = network_.delay + network_.jitter * network_.random.below(1000) / 1000;
        if (!wire_->is_dead) wire_->towards[1 - end_].emplace_back(network_.now + late, std::move(message));
    }
    std::optional<std::string> receive() override {
        auto& queue = wire_->towards[end_];
        if (queue.empty() || queue.front().first > network_.now) return std::nullopt;
        std::string message = std::move(queue.front().second);
        queue.pop_front();
        return message;
    }
    std::optional<std::string> fault() const override {
        return wire_->is_closed[1 - end_] && wire_->towards[end_].empty() ? std::optional("closed")
                                                                          : std::nullopt;
    }
    std::size_t backlog() const override {
        std::size_t bytes = 0;
        for (const auto& [when, message] : wire_->towards[1 - end_]) bytes += message.size();
        return bytes;
    }

private:
    FakeNetwork& network_;
    std::shared_ptr<Wire> wire_;
    int end_;
};

} // namespace colony::net
