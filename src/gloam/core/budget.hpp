#pragma once

#include <cstdint>
#include <string>

#include "gloam/core/error.hpp"

namespace gloam {

/// How much of something a file may ask for in all, so that a small one cannot take much time or memory.
class Budget {
public:
    /// `things` must be a literal.
    Budget(std::uint64_t limit, const char* things) : limit_(limit), left_(limit), things_(things) {}

    /// Throws Error past the limit. Call it before the work that it pays for.
    void spend(std::uint64_t amount) {
        if (amount > left_) throw Error("past the limit of " + std::to_string(limit_) + " " + things_);
        left_ -= amount;
    }

private:
    std::uint64_t limit_;
    std::uint64_t left_;
    const char* things_;
};

} // namespace gloam
