#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "gloam/audio/mixer.hpp"

namespace gloam::audio {

using Stereo = std::vector<std::int16_t>;

inline constexpr std::size_t left = 0;
inline constexpr std::size_t right = 1;

inline Clip sine(float hz, float seconds = 0.5F, float peak = 0.5F) {
    Clip clip;
    for (int i = 0; i < int(seconds * sample_rate); ++i)
        clip.samples.push_back(peak * float(std::sin(2 * std::numbers::pi * hz * i / sample_rate)));
    return clip;
}

inline Stereo mixed(Mixer& mixer, float seconds) {
    Stereo samples(2 * std::size_t(seconds * sample_rate));
    mixer.mix(samples);
    return samples;
}

/// The root of the mean square of one channel.
inline double loudness(const Stereo& samples, std::size_t side) {
    double sum = 0;
    for (std::size_t i = side; i < samples.size(); i += 2) sum += double(samples[i]) * samples[i];
    return std::sqrt(2 * sum / double(samples.size()));
}

inline double loudness(const Stereo& samples) {
    return std::hypot(loudness(samples, left), loudness(samples, right));
}

/// Each sample less the one before it on its channel, which favours what is high.
inline Stereo slopes(const Stereo& samples) {
    Stereo steps(samples.size());
    for (std::size_t i = 2; i < samples.size(); ++i)
        steps[i] = std::int16_t((samples[i] - samples[i - 2]) / 2);
    return steps;
}

inline double brightness(const Stereo& samples) {
    return loudness(slopes(samples)) / loudness(samples);
}

inline int peak(const Stereo& samples) {
    int most = 0;
    for (const int sample : samples) most = std::max(most, std::abs(sample));
    return most;
}

} // namespace gloam::audio
