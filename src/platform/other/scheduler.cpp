#include "colony/sim/scheduler.hpp"

namespace colony {

void use_threads(int) {}

int thread_count() {
    return 1;
}

void run_tasks(std::size_t count, const void* context,
               void (*task)(const void* context, std::size_t number)) {
    for (std::size_t i = 0; i < count; ++i) task(context, i);
}

} // namespace colony
