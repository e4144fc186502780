#include <gtest/gtest.h>

#include "gloam/audio/samples.hpp"
#include "gloam/audio/wav.hpp"
#include "gloam/core/error.hpp"
#include "gloam/core/random.hpp"

namespace gloam::audio {
namespace {

Stereo heard(const Clip& clip, const Voicing& voicing) {
    Mixer mixer;
    mixer.play(clip, voicing);
    return mixed(mixer, 0.6F);
}

TEST(Mixer, AClipComesOutAsItWentInAndThenThereIsSilence) {
    const Clip clip = sine(440, 0.1F);
    const Stereo out = heard(clip, {.pan = -1});
    // The limiter looks this far ahead.
    constexpr std::size_t delay = 128;
    for (std::size_t frame = 0; frame < out.size() / 2; ++frame) {
        const bool sounds = frame >= delay && frame - delay < clip.samples.size();
        ASSERT_NEAR(out[2 * frame], sounds ? clip.samples[frame - delay] * 32767 : 0, 1) << frame;
        ASSERT_EQ(out[2 * frame + 1], 0) << frame;
    }
}

TEST(Mixer, PanningMovesASoundAndKeepsItsPower) {
    const Clip clip = sine(440);
    double before = 1e9;
    for (const float pan : {-1.F, -0.4F, 0.F, 0.4F, 1.F}) {
        const Stereo out = heard(clip, {.pan = pan});
        EXPECT_LT(loudness(out, left), before);
        before = loudness(out, left);
        EXPECT_NEAR(loudness(out), loudness(heard(clip, {})), 2);
    }
}

TEST(Mixer, AMuffleTakesHalfOfWhatIsLowAndNearlyAllOfWhatIsHigh) {
    const auto share = [](float hz) {
        const Clip clip = sine(hz);
        return loudness(heard(clip, {.muffle = 1})) / loudness(heard(clip, {}));
    };
    EXPECT_NEAR(share(60), 0.5, 0.02);
    EXPECT_LT(share(3000), 0.02);
}

TEST(Mixer, PitchIsSpeed) {
    const Clip low = sine(200, 1);
    const Clip high = sine(400, 0.5F);
    const Stereo raised = heard(low, {.pitch = 2});
    const Stereo plain = heard(high, {});
    for (std::size_t i = 0; i < plain.size(); ++i) ASSERT_NEAR(raised[i], plain[i], 1) << i;
}

TEST(Mixer, EachGroupHasItsOwnVolume) {
    const Clip clip = sine(440);
    Mixer mixer;
    mixer.set_volume(Group::music, 0);
    mixer.set_volume(Group::ambience, 0.5F);
    mixer.play(clip, {.pan = -1, .group = Group::music});
    mixer.play(clip, {.pan = 1, .group = Group::ambience});
    const Stereo out = mixed(mixer, 0.6F);
    EXPECT_EQ(loudness(out, left), 0);
    EXPECT_NEAR(loudness(out, right), loudness(heard(clip, {.pan = 1}), right) / 2, 1);
}

TEST(Mixer, ALoopFadesInGoesOnAndFadesOutWithNoClick) {
    const Clip clip = sine(100, 0.1F);
    const int steepest = peak(slopes(heard(clip, {})));
    Mixer mixer;
    mixer.hold(LoopId{3}, clip, {});
    Stereo out = mixed(mixer, 2.0013F);
    EXPECT_GT(peak(Stereo(out.end() - 2000, out.end())), 11'000);
    mixer.hold(LoopId{3}, clip, {.gain = 0});
    for (const std::int16_t sample : mixed(mixer, 2)) out.push_back(sample);
    EXPECT_LE(peak(slopes(out)), steepest + 2);
    EXPECT_EQ(peak(mixed(mixer, 0.1F)), 0);
    EXPECT_THROW(mixer.hold(LoopId{Mixer::loop_count}, clip, {}), Error);
}

TEST(Mixer, NoDinPassesTheCeilingOrIsFlattenedAgainstIt) {
    const std::array clips{sine(90, 0.3F, 1), sine(310, 0.2F, 1), sine(1200, 0.05F, 1)};
    Random random(5);
    Mixer mixer;
    Stereo all;
    for (int burst = 0; burst < 40; ++burst) {
        for (int count = random.below(200); count > 0; --count)
            mixer.play(clips[random.below(3)], {float(random.below(17)), float(random.between(-1, 1))});
        for (const std::int16_t sample : mixed(mixer, 0.03F)) all.push_back(sample);
    }
    EXPECT_LE(peak(all), Mixer::ceiling);
    EXPECT_GT(peak(all), Mixer::ceiling * 9 / 10);
    const auto is_at_top = [](int sample) { return std::abs(sample) >= Mixer::ceiling - 2; };
    EXPECT_LT(std::ranges::count_if(all, is_at_top), std::ssize(all) / 500);
}

TEST(Mixer, AQuietSoundGivesWayToALoudOne) {
    const Clip clip = sine(440);
    Mixer mixer;
    for (int i = 0; i < 3 * Mixer::most_voices; ++i) mixer.play(clip, {.gain = 0.01F, .pan = -1});
    mixer.play(clip, {.pan = 1});
    EXPECT_NEAR(loudness(mixed(mixer, 0.6F), right), loudness(heard(clip, {.pan = 1}), right), 1);
}

TEST(Mixer, HowTheOutputIsCutUpMakesNoDifference) {
    const Clip clip = sine(440, 0.5F, 1);
    const Voicing loud{.gain = 3, .pan = 0.3F, .pitch = 1.1F, .muffle = 0.2F};
    const Stereo whole = heard(clip, loud);
    Mixer mixer;
    mixer.play(clip, loud);
    Stereo cut(whole.size());
    Random random(1);
    for (std::span rest(cut); !rest.empty();) {
        const std::size_t count = std::min<std::size_t>(rest.size(), random.below(700));
        mixer.mix(rest.first(count));
        rest = rest.subspan(count);
    }
    EXPECT_EQ(cut, whole);
}

TEST(Mixer, NonsenseIsHarmless) {
    const Clip clip = sine(440);
    const Clip empty;
    Mixer mixer;
    mixer.play(empty);
    mixer.hold(LoopId{}, empty, {});
    mixer.play(clip, {NAN});
    mixer.play(clip, {INFINITY, NAN, -1, NAN, Group(9)});
    mixer.hold(LoopId{}, clip, {1, 50, INFINITY, -3});
    const int most = peak(mixed(mixer, 1));
    EXPECT_TRUE(most > 0 && most <= Mixer::ceiling) << most;
}

TEST(Wav, IsSixteenBitStereoWithItsSamplesAfterTheHeader) {
    const Stereo samples{1, -2, 300, -32768};
    using namespace std::string_view_literals;
    EXPECT_EQ(encode_wav(samples),
              "RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x44\xac\0\0\x10\xb1\x02\0\x04\0\x10\0"
              "data\x08\0\0\0\x01\0\xfe\xff\x2c\x01\0\x80"sv);
}

} // namespace
} // namespace gloam::audio
