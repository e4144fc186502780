#include "gloam/audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "gloam/core/error.hpp"
#include "gloam/core/hash.hpp"

namespace gloam::audio {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
/// Pitch and loudness are worked out once for so many samples.
constexpr std::size_t stride = 32;
constexpr float highest_hz = 14'000;

using Samples = std::vector<float>;

std::size_t samples_in(float seconds) {
    return std::size_t(seconds * sample_rate);
}

float signed_unit(Random& random) {
    return float(std::int32_t(random.next() >> 32)) / 2147483648.F;
}

/// One sounding of a layer. Its curves are functions of the time since it began.
struct Grain {
    const Layer& layer;
    float hz;
    float wobble_hz;

    [[nodiscard]] float wobble(float time) const { return std::sin(2 * pi * wobble_hz * time); }

    [[nodiscard]] float pitch(float time) const {
        const float along = std::min(1.F, time / (layer.attack + layer.hold + 2 * layer.decay));
        return hz * std::pow(layer.glide, along * (2 - along)) * (1 + layer.vibrato * wobble(time));
    }

    /// High partials die sooner, by `haste`.
    [[nodiscard]] float loudness(float time, float haste = 1) const {
        const float trembling = 1 - layer.tremolo * (1 + wobble(time)) / 2;
        if (layer.decay == 0) return trembling;
        if (time < layer.attack) return trembling * (1 - std::cos(pi * time / layer.attack)) / 2;
        return trembling * std::exp(-haste * std::max(0.F, time - layer.attack - layer.hold) / layer.decay);
    }
};

/// Calls `prepare(time)` before each stride, and adds `next()` under the grain's loudness.
void add_wave(Samples& out, const Grain& grain, float gain, float haste, auto&& prepare, auto&& next) {
    float from = gain * grain.loudness(0, haste);
    for (std::size_t first = 0; first < out.size(); first += stride) {
        prepare(float(first) / sample_rate);
        const float to = gain * grain.loudness(float(first + stride) / sample_rate, haste);
        for (std::size_t i = first; i < std::min(first + stride, out.size()); ++i)
            out[i] += next() * (from + (to - from) * float(i - first) / stride);
        from = to;
        if (grain.layer.decay > 0 && to < 1e-6F && first > samples_in(grain.layer.attack + grain.layer.hold))
            return;
    }
}

void add_tone(Samples& out, const Grain& grain) {
    for (const float partial : grain.layer.partials) {
        if (grain.hz * partial * std::max(1.F, grain.layer.glide) > highest_hz) continue;
        std::complex<double> phase = 1;
        std::complex<double> turn;
        add_wave(
            out, grain, std::pow(partial, -grain.layer.tilt), std::sqrt(partial),
            [&](float time) {
                turn = std::polar(1.0, 2 * std::numbers::pi * partial * grain.pitch(time) / sample_rate);
            },
            [&] {
                phase = {phase.real() * turn.real() - phase.imag() * turn.imag(),
                         phase.real() * turn.imag() + phase.imag() * turn.real()};
                return float(phase.imag());
            });
    }
}

/// A state-variable filter, which stays stable as its pitch moves.
struct BandPass {
    float low = 0;
    float band = 0;

    float pass(float sample, float g, float scale) {
        const float middle = (band + g * (sample - low)) * scale;
        band = 2 * middle - band;
        low += 2 * g * middle;
        return middle;
    }
};

void add_noise(Samples& out, const Grain& grain, Random& random) {
    const float q = grain.layer.q;
    // A band of any width then has about the power of a tone.
    const float gain = std::sqrt(sample_rate * q / grain.hz) / (q * q);
    std::array<BandPass, 2> filters;
    float g = 0;
    float scale = 0;
    add_wave(
        out, grain, gain, 1,
        [&](float time) {
            g = std::tan(pi * std::min(grain.pitch(time), highest_hz) / sample_rate);
            scale = 1 / (1 + g * (g + 1 / q));
        },
        [&] { return filters[1].pass(filters[0].pass(signed_unit(random), g, scale), g, scale); });
}

Samples sound_of(const Grain& grain, std::size_t length, Random& random) {
    Samples out(length);
    grain.layer.q > 0 ? add_noise(out, grain, random) : add_tone(out, grain);
    return out;
}

/// It makes a whole number of cycles, and its start is faded in under what follows its end.
void add_steady(Samples& clip, const Layer& layer, Random& random) {
    const float seconds = float(clip.size()) / sample_rate;
    const auto whole = [&](float hz) { return std::round(hz * seconds) / seconds; };
    const std::size_t overlap = std::min(clip.size(), samples_in(0.2F));
    const Samples sound =
        sound_of({layer, whole(layer.hz), whole(layer.wobble_hz)}, clip.size() + overlap, random);
    for (std::size_t i = 0; i < clip.size(); ++i) {
        float sample = sound[i];
        if (i < overlap) {
            // Noises add by their power, and a tone is in step with itself.
            const float along = float(i) / float(overlap);
            const auto share = [&](float part) { return layer.q > 0 ? std::sin(part * pi / 2) : part; };
            sample = sample * share(along) + sound[clip.size() + i] * share(1 - along);
        }
        clip[i] += sample * layer.gain;
    }
}

void add_grains(Samples& clip, const Layer& layer, bool wraps, Random& random) {
    constexpr float decays_to_silence = 7.5F;
    const std::size_t length = samples_in(layer.attack + layer.hold + decays_to_silence * layer.decay);
    for (int time = 0; time < layer.times; ++time) {
        const float late = layer.scatter * std::abs(signed_unit(random));
        const float gain = layer.gain * (1 - 0.8F * layer.scatter * std::abs(signed_unit(random)));
        const float hz = layer.hz * (1 + layer.detune * signed_unit(random));
        const std::size_t first = samples_in(layer.at + layer.every * (float(time) + late));
        if (!wraps && first >= clip.size()) return;
        const Samples sound = sound_of({layer, hz, layer.wobble_hz},
                                       wraps ? length : std::min(length, clip.size() - first), random);
        std::size_t at = first % clip.size();
        for (const float sample : sound) {
            clip[at] += sample * gain;
            if (++at == clip.size()) at = 0;
        }
    }
}

/// Six delays that feed back, each duller at every turn.
void add_echo(Samples& clip, float amount) {
    const Samples dry = clip;
    for (const std::size_t delay : {1553, 1867, 2213, 2647, 3067, 3491}) {
        const float feedback = std::pow(0.74F, float(delay) / 2213);
        Samples line(delay);
        float dulled = 0;
        for (std::size_t i = 0, at = 0; i < clip.size(); ++i, at = at + 1 == delay ? 0 : at + 1) {
            dulled += (line[at] - dulled) * 0.4F;
            clip[i] += dulled * amount / 3;
            line[at] = dry[i] + dulled * feedback;
        }
    }
}

void fade_out(Samples& clip) {
    const std::size_t length = clip.size() / 4;
    for (std::size_t i = 0; i < length; ++i) {
        const float along = float(i) / float(length);
        clip[clip.size() - 1 - i] *= along * along * (3 - 2 * along);
    }
}

} // namespace

Clip synthesise(const Recipe& recipe, int variant) {
    Hasher seed;
    seed.add(recipe.name);
    seed.add(variant);
    Random random(seed.result());
    Samples clip(std::max<std::size_t>(1, samples_in(recipe.seconds)));
    for (const Layer& layer : recipe.layers)
        layer.decay == 0 ? add_steady(clip, layer, random) : add_grains(clip, layer, recipe.loops, random);
    if (!recipe.loops) {
        if (recipe.echo > 0) add_echo(clip, recipe.echo);
        fade_out(clip);
    }
    float peak = 1e-9F;
    for (const float sample : clip) peak = std::max(peak, std::abs(sample));
    const float scale = std::pow(10.F, recipe.peak_db / 20) / peak;
    for (float& sample : clip) sample *= scale;
    return {std::move(clip)};
}

Bank::Bank(std::span<const Recipe> recipes) {
    for (const Recipe& recipe : recipes) {
        index_[recipe.name] = sounds_.size();
        for (const std::string& name : recipe.also) index_[name] = sounds_.size();
        std::vector<Clip>& clips = sounds_.emplace_back();
        for (int variant = 0; variant < recipe.variants; ++variant)
            clips.push_back(synthesise(recipe, variant));
    }
}

const Clip& Bank::at(std::string_view name, std::uint32_t variant) const {
    const auto found = index_.find(name);
    if (found == index_.end()) throw Error("there is no sound named " + std::string(name));
    const std::vector<Clip>& clips = sounds_[found->second];
    return clips[variant % clips.size()];
}

} // namespace gloam::audio
