#pragma once

#include <string_view>

#include "gloam/scene/atlas.hpp"

namespace gloam {

/// Throws Error, naming `origin`, if the bytes are no image or it is past `max_image_side`.
[[nodiscard]] Image decode_image(std::string_view bytes, std::string_view origin);

/// From its header alone, with the same errors.
[[nodiscard]] Size image_size(std::string_view bytes, std::string_view origin);

/// The bytes of a PNG file.
[[nodiscard]] std::string encode_png(const Image& image);

} // namespace gloam
