#pragma once

#include <limits>

namespace colony::net {

/// Spreads ticks that arrive in bursts evenly over the frames. It holds back just enough of them to ride out
/// the jitter of the last few seconds: a stall lengthens its reserve, and a steady spell shortens it again.
class Pacer {
public:
    /// Lets real time pass, and returns how many of the waiting ticks to run now.
    int advance(double seconds, int ticks_a_second, int waiting);

    /// How far the picture lies from the tick before to the latest.
    [[nodiscard]] double fraction() const { return fraction_; }

private:
    double fraction_ = 1;
    double surplus_ = 0; // The ticks of reserve that it is working off.
    double least_reserve_ = std::numeric_limits<double>::infinity();
    double watched_seconds_ = 0;
};

} // namespace colony::net
