#pragma once

#include "colony/terrain/board.hpp"

namespace colony {

inline constexpr int max_colonies = 8;
/// Every world has this colony, if only with nobody in it.
inline constexpr SideId first_side{1};

/// Its place in a list of sides.
[[nodiscard]] constexpr std::size_t index_of(SideId side) {
    return std::size_t(side) - 1;
}

/// A player's place among those who share a side. One who plays alone has the first.
enum class Seat : std::uint8_t { first = 0, none = 255 };
inline constexpr std::size_t max_seats = 64;

/// Who gives a command.
struct Issuer {
    /// Implicit, so that a side alone stands for its first seat.
    Issuer(SideId of = first_side, Seat in = Seat::first) : side(of), seat(in) {}
    friend bool operator==(Issuer, Issuer) = default;

    SideId side;
    Seat seat; ///< A spectator has none.

    static void fields(auto& self, auto&& visit) {
        visit("side", self.side);
        visit("seat", self.seat);
    }
};

class SideSet {
public:
    friend bool operator==(SideSet, SideSet) = default;

    [[nodiscard]] bool contains(SideId side) const { return (bits_ >> unsigned(side) & 1) != 0; }
    [[nodiscard]] bool empty() const { return bits_ == 0; }
    void insert(SideId side) { bits_ |= 1U << unsigned(side); }

private:
    std::uint32_t bits_ = 0;
};

} // namespace colony
