#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace colony {

enum class Difficulty : std::uint8_t { easy, normal, hard };
inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};

struct DifficultyRules {
    int raid_percent = 100;      ///< Of the size of a raid.
    int search_percent = 100;    ///< Of the pace at which raiders close in on a colony.
    int suspicion_percent = 100; ///< Of the pace at which an enemy grows sure of a settler.
    int guards = 0;              ///< How many of a fort's extra stations are manned while it is calm.
    int score_percent = 100;
};

} // namespace colony
