#include "gloam/field/light.hpp"
#include "gloam/import/png.hpp"
#include "gloam/render/shades_only_scenes.hpp"
#include "gloam/render/studio.hpp"

namespace gloam {
namespace {

TEST(ShadesOnly, ScenesDrawAsTheFirstReleaseDrewThem) {
    const Image expected = decode_image(text_of_file(GLOAM_FIXTURES "/shades-only.png"), "the fixture");
    Studio studio;
    for (int number = 0; number < shades_only_scenes; ++number) {
        Scene scene = shades_only_scene(number);
        // That release drew quads on unknown ground too.
        std::get<QuadLayer>(scene.layers.back()).ignores_fog = true;
        const Image picture = studio.draw(scene);
        int differing = 0;
        for (const Tile pixel : picture.tiles()) {
            const Rgb now = picture[pixel].rgb;
            const Rgb then = expected[pixel + Tile{0, number * shades_only_size.height}].rgb;
            differing +=
                std::max({std::abs(now.r - then.r), std::abs(now.g - then.g), std::abs(now.b - then.b)}) > 2;
        }
        // Another driver may round an edge the other way.
        EXPECT_LT(differing, int(shades_only_size.area() / 200)) << "scene " << number;
        RecordProperty("differing_" + std::to_string(number), differing);
    }
}

TEST(UniformBuffer, HasStorageBeforeItIsBound) {
    Studio studio;
    // Mesa does not mind either way, so the call itself is watched.
    static std::vector<GLint> sizes;
    static const PFNGLBINDBUFFERBASEPROC bind = glad_glBindBufferBase;
    glad_glBindBufferBase = [](GLenum target, GLuint index, GLuint buffer) {
        bind(target, index, buffer);
        glGetBufferParameteriv(target, GL_BUFFER_SIZE, &sizes.emplace_back());
    };
    studio.draw(shades_only_scene(0));
    glad_glBindBufferBase = bind;
    ASSERT_FALSE(sizes.empty());
    EXPECT_GT(std::ranges::min(sizes), 0);
}

/// White ground, all in sight, with the same walls and lamps given to the rules.
struct Yard {
    Yard(Size size, const Camera& camera, int wall_percent) : opacity(size), rules(size) {
        scene = {.camera = camera,
                 .bounds = Rect::of(size),
                 .lighting = {.mode = LightMode::exact, .sky = {10, 12, 30}}};
        scene.lights.emplace();
        CellLayer ground;
        for (const Tile tile : scene.bounds) {
            ground.cells.set(tile, {.sprite = {}, .paper = white});
            set_wall(tile, int(tile_noise(tile) % 100) < wall_percent);
        }
        scene.layers = {std::move(ground)};
    }

    void set_wall(Tile tile, bool wall) {
        opacity.set(tile, wall);
        rules.opacity_changed(tile);
        scene.lights->blockers.set(tile, {{wall, {std::uint8_t(wall ? 3 : 0)}}});
        scene.lighting.shades.set(
            tile, {.flags = std::uint8_t(Shade::known | Shade::visible | (wall ? Shade::opaque : 0))});
    }

    void add(const Lamp& lamp) {
        rules.add(lamp);
        scene.lights->lamps.push_back(
            {{centre_of(lamp.at), lamp.radius, float(lamp.facing_degrees), float(lamp.arc_degrees)},
             lamp.colour,
             1});
    }

    testing::AssertionResult centres_agree(const Image& picture) {
        rules.update(opacity);
        for (const Tile tile : scene.bounds) {
            const Tile pixel = tile_under(scene.camera.to_screen(centre_of(tile)));
            const Rgb expected = scene.lighting.sky + rules.at(tile);
            if (opacity[tile] || !picture.contains(pixel) || picture[pixel].rgb == expected) continue;
            return testing::AssertionFailure()
                   << tile << " is " << picture[pixel].rgb << " and not " << expected << ", " << scene.camera;
        }
        return testing::AssertionSuccess();
    }

    Scene scene;
    Opacity opacity;
    LampLight rules;
};

Lamp any_lamp(Random& random, Size map, int most_radius, int brightness) {
    const auto channel = [&] { return std::uint8_t(random.between(brightness / 4, brightness)); };
    return {{random.below(map.width), random.below(map.height)},
            {channel(), channel(), channel()},
            random.between(0, most_radius),
            random.below(360),
            random.one_in(3) ? random.between(0, 359) : 360};
}

TEST(Lights, AThousandLampsOnScreenAllShine) {
    Yard yard({80, 50}, {.viewport = {640, 400}, .zoom = 8, .centre = {40, 25}}, 0);
    Random random(1);
    // Each has a tile of its own, and all are so faint that no sum is clamped.
    for (const Tile place : Rect{0, 0, 40, 25})
        yard.add({place * 2, {std::uint8_t(random.between(8, 30)), 9, 12}, 4});
    EXPECT_TRUE(yard.centres_agree(Studio().draw(yard.scene)));
}

TEST(Lights, AnyLampOrBeamEqualsTheRulesAtEveryCentre) {
    Studio studio;
    for (int seed = 0; seed < seed_count(12); ++seed) {
        Random random(seed);
        constexpr float zooms[] = {1, 2, 3, 4, 5, 7, 9, 12, 16, 31, 64, 100};
        Yard yard({70, 60},
                  {parallel_projections[seed % 12 > 3 && seed % 3 == 0],
                   {420, 330},
                   zooms[seed % 12],
                   {35.3F, 29.6F}},
                  seed % 5 * 3);
        for (int i = 0; i < 40; ++i)
            yard.add(any_lamp(random, {70, 60}, i % 4 == 0 ? Lamp::max_radius : 9, i % 8 == 1 ? 255 : 60));
        ASSERT_TRUE(yard.centres_agree(studio.draw(yard.scene))) << "seed " << seed;
    }
}

TEST(Lights, APictureTooLargeForOneSetOfBuffersHasNoSeams) {
    Yard yard({250, 200}, {.viewport = {4000, 3200}, .zoom = 16, .centre = {125, 100}}, 8);
    Random random(1);
    for (int i = 0; i < 150; ++i) yard.add(any_lamp(random, {250, 200}, 12, 200));
    Studio studio;
    const Image whole = studio.draw(yard.scene);
    EXPECT_TRUE(yard.centres_agree(whole));
    yard.scene.camera.viewport = {800, 640};
    const Image middle = studio.draw(yard.scene);
    for (const Tile pixel : middle.tiles())
        ASSERT_EQ(middle[pixel].rgb, (whole[pixel + Tile{1600, 1280}].rgb)) << pixel;
}

Yard graded_yard(Random& random) {
    Yard yard({90, 90}, {.viewport = {320, 240}, .zoom = 12, .centre = {45, 45}}, 10);
    yard.scene.lighting.mode = LightMode::graded;
    yard.scene.lights->moon = SkyRay{{181, 181}, 500};
    yard.scene.lights->seconds = 0;
    yard.scene.lights->fog_follows_eyes = true;
    for (int i = 0; i < 60; ++i) yard.add(any_lamp(random, {90, 90}, 9, 255));
    for (int i = 0; i < 8; ++i) {
        const Lamp place = any_lamp(random, {30, 30}, 0, 255);
        yard.scene.lights->cones.push_back(
            {.sweep = {centre_of(place.at + Tile{30, 30}), 10, 45.F * float(i), 120, true},
             .range = {2, 5, 9},
             .colour = place.colour,
             .friendly = i % 2 == 0});
        yard.scene.lights->eyes.push_back(yard.scene.lights->cones.back().sweep);
    }
    return yard;
}

TEST(Lights, NoEditOrPanLeavesAnythingStale) {
    for (const auto& [effects, flat_walls] :
         {std::pair{Effects::on, false}, {Effects::off, true}, {Effects::high, false}}) {
        Random random(2);
        Yard yard = graded_yard(random);
        Lights& lights = *yard.scene.lights;
        lights.effects = effects;
        lights.walls_lie_flat = flat_walls;
        Studio studio;
        auto other = std::make_unique<Renderer>();
        for (int edit = 0; edit < std::min(seed_count(28), 112); ++edit) {
            const Tile near =
                tile_under(yard.scene.camera.centre) + Tile{random.between(-12, 12), random.between(-9, 9)};
            const Tile at{std::clamp(near.x, 0, 89), std::clamp(near.y, 0, 89)};
            switch (edit % 7) {
                case 0: yard.set_wall(at, !yard.opacity[at]); break;
                case 1: lights.lamps[random.below(60)].sweep.at = centre_of(at) + 0.3F; break;
                case 2:
                    lights.cones[random.below(8)].sweep.at = lights.eyes[edit % 8].at = centre_of(at);
                    break;
                case 3: yard.scene.camera.centre = centre_of(at); break;
                case 4: lights.blockers.set(at, {{true, {4, Solid::Form::round}}, {}}); break;
                case 5: yard.scene.lighting.shades.set(at, {}); break;
                default:
                    lights.lamps[random.below(60)] = {.sweep = {centre_of(at), 7},
                                                      .shown_on = ShownOn::visible_ground};
            }
            const Image cached = studio.draw(yard.scene);
            // A change of zoom empties the other renderer's caches, and keeps its shaders.
            std::swap(other, studio.renderer);
            Scene elsewhere = yard.scene;
            elsewhere.camera.zoom = 6;
            studio.draw(elsewhere);
            const Image fresh = studio.draw(yard.scene);
            std::swap(other, studio.renderer);
            ASSERT_TRUE(same(cached, fresh)) << "edit " << edit << " with effects " << int(effects);
        }
    }
}

TEST(Lights, FlickerAndLampsThatStayPutCostNoWorkOnTheGround) {
    Random random(3);
    Yard yard = graded_yard(random);
    Studio studio;
    const Image before = studio.draw(yard.scene);
    const std::int64_t first_instances = studio.stats.instances;
    yard.scene.lights->seconds = 0.2F;
    EXPECT_FALSE(same(studio.draw(yard.scene), before));
    EXPECT_EQ(studio.stats.draw_calls, 1);
    EXPECT_EQ(studio.stats.uploaded_bytes, 0);

    yard.add({{45, 45}, white, 2});
    studio.draw(yard.scene);
    EXPECT_GT(studio.stats.draw_calls, 1);
    EXPECT_LT(studio.stats.instances, first_instances / 5);
}

} // namespace
} // namespace gloam
