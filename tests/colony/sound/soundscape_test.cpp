#include "colony/sound/soundscape.hpp"

#include "colony/files/sound_file.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/perception/awareness.hpp"
#include "colony/sim/perception/hearing.hpp"
#include "colony/sim/scene.hpp"
#include "gloam/audio/samples.hpp"

namespace colony {
namespace {

using audio::brightness;
using audio::Group;
using audio::loudness;
using audio::peak;
using audio::Stereo;

constexpr Tile ear{30, 12};

const audio::Bank& bank() {
    static const audio::Bank sounds(standard_sounds());
    return sounds;
}

/// A field at night, with a settler in hand in the middle of it.
struct Field : Scene {
    explicit Field(std::string_view time = "23:00") : Scene(Size{60, 24}, time) {}

    /// The mix of one group, or of all. `happen(i)` comes before each tick.
    Stereo listen(int ticks, std::optional<Group> only, const std::function<void(int)>& happen = {}) {
        audio::Mixer mixer;
        for (const Group group : {Group::effects, Group::ambience, Group::music})
            mixer.set_volume(group, only.value_or(group) == group ? 1 : 0);
        Soundscape soundscape(world, bank(), mixer);
        Stereo all;
        for (int i = 0; i < ticks; ++i) {
            if (happen) happen(i);
            tick(world);
            soundscape.play(listener, 0.05F);
            for (const std::int16_t sample : mixed(mixer, 0.05F)) all.push_back(sample);
        }
        return all;
    }

    Stereo noise(EntityId maker, Sound sound, Tile where, std::optional<Group> only = Group::effects) {
        return listen(20, only, [&](int i) {
            if (i == 0) make_noise(world, maker, sound, where);
        });
    }

    void wall(int x, int top, int bottom) {
        for (int y = top; y <= bottom; ++y) put("wall", {x, y});
    }

    /// Far out of sight and earshot.
    EntityId stranger() { return add(species_named("sentry"), {1, 1}, Direction::west); }

    EntityId ours = add_controlled(ear);
    Listener listener{centre_of(ear)};
};

TEST(Soundscape, ANoiseOnTheLeftIsLouderOnTheLeft) {
    for (const Sound sound :
         {Sound::work, Sound::stone, Sound::fight, Sound::call, Sound::splash, Sound::flare, Sound::bell}) {
        for (const int dx : {-5, 5}) {
            Field field;
            const Stereo out = field.noise(field.ours, sound, ear + Tile{dx, 0});
            const std::size_t near = dx < 0 ? audio::left : audio::right;
            EXPECT_GT(loudness(out, near), 2 * loudness(out, 1 - near)) << sound_names[std::size_t(sound)];
        }
    }
}

TEST(Soundscape, LeftIsTheLeftOfTheScreenHoweverTheCameraTurns) {
    for (const Projection projection :
         {Projection::top_down, Projection::isometric, Projection::perspective}) {
        for (int yaw = 0; yaw < 360; yaw += 50) {
            Field field;
            Camera camera{.projection = projection, .viewport = {800, 600}, .yaw_degrees = float(yaw)};
            camera.look_at(centre_of(ear));
            const Listener listener = listener_for(field.world, camera);
            for (const Tile step : neighbours) {
                const float across = camera.to_screen(centre_of(ear + step * 4)).x - 400;
                const float pan = voicing_at({field.world}, listener, ear + step * 4, 8).pan;
                if (std::abs(across) > 1) EXPECT_EQ(pan < 0, across < 0) << int(projection) << ", " << yaw;
            }
        }
    }
}

TEST(Soundscape, WhatIsFartherIsFainter) {
    Field near, far;
    EXPECT_GT(loudness(near.noise(near.ours, Sound::stone, ear + Tile{0, 2})),
              2 * loudness(far.noise(far.ours, Sound::stone, ear + Tile{0, 11})));
}

TEST(Soundscape, AWallMufflesANoiseThatComesRoundIt) {
    const auto heard = [](bool walled) {
        Field field;
        if (walled) field.wall(ear.x - 2, ear.y - 1, ear.y + 1);
        return field.noise(field.stranger(), Sound::fight, ear + Tile{-4, 0});
    };
    const Stereo open = heard(false), walled = heard(true);
    EXPECT_GT(loudness(walled), 0);
    EXPECT_LT(loudness(walled), 0.6 * loudness(open));
    EXPECT_LT(brightness(walled), 0.6 * brightness(open));
}

TEST(Soundscape, ANoiseThatReachesNobodyLeavesTheWholeMixAsItWas) {
    const auto heard = [](std::optional<Tile> where) {
        Field field;
        field.wall(ear.x - 2, 0, 23);
        const EntityId maker = field.stranger();
        return where ? field.noise(maker, Sound::fight, *where, std::nullopt)
                     : field.listen(20, std::nullopt);
    };
    const Stereo without = heard(std::nullopt);
    EXPECT_GT(loudness(without), 0);
    EXPECT_TRUE(heard(ear + Tile{-4, 0}) == without) << "sealed off";
    EXPECT_TRUE(heard(ear + Tile{9, 0}) == without) << "out of range";
    EXPECT_FALSE(heard(ear + Tile{8, 0}) == without) << "in range";
}

TEST(Soundscape, MovingTheListenerToAnEnemyThatNobodyHearsTellsNothing) {
    const auto heard = [](bool has_enemy) {
        Field field;
        field.listener.at = {4, 4};
        const EntityId enemy = has_enemy ? field.stranger() : EntityId{};
        return field.listen(80, std::nullopt, [&](int i) {
            if (!enemy || i % 20 != 0) return;
            rouse(field.world, enemy, Alertness::searching, {8, 6});
            make_noise(field.world, enemy, Sound::call, field.at(enemy));
        });
    };
    EXPECT_TRUE(heard(true) == heard(false));
}

TEST(Soundscape, EveryNoiseThatIsHeardHasItsRing) {
    Field field;
    field.wall(ear.x - 2, ear.y - 3, ear.y + 3);
    const EntityId maker = field.stranger();
    int heard = 0;
    for (const Tile where : Rect::around(ear, 10)) {
        const Envelope<Noise> sent{{Sound::fight, raider_side, where, where}, maker};
        const Vantage vantage{field.world};
        EXPECT_EQ(vantage.shows(sent), vantage.hears(sent.message));
        heard += vantage.hears(sent.message) ? 1 : 0;
    }
    EXPECT_TRUE(heard > 50 && heard < 21 * 21 / 2) << heard;
}

Stereo steps_on(std::string_view ground, bool sneaks) {
    Field field;
    for (const Tile tile : Rect::around(ear, 8)) change_tile(field.world, tile, {kind(ground)});
    if (sneaks) carry_out(field.world, Perform{Deed::toggle_sneak});
    carry_out(field.world, Steer{Direction::north});
    return field.listen(24, Group::effects);
}

TEST(Soundscape, FootstepsGoByGaitAndByGround) {
    EXPECT_GT(peak(steps_on("dirt", true)), 0);
    EXPECT_GT(peak(steps_on("dirt", false)), 3 * peak(steps_on("dirt", true)));
    EXPECT_GT(brightness(steps_on("scree", false)), 2 * brightness(steps_on("fort_floor", false)));
}

TEST(Soundscape, UnseenStepsAreHeardAsFarAsTheirRingsShow) {
    const auto heard = [](int away) {
        Field field;
        const EntityId walker = field.add(species_named("sentry"), ear + Tile{away, -2}, Direction::south);
        field.the<Raider>(walker).patrol = {ear + Tile{away, 3}};
        return loudness(field.listen(30, Group::effects));
    };
    EXPECT_GT(heard(7), 0);
    EXPECT_EQ(heard(11), 0);
}

TEST(Soundscape, TheToneOfSuspicionRisesAsTheMeterFills) {
    Field field("12:00");
    const EntityId guard = field.add(species_named("sentry"), ear + Tile{11, 0}, Direction::west);
    const auto tone_at = [&](int suspicion) {
        const Stereo out = field.listen(12, Group::effects, [&](int) {
            field.the<Awareness>(guard) = {.suspicion = suspicion};
            field.the<Awareness>(field.ours) = {};
            field.world.bus.sweep();
            field.the<Walker>(guard).route.clear();
        });
        return Stereo(out.end() - 8000, out.end());
    };
    const Stereo low = tone_at(0), high = tone_at(20);
    EXPECT_GT(loudness(low), 100);
    EXPECT_GT(loudness(high), loudness(low));
    EXPECT_GT(brightness(high), 1.08 * brightness(low));
}

TEST(Soundscape, MusicFollowsTheDangerThatIsSeen) {
    Field calm("12:00"), hunted("12:00");
    (void)calm.stranger();
    alert_to(hunted.world, hunted.add(species_named("sentry"), ear + Tile{9, 0}, Direction::west),
             hunted.ours);
    EXPECT_GT(loudness(hunted.listen(100, Group::music)), 3 * loudness(calm.listen(100, Group::music)));
    EXPECT_EQ(danger_to({calm.world}), Danger::none);
    EXPECT_EQ(danger_to({hunted.world}), Danger::hunted);
}

TEST(Soundscape, AMachineHumsUntilItsPowerFails) {
    Field field, bare;
    field.put("purifier", ear + Tile{1, 0});
    field.put_full_battery(ear + Tile{5, 5});
    const auto hum = [&](Field& one) { return loudness(one.listen(30, Group::ambience)); };
    const double wind = hum(bare);
    EXPECT_GT(hum(field), 1.2 * wind);
    Ledger& ledger = field.world.player().power.ledger;
    EXPECT_GT(
        loudness(field.listen(20, Group::effects, [&](int i) { ledger.lose(i == 5 ? ledger.stored : 0); })),
        50);
    EXPECT_EQ(hum(field), wind);
}

TEST(Soundscape, RainIsHeardAndARoofDullsIt) {
    Field dry, wet, indoors;
    wet.world.fixed_weather = indoors.world.fixed_weather = Weather::rain;
    change_tile(indoors.world, ear, {kind("fort_floor")});
    const Stereo rain = wet.listen(40, Group::ambience);
    EXPECT_GT(loudness(rain), 1.3 * loudness(dry.listen(40, Group::ambience)));
    EXPECT_LT(brightness(indoors.listen(40, Group::ambience)), 0.6 * brightness(rain));
}

TEST(Soundscape, ABattleInAStormDoesNotClipAndGoesAsItWouldUnheard) {
    const auto arrange = [](Field& field) {
        field.world.fixed_weather = Weather::storm;
        for (const Tile tile : Rect::around(ear, 4)) {
            if (tile != ear)
                field.add(species_named(tile.x % 2 == 0 ? "settler" : "brute"), tile, Direction(tile.y % 8));
        }
    };
    Field heard("12:00"), unheard("12:00");
    arrange(heard);
    arrange(unheard);
    const Stereo out = heard.listen(200, std::nullopt);
    run(unheard.world, 200);
    EXPECT_TRUE(heard.logged(EventKind::settler_down));
    EXPECT_GT(peak(out), 8000);
    EXPECT_LE(peak(out), audio::Mixer::ceiling);
    EXPECT_EQ(hash_of(heard.world), hash_of(unheard.world));
}

} // namespace
} // namespace colony
