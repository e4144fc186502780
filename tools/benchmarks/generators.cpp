#include <fmt/core.h>

#include "colony/files/content/content_file.hpp"
#include "colony/terrain/generate.hpp"
#include "harness.hpp"

namespace bench {
namespace {

using namespace colony;

constexpr double budget_ms = 50;

double median_ms(Terrain terrain, int side, int seeds) {
    const TileKinds& kinds = standard_content()->kinds;
    std::vector<double> times;
    for (int seed = 1; seed <= seeds; ++seed) {
        Landscape land;
        times.push_back(ms_taken_by([&] {
            land = generate({terrain, {side, side}, std::uint64_t(seed)}, kinds);
        }));
        require(land.board.size() == Size{side, side} && land.landing, "the land has no landing site");
    }
    return median(times);
}

Result measure_generator(Terrain terrain) {
    Result result{.peer_ms = budget_ms};
    for (const auto& [side, seeds] : {std::pair{256, 21}, {1024, 7}, {4096, 3}}) {
        const double ms = median_ms(terrain, side, seeds);
        if (result.figures.empty()) result.ours_ms = ms;
        result.figures.push_back({fmt::format("ms_{}", side), ms});
        result.figures.push_back({fmt::format("ns_per_tile_{}", side), ms * 1e6 / side / side});
    }
    return result;
}

} // namespace

Rows generator_rows() {
    Rows rows;
    for (std::size_t i = 0; i < terrain_names.size(); ++i) {
        rows.push_back({fmt::format("generate-{}", terrain_names[i]), "a land of 256x256; a budget", 1,
                        [i] { return measure_generator(Terrain(i)); }});
    }
    return rows;
}

} // namespace bench
