#pragma once

#include "gloam/core/hash.hpp"

namespace gloam {

std::uint64_t hash_of(const auto&... values) {
    Hasher hasher;
    (hasher.add(values), ...);
    return hasher.result();
}

} // namespace gloam
