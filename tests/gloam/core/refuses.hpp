#pragma once

#include <gmock/gmock.h>

#include "gloam/core/error.hpp"

namespace gloam {

/// Matches a function that throws Error, with these words in its message.
inline auto refuses(const char* words) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
}

} // namespace gloam
