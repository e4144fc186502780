#include "colony/sim/scheduler.hpp"

namespace colony {

void use_threads(int) {}

int thread_count() {
    return 1;
}

void run_tasks(std::size_t count, const std::function<void(std::size_t)>& task) {
    for (std::size_t i = 0; i < count; ++i) task(i);
}

} // namespace colony
