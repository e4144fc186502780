#include "gloam/field/cone.hpp"

#include <cmath>
#include <numbers>

namespace gloam {
namespace {

/// For 0 to 90 degrees. A series of + * / rounds alike everywhere, which std::sin does not promise.
std::int64_t fixed_sine(double degrees) {
    const double radians = degrees * (std::numbers::pi / 180);
    double term = radians;
    double sum = radians;
    for (int n = 2; n < 24; n += 2) {
        term = -term * radians * radians / (n * (n + 1));
        sum += term;
    }
    return std::llround(sum * 0x1p40);
}

} // namespace

// Only multiples of 45 degrees pass through tile centres. Working within one quarter turn, with
// the cosine taken as a sine, makes those headings exact.
Cone::Heading Cone::heading_at(double degrees) {
    double rest = std::fmod(degrees, 360.0);
    if (rest < 0) rest += 360;
    const int quarters = int(rest / 90);
    rest -= 90 * quarters;
    Heading heading{fixed_sine(90 - rest), fixed_sine(rest)};
    for (int i = 0; i < quarters; ++i) heading = {-heading.y, heading.x};
    return heading;
}

Cone::Cone(double facing_degrees, double arc_degrees, int all_round_steps, double least_width)
    : arc_degrees_(arc_degrees),
      all_round_steps_(all_round_steps),
      half_width_(std::llround(least_width * 0x1p39)),
      facing_(heading_at(facing_degrees)),
      right_edge_(heading_at(facing_degrees - arc_degrees / 2)),
      left_edge_(heading_at(facing_degrees + arc_degrees / 2)) {
    constexpr int reach = View::near_radius;
    for (const Tile offset : Rect::around({}, reach)) {
        if (contains(offset)) near_rows_[offset.y + reach] |= 1U << (offset.x + reach);
    }
}

bool Cone::contains(Tile offset) const {
    if (arc_degrees_ >= 360 || steps_between(offset, {}) <= all_round_steps_) return true;
    const std::int64_t x = offset.x;
    const std::int64_t y = -offset.y;
    const bool ahead = facing_.x * x + facing_.y * y >= 0;
    if (half_width_ > 0 && ahead && std::abs(facing_.x * y - facing_.y * x) <= half_width_) return true;
    const bool past_right_edge = right_edge_.x * y - right_edge_.y * x >= 0;
    const bool short_of_left_edge = left_edge_.x * y - left_edge_.y * x <= 0;
    if (arc_degrees_ >= 180) return past_right_edge || short_of_left_edge;
    // With no arc, the two tests alone would also pass the tiles straight behind.
    return past_right_edge && short_of_left_edge && ahead;
}

} // namespace gloam
