#include "colony/net/client/pacer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace colony::net {

int Pacer::advance(double seconds, int ticks_a_second, int waiting) {
    constexpr double watch_seconds = 2;
    constexpr double margin_seconds = 0.005;
    constexpr double most_hurry = 0.2;
    // Any more than this is jumped over, rather than worked off.
    constexpr double most_seconds_behind = 0.5;
    const double reserve = waiting + 1 - fraction_;
    if (ticks_a_second == 0 || reserve > (most_seconds_behind + seconds) * ticks_a_second) {
        *this = {};
        return waiting;
    }
    const double due = seconds * ticks_a_second;
    const double hurry = std::min(surplus_, due * most_hurry);
    surplus_ -= hurry;
    const double run = std::min(due + hurry, reserve);
    least_reserve_ = std::min(least_reserve_, reserve - run);
    if (least_reserve_ == 0) surplus_ = 0;
    if ((watched_seconds_ += seconds) >= watch_seconds) {
        surplus_ = std::max(
            0.0, std::exchange(least_reserve_, Pacer().least_reserve_) - margin_seconds * ticks_a_second);
        watched_seconds_ = 0;
    }
    const int ticks = std::clamp(int(std::ceil(fraction_ + run)) - 1, 0, waiting);
    fraction_ = std::min(fraction_ + run - ticks, 1.0);
    return ticks;
}

} // namespace colony::net
