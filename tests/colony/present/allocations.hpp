#pragma once

#include <cstdint>

namespace colony {

/// How often this thread has called operator new.
[[nodiscard]] std::int64_t allocations_so_far();

} // namespace colony
