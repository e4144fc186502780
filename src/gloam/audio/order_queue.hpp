#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <optional>

namespace gloam::audio {

/// A ring between one thread that pushes and one that pops. Neither ever waits.
template <class Order, std::size_t capacity>
class OrderQueue {
public:
    /// Drops the order if the ring is full.
    void push(const Order& order) {
        const std::size_t end = pushed_.load(std::memory_order_relaxed);
        if (end - popped_.load(std::memory_order_acquire) == capacity) return;
        ring_[end % capacity] = order;
        pushed_.store(end + 1, std::memory_order_release);
    }

    [[nodiscard]] std::optional<Order> pop() {
        const std::size_t first = popped_.load(std::memory_order_relaxed);
        if (first == pushed_.load(std::memory_order_acquire)) return std::nullopt;
        const Order order = ring_[first % capacity];
        popped_.store(first + 1, std::memory_order_release);
        return order;
    }

private:
    static_assert(std::atomic<std::size_t>::is_always_lock_free);
    static_assert((capacity & (capacity - 1)) == 0, "the counts must wrap round where the ring does");

    std::array<Order, capacity> ring_{};
    std::atomic<std::size_t> pushed_ = 0;
    std::atomic<std::size_t> popped_ = 0;
};

} // namespace gloam::audio
