#include <gloam/audio/device.hpp>

#include <array>

int main() {
    const gloam::audio::Clip clip{std::vector<float>(1000, 0.5F)};
    gloam::audio::Mixer mixer;
    mixer.play(clip, {.pan = -1});
    std::array<std::int16_t, 1000> samples{};
    mixer.mix(samples);
    const gloam::audio::Device device(mixer);
    return samples[998] > 16'000 && samples[999] == 0 && device.is_open() ? 0 : 1;
}
