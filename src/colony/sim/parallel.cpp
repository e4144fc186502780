#include "colony/sim/parallel.hpp"

namespace colony {

int threads_for(const World& world) {
    return world.entities.all<Creature>().size() < creatures_worth_threads ? 1 : thread_count();
}

void share_tasks(const World& world, std::size_t count, const std::function<void(std::size_t)>& task) {
    if (count > 1 && threads_for(world) > 1) return run_tasks(count, task);
    for (std::size_t i = 0; i < count; ++i) task(i);
}

} // namespace colony
