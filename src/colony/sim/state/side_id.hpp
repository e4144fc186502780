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
