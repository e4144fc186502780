// Holds the light between tile centres against plain geometry.

#include <glm/geometric.hpp>

#include <set>

#include "colony/present/worlds.hpp"
#include "colony/sim/creatures/loose_lights.hpp"

namespace colony {
namespace {

using Point = glm::dvec2;

Point middle_of(Tile tile) {
    return {tile.x + 0.5, tile.y + 0.5};
}

bool cross(Point a, Point b, Point c, Point d) {
    const auto side = [](Point from, Point to, Point point) {
        return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    };
    return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

/// The rule of sight, asked of any two points: the line must miss every diamond, and every seal between two.
bool is_clear(const World& world, Point from, Point to) {
    const Rect box{int(std::min(from.x, to.x)), int(std::min(from.y, to.y)), int(std::max(from.x, to.x)) + 1,
                   int(std::max(from.y, to.y)) + 1};
    for (const Tile tile : box.grown(1).clipped(world.board.size())) {
        if (!world.level.opacity()[tile]) continue;
        const Point centre = middle_of(tile);
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const auto tip = [&](Tile side) { return centre + Point(side.x, side.y) * 0.5; };
            if (cross(from, to, tip(sides[i]), tip(sides[(i + 1) % 4]))) return false;
        }
        for (const Tile corner : {Tile{1, 1}, {-1, 1}}) {
            if (world.level.opacity()[tile + corner] && cross(from, to, centre, middle_of(tile + corner)))
                return false;
        }
    }
    return true;
}

struct Source {
    Point at;
    Rgb colour;
    int radius;
};

/// Bit i says whether the i-th source reaches the point.
unsigned reaching(const World& world, std::span<const Source> sources, Point point) {
    unsigned bits = 0;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (glm::distance(sources[i].at, point) <= sources[i].radius && is_clear(world, sources[i].at, point))
            bits |= 1U << i;
    }
    return bits;
}

struct Tally {
    int agreeing = 0;
    int lit = 0;
    int shadowed = 0;
    int all = 0;
};

/// Compares the ground's pixels that are more than 0.15 tile from any edge with the sum that the rules would
/// make.
void compare(const World& world, std::span<const Source> sources, const Camera& camera, const Image& picture,
             Tally& tally) {
    for (std::uint32_t index = 0; index < picture.size().area(); index += 13) {
        const Tile pixel = picture.size().tile_at(index);
        const Point point = camera.to_ground(centre_of(pixel));
        const Tile tile = tile_under(point);
        if (!world.board.size().contains(tile) || world.level.opacity()[tile]) continue;
        const unsigned bits = reaching(world, sources, point);
        const auto is_alike = [&](Tile step) {
            const Point near = point + glm::normalize(Point(step.x, step.y)) * 0.15;
            return !world.level.opacity()[tile_under(near)] && reaching(world, sources, near) == bits;
        };
        if (!std::ranges::all_of(neighbours, is_alike)) continue;
        Rgb expected = world.level.daylight.sky;
        for (std::size_t i = 0; i < sources.size(); ++i) {
            const double away = glm::distance(sources[i].at, point);
            const double left = 1 - std::pow(away / (sources[i].radius + 1), 2);
            if ((bits >> i & 1) != 0)
                expected = expected + scaled(sources[i].colour, int(left * left * 1e4), 10'000);
            tally.shadowed += (bits >> i & 1) == 0 && away < sources[i].radius;
        }
        tally.agreeing += std::abs(level_of(picture[pixel].rgb) - level_of(expected)) <= 4;
        tally.lit += bits != 0;
        ++tally.all;
    }
}

TEST(Shadows, FollowTheDiamondRuleAtEveryPointAndEqualTheRulesAtEveryCentre) {
    Studio studio;
    Tally tally;
    for (int seed = 1; seed <= seed_count(8); ++seed) {
        Random random(seed);
        const auto world = world_on(random_map(random, {26, 20}), "23:00");
        std::vector<Source> sources;
        world->entities.each<Machine>([&](EntityId id, const Machine& machine) {
            const MachineKind& kind = *world->content->rules_of(machine.kind).machine;
            sources.push_back({middle_of(world->place_of(id)), kind.light, kind.light_radius});
        });
        constexpr float zooms[] = {16, 17, 32, 33, 24, 13, 48, 21.4F};
        const Camera camera = camera_on(*world, {13, 10}, all_projections[std::max(seed % 4 - 1, 0)],
                                        zooms[seed % 8], {640, 480});
        const Image picture = picture_of(studio, *world, camera, {.style = Style::blank, .reveal = true});
        compare(*world, sources, camera, picture, tally);
        for (const Tile tile : world->board.tiles()) {
            const Tile pixel = centre_pixel(*world, camera, tile);
            if (picture.contains(pixel)) {
                ASSERT_EQ(picture[pixel].rgb, world->level.light_on(tile).sum())
                    << tile << ", seed " << seed << ", " << camera;
            }
        }
    }
    RecordProperty("per_million", int(1e6 * tally.agreeing / tally.all));
    EXPECT_GE(tally.agreeing, 0.995 * tally.all) << "of " << tally.all;
    EXPECT_GT(tally.lit, 10'000);
    EXPECT_GT(tally.shadowed, 10'000);
}

TEST(Shadows, OfATorchTravelWithItsBearer) {
    const auto world = world_on(
        "............\n......#.....\n...#........\n....@...#...\n......#.....\n............\n", "23:00");
    const EntityId bearer = settlers_of(*world)[0];
    set_torch(*world, bearer, true);
    const SettlerRules& rules = world->content->settlers;
    const Camera camera = camera_on(*world, {6, 3}, Projection::top_down, 32);
    Studio studio;
    Presenter presenter(*world, art());
    Tally tally;
    std::set<float> places;
    step(*world, bearer, Direction::east, [&] {
        const glm::vec2 at = drawn_place(*world, bearer, 0.5F);
        places.insert(at.x);
        const Source torch{at, rules.torch_light, rules.torch_radius};
        compare(*world, {&torch, 1}, camera,
                studio.draw(presenter.present(camera, {.style = Style::blank, .reveal = true}, 0.5F)), tally);
    });
    EXPECT_GE(places.size(), 4U);
    EXPECT_GE(tally.agreeing, 0.995 * tally.all) << "of " << tally.all;
    EXPECT_GT(tally.shadowed, 500);
}

TEST(Shadows, LightSpillsWiderThroughADoorAsItOpens) {
    const auto world = world_on(
        "#######......\n#.....#......\n#.....#......\n#..*.@+......\n#.....#......\n#.....#......\n#######..."
        "...\n",
        "23:00");
    const Camera camera = camera_on(*world, {6, 3}, Projection::top_down, 32, {416, 224});
    Studio studio;
    Presenter presenter(*world, art());
    std::vector<int> widths;
    step(*world, settlers_of(*world)[0], Direction::east, [&] {
        const Image picture = studio.draw(presenter.present(camera, {.style = Style::blank, .reveal = true}));
        int width = 0;
        for (int y = 0; y < 224; ++y) width += picture[{9 * 32, y}].rgb != world->level.daylight.sky;
        widths.push_back(width);
    });
    EXPECT_EQ(widths.front(), 0);
    EXPECT_TRUE(std::ranges::is_sorted(widths));
    EXPECT_GE(std::set(widths.begin(), widths.end()).size(), 4U);
    // The jambs are 3 tiles from the fire, and the row that is measured 5.5.
    EXPECT_NEAR(widths.back(), 32 * 5.5 / 3, 4);
}

TEST(Shadows, OfTheSunHaveTheShapesThatTheRuleUses) {
    Studio studio;
    for (const char* kind : {"wall", "tree", "pine"}) {
        for (const char* hour : {"06:40", "08:30", "12:30", "17:10"}) {
            const auto world = world_on(
                ".............\n.............\n.............\n"
                ".............\n.............\n.............\n",
                hour);
            constexpr Tile caster{6, 4};
            ASSERT_TRUE(place(*world, caster, kind));
            const Camera camera = camera_on(*world, {6, 3}, Projection::top_down, 16, {208, 112});
            const Image picture = picture_of(studio, *world, camera, {.style = Style::blank, .reveal = true});
            int shadowed = 0;
            int wrong = 0;
            for (const Tile pixel : picture.tiles()) {
                const glm::vec2 point = camera.to_ground(centre_of(pixel));
                if (!world->board.size().contains(tile_under(point)) || tile_under(point) == caster) continue;
                const Tile offset = tile_under((centre_of(caster) - point) * float(SkyRay::unit) + 0.5F);
                const bool expected =
                    shades(*world->level.daylight.sun_ray, Vantage{*world, true}.solid(caster), offset, 0);
                shadowed += expected;
                wrong += expected != (picture[pixel].rgb == world->level.daylight.sky);
            }
            EXPECT_GT(shadowed, 100) << kind << " at " << hour;
            EXPECT_LT(wrong, shadowed / 25) << kind << " at " << hour;
        }
    }
}

} // namespace
} // namespace colony
