#include "gloam/audio/device.hpp"

#include "platform/web/page.hpp"

namespace gloam::audio {
namespace {

const std::int16_t* mix(void* mixer, int pairs) {
    static std::vector<std::int16_t> samples;
    samples.resize(2 * std::size_t(pairs));
    static_cast<Mixer*>(mixer)->mix(samples);
    return samples.data();
}

} // namespace

Device::Device(Mixer& mixer)
    : has_subsystem_(page_open_audio(sample_rate, mix, &mixer)), id_(has_subsystem_ ? 1 : 0) {
    if (!is_open()) fault_ = "this browser has no Web Audio";
}

Device::~Device() {
    if (has_subsystem_) page_close_audio();
}

} // namespace gloam::audio
