#include "gloam/core/grid.hpp"

namespace gloam::detail {

// Only Linux takes such advice from an ordinary program.
void ask_for_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

} // namespace gloam::detail
