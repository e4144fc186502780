#pragma once

#include <compare>
#include <cstdint>

namespace gloam {

/// A moment of simulated time. Lengths of time are plain counts, named `..._ticks`.
struct Tick {
    std::int64_t number = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied "<=> 0" for a pointer.
    friend constexpr auto operator<=>(const Tick&, const Tick&) = default;
    friend constexpr Tick operator+(Tick tick, std::int64_t ticks) { return {tick.number + ticks}; }
    friend constexpr std::int64_t operator-(Tick a, Tick b) { return a.number - b.number; }

    static void fields(auto& self, auto&& visit) { visit("number", self.number); }
};

} // namespace gloam
