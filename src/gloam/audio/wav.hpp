#pragma once

#include <string>

#include "gloam/audio/mixer.hpp"

namespace gloam::audio {

/// The bytes of a WAV file, from samples as a mixer gives them. There must be under 4 GiB of them.
[[nodiscard]] std::string encode_wav(std::span<const std::int16_t> stereo);

} // namespace gloam::audio
