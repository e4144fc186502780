#pragma once

#include <cstdint>
#include <type_traits>

#include "gloam/core/random.hpp"

namespace gloam {

/// Folds values into one number that is the same on every compiler. Not cryptographic.
/// A type takes part by listing its members: `static void fields(auto& self, auto&& visit)`.
class Hasher {
public:
    template <class T>
    void add(const T& value) {
        if constexpr (std::is_same_v<T, char>) {
            add(std::uint8_t(value)); // Plain char is signed on x86 and unsigned on ARM.
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            state_ = scramble(state_ + 0x9E3779B97F4A7C15 + std::uint64_t(value));
        } else if constexpr (requires { value.has_value(); }) {
            add(value.has_value());
            if (value) add(*value);
        } else if constexpr (requires { value.begin(), value.size(); }) {
            add(value.size());
            for (const auto& element : value) add(element);
        } else {
            T::fields(value, [this](const char*, const auto& field) { this->add(field); });
        }
    }

    [[nodiscard]] std::uint64_t result() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

} // namespace gloam
