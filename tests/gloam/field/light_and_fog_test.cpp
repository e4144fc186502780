#include <gtest/gtest.h>

#include <map>

#include "gloam/field/fog.hpp"
#include "gloam/field/light.hpp"
#include "maps.hpp"

namespace gloam {
namespace {

TEST(Light, LevelsWeighTheChannelsAndFallIntoBands) {
    EXPECT_EQ(level_of({255, 0, 0}), 53);
    EXPECT_EQ(level_of({0, 255, 0}), 182);
    EXPECT_EQ(level_of({0, 0, 255}), 18);
    for (int grey = 0; grey < 256; ++grey) EXPECT_EQ(level_of(clamped_rgb(grey, grey, grey)), grey);
    EXPECT_EQ(band_of(63), Band::dark);
    EXPECT_EQ(band_of(64), Band::dim);
    EXPECT_EQ(band_of(127), Band::dim);
    EXPECT_EQ(band_of(128), Band::lit);
}

TEST(Lamp, FadesFromItsColourToNothingPastItsRadius) {
    for (int radius = 0; radius <= Lamp::max_radius; ++radius) {
        const Lamp lamp{{3, 4}, {255, 128, 0}, radius};
        EXPECT_EQ(lamp.light_at(lamp.at), lamp.colour);
        for (int x = 1; x <= radius; ++x) {
            ASSERT_LE(lamp.light_at({3 + x, 4}).r, lamp.light_at({2 + x, 4}).r) << radius;
        }
        EXPECT_EQ(lamp.light_at({3 + radius, 5}), Rgb{});
    }
    // (1 - 25/100)^2 = 9/16.
    EXPECT_EQ((Lamp{{}, {160, 32, 16}, 9}.light_at({3, -4})), (Rgb{90, 18, 9}));
}

Lamp random_lamp(Random& random, Size size) {
    const Tile at = random.tile_in(Rect::of(size));
    const auto channel = [&] { return std::uint8_t(random.below(256)); };
    const Rgb colour = random.one_in(8) ? Rgb{} : Rgb{channel(), channel(), channel()};
    return {at, colour, random.between(0, random.one_in(4) ? Lamp::max_radius : View::near_radius)};
}

Grid<Rgb> snapshot(const LampLight& light, Size size) {
    Grid<Rgb> colours(size);
    for (const Tile tile : colours.tiles()) colours[tile] = light.at(tile);
    return colours;
}

void edit_lighting(Random& random, Opacity& walls, std::map<LampId, Lamp>& lamps, LampLight& light) {
    const Lamp lamp = random_lamp(random, walls.size());
    if (lamps.empty() || random.one_in(5)) {
        ASSERT_TRUE(lamps.emplace(light.add(lamp), lamp).second) << "two lamps share an id";
        return;
    }
    const auto chosen = std::next(lamps.begin(), random.below(int(lamps.size())));
    if (random.one_in(6)) {
        light.remove(chosen->first);
        lamps.erase(chosen);
    } else if (random.one_in(4)) {
        light.change(chosen->first, chosen->second = lamp);
    } else {
        const Rect nearby = Rect::around(chosen->second.at, chosen->second.radius + 1);
        const Tile tile = random.tile_in(nearby.clipped(walls.size()));
        walls.set(tile, !walls[tile]);
        light.opacity_changed(tile);
    }
}

TEST(LampLight, AfterEditsEqualsAFreshOneAndTheSumOfItsLamps) {
    for (int seed = 0; seed < seed_count(40); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Size size = random_size(random, 70);
        Opacity walls = random_walls(random, size);
        std::map<LampId, Lamp> lamps;
        LampLight light(size);
        for (int round = 0; round < 40; ++round) {
            const Grid<Rgb> before = snapshot(light, size);
            const ChangeCounts changes_before = light.changes();
            for (int edits = random.between(1, 4); edits > 0; --edits)
                edit_lighting(random, walls, lamps, light);
            light.update(walls);

            LampLight fresh(size);
            Grid<Rgb> sums(size);
            for (const auto& entry : lamps) {
                const Lamp& lamp = entry.second;
                fresh.add(lamp);
                see(walls, {lamp.at, lamp.radius}).for_each_tile([&](Tile tile) {
                    sums[tile] = sums[tile] + lamp.light_at(tile);
                });
            }
            fresh.update(walls);
            for (const Tile tile : sums.tiles()) {
                ASSERT_EQ(light.at(tile), sums[tile]) << tile << ", round " << round;
                ASSERT_EQ(fresh.at(tile), sums[tile]) << tile << ", round " << round;
                if (sums[tile] == before[tile]) continue;
                const Rect here = Rect::around(tile, 0);
                ASSERT_GT(light.changes().within(here), changes_before.within(here)) << tile;
            }
        }
    }
}

TEST(LampLight, RecomputesOnlyTheLampsConcerned) {
    const Opacity walls({128, 20});
    LampLight light(walls.size());
    const Lamp west{{10, 10}, white, 5};
    const LampId west_id = light.add(west);
    light.add({{18, 10}, white, 5});
    light.add({{10, 11}, Rgb{}, 5});
    light.add({{110, 10}, white, 5});
    light.update(walls);
    const Rect far_east{96, 0, 128, 20};
    const std::uint64_t far_changes = light.changes().within(far_east);
    EXPECT_EQ(light.update(walls), 0);

    const auto recomputed_for = [&](std::initializer_list<Tile> tiles) {
        for (const Tile tile : tiles) light.opacity_changed(tile);
        return light.update(walls);
    };
    EXPECT_EQ(recomputed_for({{6, 6}}), 0) << "just past the radius";
    EXPECT_EQ(recomputed_for({{7, 6}}), 1) << "on the radius";
    EXPECT_EQ(recomputed_for({{14, 10}}), 2) << "between two lamps";
    EXPECT_EQ(recomputed_for({{9, 10}, {9, 11}}), 1) << "twice, and beside a lamp that is off";

    light.change(west_id, west);
    EXPECT_EQ(light.update(walls), 0);
    light.change(west_id, {west.at, {9, 9, 9}, 5});
    EXPECT_EQ(light.at(west.at), white) << "a change waits for the update";
    EXPECT_EQ(light.update(walls), 1);
    light.remove(west_id);
    EXPECT_EQ(light.update(walls), 1);
    EXPECT_EQ(recomputed_for({{7, 6}}), 0) << "beside a lamp that is gone";
    EXPECT_EQ(light.changes().within(far_east), far_changes);
}

TEST(LampLight, SaturatesWithoutForgetting) {
    const Opacity walls({3, 3});
    LampLight light(walls.size());
    light.add({{1, 1}, {1, 2, 3}, 1});
    std::vector<LampId> crowd(2000);
    for (LampId& id : crowd) id = light.add({{1, 1}, {255, 0, 255}, 1});
    light.update(walls);
    EXPECT_EQ(light.at({1, 1}), (Rgb{255, 2, 255}));
    for (const LampId id : crowd) light.remove(id);
    light.update(walls);
    EXPECT_EQ(light.at({1, 1}), (Rgb{1, 2, 3}));
}

TEST(LampLight, NeitherLeavesNorEntersAClosedRoom) {
    for (const Room& room : closed_rooms()) {
        const Opacity walls = room.walls();
        const Rect map = Rect::of(walls.size());
        for (const int radius : {View::near_radius, Lamp::max_radius}) {
            for (const bool indoors : {true, false}) {
                LampLight light(walls.size());
                const auto has_lamp = [&](Tile at) {
                    return indoors ? room.is_inside(at) : room.is_outside(at);
                };
                for (const Tile tile : map) {
                    if (has_lamp(tile)) light.add({tile, white, radius});
                }
                light.update(walls);
                for (const Tile tile : map) {
                    if (walls[tile]) continue;
                    ASSERT_EQ(light.at(tile), has_lamp(tile) ? white : Rgb{})
                        << tile << ", shape " << int(room.shape) << ", reach " << room.reach;
                }
            }
        }
    }
}

Grid<Rgb> light_of(const Opacity& walls, const Lamp& lamp) {
    LampLight light(walls.size());
    // Turned to face the right way, so that what it first cast has to be taken back.
    const LampId id =
        light.add({lamp.at, lamp.colour, lamp.radius, lamp.facing_degrees + 90, lamp.arc_degrees});
    light.update(walls);
    light.change(id, lamp);
    light.update(walls);
    return snapshot(light, walls.size());
}

TEST(Beams, AreALampsLightWithinTheirArc) {
    for (int seed = 1; seed <= seed_count(40); ++seed) {
        Random random(seed);
        const Opacity walls = random_walls(random, random_size(random, 40));
        const Lamp beam{random.tile_in(Rect::of(walls.size())), white, random.below(20), random.below(360),
                        random.between(1, 359)};
        const Grid<Rgb> narrow = light_of(walls, beam);
        const Grid<Rgb> all_round = light_of(walls, {beam.at, white, beam.radius});
        const Cone cone(beam.facing_degrees, beam.arc_degrees);
        for (const Tile tile : narrow.tiles())
            ASSERT_EQ(narrow[tile], cone.contains(tile - beam.at) ? all_round[tile] : Rgb{})
                << "seed " << seed << ", " << tile;
    }
}

TEST(Beams, LeaveAClosedRoomDark) {
    for (const Room& room : closed_rooms()) {
        const Opacity walls = room.walls();
        for (const Tile offset : neighbours) {
            const Tile from = room.centre + offset * (room.reach + 2);
            const Grid<Rgb> cast =
                light_of(walls, {from, white, 24, degrees_of(direction_of(room.centre - from)), 44});
            EXPECT_NE(cast[from - offset], Rgb{});
            for (const Tile tile : cast.tiles())
                ASSERT_TRUE(!room.is_inside(tile) || cast[tile] == Rgb{}) << tile;
        }
    }
}

TEST(Fog, TracksWhatIsSeenRememberedAndLearnt) {
    for (int seed = 0; seed < seed_count(40); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Opacity walls = random_walls(random, random_size(random, 60));
        const Rect map = Rect::of(walls.size());
        Fog fog(walls.size());
        Grid<int> versions(walls.size(), 1);
        Grid<int> versions_seen(walls.size(), 0);
        std::vector<View> views;

        for (int tick = 0; tick < 20; ++tick) {
            for (int edits = random.below(30); edits > 0; --edits) {
                const Tile tile = random.tile_in(map);
                ++versions[tile];
                fog.outdate(tile);
            }
            for (const View& view : views) fog.hide(view);
            views.resize(random.below(4));
            Grid<int> times_learnt(walls.size());
            for (View& view : views) {
                view = see(walls, {random.tile_in(map), random.below(25)});
                fog.show(view, [&](Tile tile) { ++times_learnt[tile]; });
            }

            for (const Tile tile : map) {
                const bool visible = std::any_of(views.begin(), views.end(),
                                                 [&](const View& view) { return view.contains(tile); });
                ASSERT_EQ(times_learnt[tile], visible && versions_seen[tile] != versions[tile] ? 1 : 0)
                    << tile;
                if (visible) versions_seen[tile] = versions[tile];
                const bool known = versions_seen[tile] != 0;
                const Knowledge out_of_sight = known ? Knowledge::remembered : Knowledge::unknown;
                ASSERT_EQ(fog.at(tile), visible ? Knowledge::visible : out_of_sight) << tile;
                ASSERT_TRUE(fog.visible()[tile] == visible && fog.known()[tile] == known) << tile;
            }
        }
    }
}

TEST(LampLight, IsTheSameHoweverItsWorkIsSharedOut) {
    const LampLight::Scheduler backwards = [](std::size_t count, const auto& task) {
        while (count > 0) task(--count);
    };
    for (int seed = 0; seed < seed_count(10); ++seed) {
        Random random(seed);
        const Opacity walls = random_walls(random, random_size(random, 150));
        const Rect tiles = Rect::of(walls.size());
        LampLight light(walls.size());
        std::vector<std::pair<LampId, Lamp>> lamps(20);
        for (auto& [id, lamp] : lamps) id = light.add(lamp);
        for (int round = 0; round < 3; ++round) {
            for (auto& [id, lamp] : lamps) {
                if (random.one_in(3)) continue;
                lamp = {random.tile_in(tiles), random.one_in(5) ? Rgb{} : Rgb{20, 9, 4},
                        random.below(Lamp::max_radius)};
                light.change(id, lamp);
            }
            light.update(walls, random.between(1, 9), backwards);
            Grid<Rgb> expected(walls.size());
            for (const auto& entry : lamps) {
                const Lamp& lamp = entry.second;
                lamp.reach(walls).for_each_tile(
                    [&](Tile at) { expected[at] = expected[at] + lamp.light_at(at); });
            }
            for (const Tile tile : tiles)
                ASSERT_EQ(light.at(tile), expected[tile]) << "seed " << seed << ", " << tile;
        }
    }
}

} // namespace
} // namespace gloam
