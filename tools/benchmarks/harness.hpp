#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gloam/core/timings.hpp"

namespace bench {

using namespace gloam;

struct Result {
    struct Figure {
        std::string name;
        double value = 0;
    };

    double ours_ms = 0;
    double peer_ms = 0; ///< For a row with no peer, its budget.
    std::vector<Figure> figures;

    [[nodiscard]] double ratio() const { return peer_ms / ours_ms; }
};

struct Row {
    std::string name;
    std::string work; ///< What the two times are of.
    double goal = 1;  ///< The least ratio that will do.
    std::function<Result()> measure;
    bool needs_gpu = false; ///< It would take minutes without, so it runs only when it is named.
};

using Rows = std::vector<Row>;

Rows sight_rows();
Rows path_rows();
Rows frame_rows();
Rows light_rows();
Rows sprite_rows();
Rows smoothness_rows();
Rows capacity_rows();
Rows tick_rows();
Rows generator_rows();
Rows serving_rows();

/// Does some work once, and returns the milliseconds that count.
using Trial = std::function<double()>;

[[nodiscard]] double ms_taken_by(auto&& work) {
    const double began_ms = wall_clock_ms();
    work();
    return wall_clock_ms() - began_ms;
}

[[nodiscard]] double median(std::vector<double> values);

/// The medians of the two, warmed up and then run in turn, so that a busy machine slows both alike.
[[nodiscard]] Result alternate(const Trial& ours, const Trial& peer);

/// Fails the row: a time means nothing unless the work was done.
void require(bool holds, const std::string& otherwise);

} // namespace bench
