#include "colony/sim/content/clock.hpp"

#include <fmt/core.h>

#include <charconv>

namespace colony {
namespace {

std::optional<int> number_below(unsigned limit, std::string_view digits) {
    unsigned value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc{} || end != digits.data() + digits.size() || value >= limit) return std::nullopt;
    return int(value);
}

} // namespace

std::optional<TimeOfDay> parse_time(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon > 2 || text.size() != colon + 3) return std::nullopt;
    const std::optional<int> hour = number_below(24, text.substr(0, colon));
    const std::optional<int> minute = number_below(60, text.substr(colon + 1));
    if (!hour || !minute) return std::nullopt;
    return TimeOfDay{*hour * ticks_per_hour + *minute * ticks_per_minute};
}

std::string to_string(TimeOfDay time) {
    return fmt::format("{:02}:{:02}", time.ticks / ticks_per_hour, time.ticks / ticks_per_minute % 60);
}

} // namespace colony
