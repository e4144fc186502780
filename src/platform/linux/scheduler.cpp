#include "colony/sim/scheduler.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <memory>

namespace colony {
namespace {

struct Workers {
    explicit Workers(int count)
        : threads(count),
          limit(tbb::global_control::max_allowed_parallelism, std::size_t(count)),
          arena(count) {}

    int threads;
    tbb::global_control limit; ///< Without it, there are never more than the cores.
    tbb::task_arena arena;
};

std::unique_ptr<Workers>& workers() {
    static auto current = std::make_unique<Workers>(tbb::info::default_concurrency());
    return current;
}

} // namespace

void use_threads(int count) {
    workers().reset();
    workers() = std::make_unique<Workers>(count);
}

int thread_count() {
    return workers()->threads;
}

void run_tasks(std::size_t count, const void* context,
               void (*task)(const void* context, std::size_t number)) {
    workers()->arena.execute([&] {
        tbb::parallel_for(
            std::size_t{0}, count, [=](std::size_t i) { task(context, i); }, tbb::simple_partitioner());
    });
}

} // namespace colony
