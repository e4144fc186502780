#pragma once

#include <cstddef>

namespace colony {

inline constexpr int max_threads = 256;

/// How many threads the whole process may give a tick. It starts with one for each core.
/// Call it while no world is ticking. A platform with no scheduler keeps to one.
void use_threads(int count);
[[nodiscard]] int thread_count();

/// Calls `task` once with each number below `count`, in any order, and returns when all are done.
void run_tasks(std::size_t count, const void* context, void (*task)(const void* context, std::size_t number));

} // namespace colony
