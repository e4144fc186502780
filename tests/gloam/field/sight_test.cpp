#include <gtest/gtest.h>

#include <cmath>
#include <fstream>
#include <numbers>

#include "gloam/core/grid.hpp"
#include "gloam/field/shadowcast.hpp"
#include "gloam/field/sight_masks.hpp"
#include "maps.hpp"

namespace gloam {
namespace {

constexpr std::array both_corners{Corners::sealed, Corners::open};
/// One radius for the masks, and one for the scalar code.
constexpr std::array both_paths{View::near_radius, Viewer::unlimited};

std::vector<Tile> tiles_of(const View& view) {
    std::vector<Tile> tiles;
    view.for_each_tile([&](Tile tile) { tiles.push_back(tile); });
    return tiles;
}

std::string describe(const Opacity& walls, const Viewer& viewer) {
    std::string text = "radius " + std::to_string(viewer.radius) +
                       (viewer.corners == Corners::sealed ? ", sealed corners" : ", open corners");
    for (const Tile tile : Rect::of(walls.size())) {
        if (tile.x == 0) text += '\n';
        text += tile == viewer.at ? '@' : walls[tile] ? '#' : '.';
    }
    return text;
}

/// Which side of the line from `a` to `b` a point lies on, and how far.
int side_of(Tile a, Tile b, Tile point) {
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

bool segments_cross(Tile a, Tile b, Tile c, Tile d) {
    return side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0;
}

/// The rule itself, in exact geometry: the line between the centres misses every wall's diamond, grazes
/// on one side at most, and crosses no seal. Coordinates are doubled, so that diamonds have whole corners.
bool line_is_clear(const Opacity& walls, Tile from, Tile to, Corners corners) {
    const Tile a = from * 2;
    const Tile b = to * 2;
    const Rect box{std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x) + 1,
                   std::max(from.y, to.y) + 1};
    bool grazes_left = false;
    bool grazes_right = false;
    for (const Tile wall : box.grown(1)) {
        if (!walls[wall] || wall == from || wall == to) continue;
        for (const Tile other : {wall + Tile{1, 1}, wall + Tile{-1, 1}}) {
            if (corners == Corners::sealed && walls[other] && segments_cross(from, to, wall, other))
                return false;
        }
        // A line through a diamond crosses one of its diagonals; one that grazes it touches a tip.
        const Tile centre = wall * 2;
        for (const Tile half : {Tile{1, 0}, Tile{0, 1}}) {
            if (segments_cross(a, b, centre - half, centre + half)) return false;
            for (const Tile tip : {centre - half, centre + half}) {
                const bool between = distance_squared(a, tip) < distance_squared(a, b) &&
                                     distance_squared(b, tip) < distance_squared(a, b);
                if (between && side_of(a, b, tip) == 0)
                    (side_of(a, b, centre) < 0 ? grazes_left : grazes_right) = true;
            }
        }
    }
    return !(grazes_left && grazes_right);
}

TEST(View, HoldsWhatIsInserted) {
    Random random(1);
    for (const Rect bounds : {Rect{-5, -2, 27, 3}, Rect{3, 1, 36, 4}, Rect{0, 0, 100, 2}}) {
        View view(bounds);
        std::vector<Tile> inserted;
        for (const Tile tile : bounds) {
            if (random.one_in(2)) view.insert(inserted.emplace_back(tile));
        }
        std::vector<Tile> contained;
        for (const Tile tile : bounds.grown(40)) {
            if (view.contains(tile)) contained.push_back(tile);
        }
        EXPECT_EQ(tiles_of(view), inserted);
        EXPECT_EQ(contained, inserted);
    }
    EXPECT_TRUE(tiles_of(View()).empty());
}

TEST(Sight, ShadowcastingFollowsTheGeometricRule) {
    for (int seed = 0; seed < seed_count(300); ++seed) {
        Random random(seed);
        const Opacity walls = random_walls(random, random_size(random, 36));
        const Tile at = random.tile_in(Rect::of(walls.size()));
        const int radius = random.one_in(2) ? Viewer::unlimited : random.below(25);
        for (const Corners corners : both_corners) {
            const Viewer viewer{at, radius, corners};
            const View view = shadowcast(walls, viewer);
            for (const Tile tile : Rect::of(walls.size())) {
                const bool in_range = distance_squared(at, tile) <= radius * radius;
                const bool expected = in_range && line_is_clear(walls, at, tile, corners);
                // A wall whose centre is hidden may still show an edge.
                if (walls[tile] && in_range && !expected) continue;
                ASSERT_EQ(view.contains(tile), expected) << tile << ", " << describe(walls, viewer);
            }
        }
    }
}

TEST(Sight, EveryKernelEqualsShadowcasting) {
    ASSERT_FALSE(sight_kernels().empty());
    for (int seed = 0; seed < seed_count(600); ++seed) {
        Random random(seed);
        // Most viewers are near an edge; every fourth has room for the whole disc.
        const bool inland = seed % 4 == 0;
        const Opacity walls = random_walls(random, inland ? Size{40, 27} : random_size(random, 40));
        const Tile at = random.tile_in(Rect::of(walls.size()).grown(inland ? -View::near_radius : 0));
        for (const Corners corners : both_corners) {
            for (int radius = 0; radius <= View::near_radius; ++radius) {
                const Viewer viewer{at, radius, corners};
                const std::vector<Tile> expected = tiles_of(shadowcast(walls, viewer));
                for (const SightKernel& kernel : sight_kernels()) {
                    ASSERT_EQ(tiles_of(View(at, kernel.see_near(walls, viewer))), expected)
                        << kernel.name << ", " << describe(walls, viewer);
                }
            }
        }
    }
}

TEST(Sight, EveryKernelEqualsShadowcastingFarOff) {
    for (int seed = 0; seed < seed_count(150); ++seed) {
        Random random(seed);
        Opacity walls(seed % 2 == 0 ? Size{70, 66} : random_size(random, 70));
        // Few walls leave long lines open, and clumps of them make sealed corners.
        for (int clumps = int(walls.size().area()) / random.between(15, 200); clumps > 0; --clumps) {
            const Tile at = random.tile_in(Rect::of(walls.size()));
            walls.set(at, true);
            walls.set(random.tile_in(Rect::around(at, 1).clipped(walls.size())), true);
        }
        const Tile at =
            random.tile_in(Rect::of(walls.size()).grown(seed % 4 == 0 ? -SightKernel::far_radius : 0));
        for (const Corners corners : both_corners) {
            for (int radius = View::near_radius + 1; radius <= SightKernel::far_radius; ++radius) {
                const Viewer viewer{at, radius, corners};
                const std::vector<Tile> expected = tiles_of(shadowcast(walls, viewer));
                for (const SightKernel& kernel : sight_kernels()) {
                    ASSERT_EQ(tiles_of(kernel.see_far(walls, viewer)), expected)
                        << kernel.name << ", " << describe(walls, viewer);
                }
            }
        }
    }
}

TEST(Sight, OnOpenGroundIsADiscWithinTheMap) {
    const Opacity walls({45, 31});
    for (const Tile at : {Tile{0, 0}, Tile{44, 30}, Tile{20, 15}}) {
        for (int radius = 0; radius <= 30; ++radius) {
            std::vector<Tile> disc;
            for (const Tile tile : Rect::of(walls.size())) {
                if (distance_squared(at, tile) <= radius * radius) disc.push_back(tile);
            }
            ASSERT_EQ(tiles_of(see(walls, {at, radius})), disc) << at << ", radius " << radius;
        }
    }
}

TEST(Sight, IsSymmetricBetweenOpenTiles) {
    for (int seed = 0; seed < seed_count(30); ++seed) {
        Random random(seed);
        const Size size{random.between(8, 24), random.between(8, 24)};
        const Opacity walls = random_walls(random, size);
        for (const Corners corners : both_corners) {
            for (const int radius : both_paths) {
                Grid<View> views(size);
                for (const Tile at : views.tiles()) {
                    if (!walls[at]) views[at] = see(walls, {at, radius, corners});
                }
                for (const Tile at : views.tiles()) {
                    for (const Tile seen : tiles_of(views[at])) {
                        ASSERT_TRUE(walls[seen] || views[seen].contains(at))
                            << seen << ", " << describe(walls, {at, radius, corners});
                    }
                }
            }
        }
    }
}

TEST(Sight, NeitherLeavesNorEntersAClosedRoom) {
    for (const Room& room : closed_rooms()) {
        const Opacity walls = room.walls();
        for (const Tile at : Rect::of(walls.size())) {
            if (walls[at]) continue;
            for (const int radius : both_paths) {
                for (const Tile seen : tiles_of(see(walls, {at, radius}))) {
                    ASSERT_TRUE(walls[seen] || room.is_inside(seen) == room.is_inside(at))
                        << seen << ", " << describe(walls, {at, radius});
                }
            }
        }
    }
}

TEST(Sight, ShowsAllOfASquareRoomWithItsCorners) {
    const Room room{Shape::square, {6, 6}, 4};
    const Opacity walls = room.walls();
    for (const Tile at : Rect::around(room.centre, room.reach - 1)) {
        for (const int radius : both_paths) {
            const View view = see(walls, {at, radius});
            for (const Tile tile : Rect::of(walls.size())) {
                ASSERT_EQ(view.contains(tile), !room.is_outside(tile))
                    << tile << ", " << describe(walls, {at, radius});
            }
        }
    }
}

TEST(Sight, PassesADiagonalWallOnlyWithOpenCorners) {
    const Opacity walls = Room{Shape::diamond, {5, 5}, 3}.walls();
    for (const int radius : both_paths) {
        EXPECT_TRUE(see(walls, {{5, 5}, radius, Corners::open}).contains({9, 9}));
        EXPECT_FALSE(see(walls, {{5, 5}, radius, Corners::sealed}).contains({9, 9}));
    }
}

TEST(Sight, MatchesThePublishedShadowcastingCases) {
    std::ifstream file(GLOAM_SHARED_DATA "/sight/cases.txt");
    if (!file) GTEST_SKIP() << "needs " GLOAM_SHARED_DATA "/sight/cases.txt";

    int cases = 0;
    for (std::string heading, name; file >> heading >> name; ++cases) {
        Size size;
        Tile origin;
        ASSERT_TRUE(file >> heading >> size.width >> size.height >> heading >> origin.x >> origin.y) << name;
        const auto read_tiles_marked = [&](char mark) {
            std::vector<Tile> tiles;
            file >> heading;
            for (const Tile tile : Rect::of(size)) {
                if (char glyph = 0; file >> glyph && glyph == mark) tiles.push_back(tile);
            }
            return tiles;
        };
        Opacity walls(size);
        for (const Tile tile : read_tiles_marked('#')) walls.set(tile, true);
        std::vector<Tile> visible = read_tiles_marked('1');
        EXPECT_EQ(tiles_of(see(walls, {origin, Viewer::unlimited, Corners::open})), visible) << name;

        constexpr int near = View::near_radius;
        std::erase_if(visible, [&](Tile tile) { return distance_squared(origin, tile) > near * near; });
        EXPECT_EQ(tiles_of(see(walls, {origin, near, Corners::open})), visible) << name;
    }
    EXPECT_EQ(cases, 24);
}

bool is_within_arc(Tile offset, double facing_degrees, double arc_degrees) {
    const double bearing = std::atan2(-offset.y, offset.x) * 180 / std::numbers::pi;
    return offset == Tile{} ||
           std::abs(std::remainder(bearing - facing_degrees, 360)) <= arc_degrees / 2 + 1e-9;
}

TEST(Cone, HoldsTheTilesWithinItsArcAtEveryFacing) {
    for (const double arc : {0.0, 1.0, 45.0, 90.0, 120.0, 179.0, 180.0, 181.0, 270.0, 359.0, 360.0, 400.0}) {
        for (int half_degrees = -20; half_degrees <= 740; ++half_degrees) {
            const double facing = half_degrees / 2.0;
            const Cone cone(facing, arc);
            const View near({}, cone.near_rows());
            for (const Tile offset : near.bounds()) {
                const bool expected = is_within_arc(offset, facing, arc);
                ASSERT_TRUE(cone.contains(offset) == expected && near.contains(offset) == expected)
                    << offset << ", facing " << facing << ", arc " << arc;
            }
        }
    }
}

TEST(Cone, IncludesItsEdgesExactlyHoweverFarAndHoweverWound) {
    for (int eighths = -24; eighths <= 24; ++eighths) {
        const Cone cone(45.0 * eighths, 90);
        const Tile ahead = step_of(turned(Direction::east, eighths));
        for (const int hand : {1, -1}) {
            const Tile edge = step_of(turned(Direction::east, eighths + hand)) * Viewer::unlimited;
            EXPECT_TRUE(cone.contains(edge)) << eighths;
            EXPECT_FALSE(cone.contains(edge - ahead)) << eighths;
        }
    }
    // Wrapping this facing rounds it to exactly 360.
    EXPECT_EQ(Cone(-1e-20, 0).near_rows(), Cone(0, 0).near_rows());
}

TEST(Cone, CutsPlainSightAndAFullOneEqualsIt) {
    for (int seed = 0; seed < seed_count(360); ++seed) {
        Random random(seed);
        const Opacity walls = random_walls(random, random_size(random, 45));
        const Viewer viewer{random.tile_in(Rect::of(walls.size())), random.below(25), both_corners[seed % 2]};
        const double facing = seed;
        const double arc = random.below(360);

        std::vector<Tile> expected = tiles_of(see(walls, viewer));
        ASSERT_EQ(tiles_of(see(walls, viewer, Cone(facing, 360))), expected) << seed;
        std::erase_if(expected, [&](Tile tile) { return !is_within_arc(tile - viewer.at, facing, arc); });
        ASSERT_EQ(tiles_of(see(walls, viewer, Cone(facing, arc))), expected) << seed;
    }
}

} // namespace
} // namespace gloam
