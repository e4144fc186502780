#pragma once

#include <functional>

#include "colony/sim/scheduler.hpp"
#include "colony/sim/world.hpp"

namespace colony {

// Work is shared out in two steps. Tasks read the world and write only what is their own, and then one thread
// commits what they found, in order. So no result depends on the number of threads.

/// With fewer creatures, waking another thread costs more than it saves.
inline constexpr std::size_t creatures_worth_threads = 1000;

[[nodiscard]] int threads_for(const World& world);

/// Calls `task` once with each number below `count`, on as many threads as the world is worth.
void share_tasks(const World& world, std::size_t count, const std::function<void(std::size_t)>& task);

/// Calls `work(i)` for each number below `count`, with `batch` of them to a task.
void share_out(const World& world, std::size_t count, std::size_t batch, auto&& work) {
    const auto task = [&](std::size_t number) {
        for (std::size_t i = number * batch; i < std::min(count, (number + 1) * batch); ++i) work(i);
    };
    share_tasks(world, (count + batch - 1) / batch, std::cref(task));
}

/// The same with `work(i, found)`, which may append to `found`. The lists are a task's each, in order.
template <class T>
std::span<const std::vector<T>> gather(const World& world, std::size_t count, std::size_t batch,
                                       std::vector<std::vector<T>>& lists, auto&& work) {
    const std::size_t tasks = (count + batch - 1) / batch;
    if (lists.size() < tasks) lists.resize(tasks);
    share_out(world, tasks, 1, [&](std::size_t task) {
        // Neighbours in `lists` share a cache line, which two threads must not both keep writing.
        std::vector<T> found = std::move(lists[task]);
        found.clear();
        for (std::size_t i = task * batch; i < std::min(count, (task + 1) * batch); ++i) work(i, found);
        lists[task] = std::move(found);
    });
    return std::span(lists).first(tasks);
}

} // namespace colony
