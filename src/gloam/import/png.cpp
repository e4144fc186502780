#include "gloam/import/png.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>

#include "gloam/core/error.hpp"

namespace gloam {

Image decode_image(std::string_view bytes, std::string_view origin) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto unreadable = [&] { return Error(fmt::format("{}: not a readable image", origin)); };
    Size size;
    int channels = 0;
    if (stbi_info_from_memory(data, int(bytes.size()), &size.width, &size.height, &channels) == 0) {
        throw unreadable();
    }
    // A top-down BMP reports a negative height.
    if (size.width > max_image_side || size.height > max_image_side || size.height < -max_image_side) {
        throw Error(fmt::format("{}: images are limited to {} pixels a side", origin, max_image_side));
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, int(bytes.size()), &size.width, &size.height, &channels, 4),
        stbi_image_free);
    if (!pixels) throw unreadable();
    Image image(size);
    std::memcpy(static_cast<void*>(image.values().data()), pixels.get(), image.values().size_bytes());
    return image;
}

std::string encode_png(const Image& image) {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), std::size_t(size));
    };
    const Size size = image.size();
    if (stbi_write_png_to_func(append, &bytes, size.width, size.height, 4, image.values().data(), 0) == 0) {
        throw Error("not enough memory to encode the picture");
    }
    return bytes;
}

} // namespace gloam
