#include "colony/terrain/generators/river.hpp"

#include <cstdlib>

#include "colony/terrain/stages/blob.hpp"
#include "colony/terrain/stages/clearing.hpp"
#include "colony/terrain/stages/scenery.hpp"

namespace colony {
namespace {

constexpr int first_width = 4;
constexpr int least_width = 3;
constexpr int bridge_width = 2;
constexpr int bank_rows = 2;
constexpr int landing_to_water = 9;
constexpr int fine = 256; // Curves are worked out in 256ths of a tile.

/// The rows of water in one column: top <= y < bottom.
struct Crossing {
    int top;
    int bottom;
};

/// A value for each column, that eases from one turning point to the next.
/// `turn(from, length)` chooses where each stretch ends.
std::vector<int> swinging_curve(Random& random, int columns, int start, auto&& turn) {
    std::vector<int> curve;
    for (int from = start; int(curve.size()) < columns;) {
        const int length = random.between(12, 28);
        const int to = turn(from, length);
        for (int x = 0; x < length; ++x) curve.push_back(from + (to - from) * eased(256 * x / length) / 256);
        from = to;
    }
    return curve;
}

/// The left column of each bridge.
std::vector<int> space_bridges(Random& random, int width) {
    int count = random.between(1, std::clamp(width / 16, 1, 4));
    // An even number leaves the middle without one, which on a wide map is too far from the landing.
    if (count % 2 == 0 && width / (2 * (count + 1)) > 24) --count;
    std::vector<int> columns;
    for (int bridge = 1; bridge <= count; ++bridge) columns.push_back(bridge * width / (count + 1) - 1);
    return columns;
}

/// An edge that steps out for a single column looks like a notch cut in the bank.
void smooth_notches(std::span<Crossing> course) {
    const auto width_of = [](Crossing crossing) { return crossing.bottom - crossing.top; };
    for (std::size_t x = 1; x + 1 < course.size(); ++x) {
        const Crossing before = course[x - 1];
        const Crossing after = course[x + 1];
        const Crossing smooth{before.top == after.top ? before.top : course[x].top,
                              before.bottom == after.bottom ? before.bottom : course[x].bottom};
        const bool gradual = std::abs(width_of(smooth) - width_of(before)) <= 1 &&
                             std::abs(width_of(smooth) - width_of(after)) <= 1;
        if (gradual && width_of(smooth) >= least_width) course[x] = smooth;
    }
}

std::vector<Crossing> plot_course(Random& random, Size size, std::span<const int> bridges) {
    const int middle = size.height / 2;
    const int leeway = std::min(size.height / 6 - 1, 24) * fine;
    int way = random.one_in(2) ? 1 : -1;
    const std::vector<int> drift = swinging_curve(random, size.width, 0, [&](int from, int length) {
        way = -way;
        // Swinging harder toward the middle brings it back there. An edge cannot follow a steeper bend.
        const int percent = from * way < 0 ? random.between(35, 62) : random.between(20, 50);
        return std::clamp(from + way * length * fine * percent / 100, -leeway, leeway);
    });
    const int widest = std::clamp(size.height / 5, first_width, 7);
    const std::vector<int> widths = swinging_curve(random, size.width, first_width * fine, [&](int, int) {
        return random.between(first_width * fine - fine / 4, widest * fine);
    });

    std::vector<Crossing> course{{middle - first_width / 2, middle + first_width / 2}};
    for (int x = 1; x < size.width; ++x) {
        const Crossing last = course.back();
        const auto step_toward = [&](int edge, int offset) {
            return std::clamp((middle * fine + drift[x] + offset + fine / 2) / fine, edge - 1, edge + 1);
        };
        Crossing next{step_toward(last.top, -widths[x] / 2), step_toward(last.bottom, widths[x] / 2)};
        if (std::abs((next.bottom - next.top) - (last.bottom - last.top)) > 1) next.bottom = last.bottom;
        // Straight banks let a bridge meet the land squarely.
        const bool at_bridge = std::ranges::any_of(bridges, [&](int left) { return x == left + 1; });
        course.push_back(at_bridge || next.bottom - next.top < least_width ? last : next);
    }
    smooth_notches(course);
    return course;
}

void flood(Land& land, std::span<const Crossing> course) {
    const Noise beaches(land.random, 11);
    for (int x = 0; x < int(course.size()); ++x) {
        const auto [top, bottom] = course[x];
        for (const Tile at : Rect{x, top, x + 1, bottom}) land.board.ground[at] = land.the.water;
        for (const auto& [shore, inland] : {std::pair{top - 1, -1}, std::pair{bottom, 1}}) {
            const int sand_rows = std::min((beaches({x, shore + 20 * inland}) - 96) / 26, 3);
            for (int row = 0; row < std::max(bank_rows, sand_rows); ++row) {
                const Tile at{x, shore + row * inland};
                land.kept_open.set(at, true);
                if (row < sand_rows) land.board.ground[at] = land.the.sand;
            }
        }
    }
}

void build_bridge(Land& land, int left, Crossing crossing) {
    for (const Tile at : Rect{left, crossing.top, left + bridge_width, crossing.bottom}) {
        land.board.features[at] = land.the.bridge;
    }
    for (const int y : {crossing.top - 2, crossing.bottom + 1}) {
        for (int x = left; x < left + bridge_width; ++x) {
            Blob(land.random, {x, y}, {1, 1}, 40).each_tile(land.inside(), [&](Tile at) {
                if (land.board.ground[at] == land.the.grass) land.board.ground[at] = land.the.dirt;
                land.kept_open.set(at, true);
            });
        }
    }
}

Tile choose_landing(Land& land, std::span<const Crossing> course, std::span<const int> bridges) {
    const int middle = land.board.size().width / 2;
    const Size radii = clearing_radii(land.board.size());
    const int bridge = std::ranges::min(bridges, {}, [&](int left) { return std::abs(left + 1 - middle); });
    int x = std::clamp(middle, bridge - 2 * radii.width, bridge + 2 * radii.width);
    if (std::abs(x - bridge) <= 1) {
        // Dead in line with the bridge would look planned.
        const int aside = land.random.between(radii.width / 2, radii.width);
        x += land.random.one_in(2) ? aside : -aside;
    }
    Tile landing{x, land.board.size().height};
    const int distance = std::min(landing_to_water, (course[landing.x].top + 1) / 2);
    // A bend beside the camp must not come much nearer than the water straight ahead.
    for (int dx = -radii.width; dx <= radii.width; ++dx) {
        landing.y = std::min(landing.y, course[landing.x + dx].top - distance + std::abs(dx) / 2);
    }
    landing.y = std::max(landing.y, radii.height);
    return landing;
}

} // namespace

void shape_river(Land& land) {
    const std::vector<int> bridges = space_bridges(land.random, land.board.size().width);
    const std::vector<Crossing> course = plot_course(land.random, land.board.size(), bridges);
    flood(land, course);
    for (const int left : bridges) build_bridge(land, left, course[left]);
    land.landing = choose_landing(land, course, bridges);
    land.far_bank = land.board.tiles();
    land.far_bank.top = std::ranges::max(course, {}, &Crossing::bottom).bottom;
    land.far_side = Direction::south;
    clear_landing(land);
    fringe_clearing(land);
    lay_outcrops(land);
    plant_groves(land);
    strew_ground_cover(land);
}

} // namespace colony
