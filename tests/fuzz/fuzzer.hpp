#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "gloam/core/error.hpp"

// A reader may refuse its input with Error. Any other exception, crash or report is a fault.

/// libFuzzer's own mutations, for a custom mutator to call.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace colony {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// What `read` returns, or nothing if it refuses its input.
auto unless_refused(auto&& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const gloam::Error&) {
        return std::nullopt;
    }
}

} // namespace colony
