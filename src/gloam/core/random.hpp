#pragma once

#include <cstdint>

#include "gloam/core/tile.hpp"

namespace gloam {

/// SplitMix64's finaliser: every input bit affects every output bit.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

/// A fixed random number for a tile, for variety that needs no state.
[[nodiscard]] constexpr std::uint32_t tile_noise(Tile at, std::uint64_t salt = 0) {
    const std::uint64_t place = std::uint64_t(std::uint32_t(at.x)) << 32 | std::uint32_t(at.y);
    return std::uint32_t(scramble(place + (salt + 1) * 0x9E3779B97F4A7C15) >> 32);
}

/// A seeded generator that gives the same numbers on every compiler, which `std` distributions do not.
/// Draw at most once among one call's arguments: compilers evaluate those in different orders.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed = 0) : state_(scramble(seed)) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }
    /// From 0 to `count - 1`.
    constexpr int below(int count) { return int((next() >> 32) * std::uint64_t(count) >> 32); }
    /// Both ends included.
    constexpr int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
    constexpr bool one_in(int count) { return below(count) == 0; }
    constexpr Tile tile_in(const Rect& area) {
        return {between(area.left, area.right - 1), between(area.top, area.bottom - 1)};
    }

    static void fields(auto& self, auto&& visit) { visit("state", self.state_); }

private:
    std::uint64_t state_;
};

} // namespace gloam
