#pragma once

#include <cstddef>
#include <cstdint>

namespace colony {

/// Changes a few values of a MessagePack document and leaves it well formed, which mutating its bytes
/// seldom does. The arguments and the result are those of LLVMFuzzerCustomMutator.
std::size_t mutate_document(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed);

} // namespace colony
