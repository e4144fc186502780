#pragma once

#include <string>

#include "gloam/core/error.hpp"

namespace colony {

/// The message of the Error that `read` throws, or "no fault".
std::string fault_of(auto&& read) {
    try {
        (void)read();
    } catch (const gloam::Error& error) {
        return error.what();
    }
    return "no fault";
}

} // namespace colony
