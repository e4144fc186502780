#pragma once

#include <algorithm>

namespace colony::net {

/// A token bucket. Times are in seconds.
class Allowance {
public:
    constexpr Allowance(double each_second, double burst)
        : each_second_(each_second), burst_(burst), left_(burst) {}

    [[nodiscard]] double left(double now) const {
        return std::min(burst_, left_ + std::max(0.0, now - spent_at_) * each_second_);
    }
    [[nodiscard]] bool is_full(double now) const { return left(now) == burst_; }
    /// Spends nothing, and returns false, if there is too little.
    bool spend(double cost, double now) {
        if (left(now) < cost) return false;
        left_ = left(now) - cost;
        spent_at_ = now;
        return true;
    }

private:
    double each_second_;
    double burst_;
    double left_;
    double spent_at_ = 0;
};

/// What a server lets a client send, by `cost_of`.
inline constexpr Allowance server_allowance(50, 500);
/// What a client lets itself send. The margin covers a stall in the network that ends with all of it at once.
inline constexpr Allowance client_allowance(30, 150);

} // namespace colony::net
