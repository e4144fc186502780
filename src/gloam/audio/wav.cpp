#include "gloam/audio/wav.hpp"

namespace gloam::audio {

std::string encode_wav(std::span<const std::int16_t> stereo) {
    constexpr std::size_t channels = 2;
    constexpr std::size_t frame_bytes = channels * sizeof(std::int16_t);
    constexpr std::size_t pcm = 1;
    std::string bytes;
    bytes.reserve(44 + stereo.size_bytes());
    const auto put = [&](std::size_t number, int width) {
        for (int i = 0; i < width; ++i) bytes.push_back(char(number >> 8 * i));
    };
    bytes += "RIFF";
    put(36 + stereo.size_bytes(), 4);
    bytes += "WAVEfmt ";
    put(16, 4);
    put(pcm, 2);
    put(channels, 2);
    put(sample_rate, 4);
    put(sample_rate * frame_bytes, 4);
    put(frame_bytes, 2);
    put(16, 2);
    bytes += "data";
    put(stereo.size_bytes(), 4);
    for (const std::int16_t sample : stereo) put(std::uint16_t(sample), 2);
    return bytes;
}

} // namespace gloam::audio
