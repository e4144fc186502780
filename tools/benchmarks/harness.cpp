#include "harness.hpp"

#include <algorithm>
#include <stdexcept>

namespace bench {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Result alternate(const Trial& ours, const Trial& peer) {
    constexpr std::size_t fewest_rounds = 5;
    constexpr double enough_ms = 4000;
    ours();
    peer();
    std::vector<double> ours_ms;
    std::vector<double> peer_ms;
    for (const double end_ms = wall_clock_ms() + enough_ms;
         ours_ms.size() < fewest_rounds || wall_clock_ms() < end_ms;) {
        ours_ms.push_back(ours());
        peer_ms.push_back(peer());
    }
    return {median(ours_ms), median(peer_ms)};
}

void require(bool holds, const std::string& otherwise) {
    if (!holds) throw std::runtime_error(otherwise);
}

} // namespace bench
