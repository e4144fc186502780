#include "colony/sim/parallel.hpp"

#include <atomic>

namespace colony {

int threads_for(const World& world) {
    return world.entities.all<Creature>().size() < creatures_worth_threads ? 1 : thread_count();
}

void share_tasks(const World& world, std::size_t count, const std::function<void(std::size_t)>& task) {
    if (count <= 1 || threads_for(world) == 1) {
        for (std::size_t i = 0; i < count; ++i) task(i);
        return;
    }
    // ThreadSanitizer cannot see into the scheduler, so these tell it what comes before the tasks and what
    // after.
    static std::atomic<unsigned> begun;
    static std::atomic<unsigned> done;
    begun.fetch_add(1, std::memory_order_release);
    run_tasks(count, &task, [](const void* context, std::size_t i) {
        (void)begun.load(std::memory_order_acquire);
        (*static_cast<const std::function<void(std::size_t)>*>(context))(i);
        done.fetch_add(1, std::memory_order_release);
    });
    (void)done.load(std::memory_order_acquire);
}

} // namespace colony
