#include "gloam/audio/voice.hpp"

#include <cmath>
#include <numbers>

namespace gloam::audio {
namespace {

constexpr float inaudible_gain = 1e-4F;

/// How far a low-pass stage moves towards its input in one sample.
float smoothing_for(float muffle) {
    constexpr float clear_hz = 16'000;
    constexpr float dull_hz = 420;
    if (muffle < 0.01F) return 1;
    return 1 - std::exp(-2 * std::numbers::pi_v<float> * clear_hz * std::pow(dull_hz / clear_hz, muffle) /
                        sample_rate);
}

} // namespace

void Voice::start(const Clip& clip, const Voicing& voicing) {
    *this = {};
    clip_ = &clip;
    wanted_ = now_ = voicing;
    is_new_ = true;
}

void Voice::loop(const Clip& clip, const Voicing& voicing) {
    wanted_ = voicing;
    if (clip_ == &clip) return;
    start(clip, voicing);
    loops_ = true;
    now_.gain = 0;
}

float Voice::weight() const {
    return wanted_.gain * float(1 - position_ / double(clip_->samples.size()));
}

void Voice::glide() {
    // It covers most of the way in a quarter of a second.
    constexpr float share = 0.025F;
    for (float Voicing::*member : {&Voicing::gain, &Voicing::pan, &Voicing::pitch, &Voicing::muffle}) {
        const float gap = wanted_.*member - now_.*member;
        now_.*member = std::abs(gap) < inaudible_gain ? wanted_.*member : now_.*member + gap * share;
    }
}

void Voice::add_to(Block& block, float volume) {
    if (loops_) glide();
    const float gain = now_.gain * volume * (1 - now_.muffle / 2);
    const float angle = (now_.pan + 1) * std::numbers::pi_v<float> / 4;
    const std::array<float, 2> wanted{gain * std::cos(angle), gain * std::sin(angle)};
    if (is_new_) gains_ = wanted;
    is_new_ = false;

    const std::vector<float>& samples = clip_->samples;
    const auto length = double(samples.size());
    const float smoothing = smoothing_for(now_.muffle);
    for (std::size_t frame = 0; frame < block_frames; ++frame) {
        if (loops_ && position_ >= length) position_ = std::fmod(position_, length);
        float sample = 0;
        if (position_ < length) {
            const auto index = std::size_t(position_);
            const float next = index + 1 < samples.size() ? samples[index + 1] : loops_ ? samples[0] : 0;
            sample = samples[index] + (next - samples[index]) * float(position_ - double(index));
        }
        position_ += now_.pitch;
        filter_[0] += (sample - filter_[0]) * smoothing;
        filter_[1] += (filter_[0] - filter_[1]) * smoothing;
        const float along = float(frame + 1) / block_frames;
        for (std::size_t side = 0; side < 2; ++side)
            block[2 * frame + side] += filter_[1] * (gains_[side] + (wanted[side] - gains_[side]) * along);
    }
    gains_ = wanted;
    // Numbers too small to be normal are slow to work with.
    for (float& stage : filter_) stage = std::abs(stage) < 1e-12F ? 0 : stage;
    if ((now_.gain == 0 && wanted_.gain == 0) || (!loops_ && position_ >= length)) clip_ = nullptr;
}

} // namespace gloam::audio
