#include "gloam/core/grid.hpp"

#include <sys/mman.h>

#include <memory>

namespace gloam::detail {

void ask_for_huge_pages(void* start, std::size_t bytes) {
    constexpr std::size_t huge_page = 2 << 20;
    // It is only advice, so a refusal changes nothing.
    if (std::align(huge_page, huge_page, start, bytes))
        madvise(start, bytes - bytes % huge_page, MADV_HUGEPAGE);
}

} // namespace gloam::detail
