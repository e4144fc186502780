#include "gloam/import/png.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>

#include "gloam/core/error.hpp"

namespace gloam {
namespace {

std::int64_t header_field(std::string_view bytes, std::size_t offset, std::size_t length) {
    std::uint32_t value = 0;
    bytes.substr(std::min(offset, bytes.size())).copy(reinterpret_cast<char*>(&value), length);
    return value;
}

bool is_rle_bmp(std::string_view bytes) {
    constexpr std::int64_t rle_8 = 1, rle_4 = 2;
    const std::int64_t compression = header_field(bytes, 30, 4);
    return bytes.starts_with("BM") && header_field(bytes, 14, 4) > 12 &&
           (compression == rle_8 || compression == rle_4);
}

/// stb_image would fill in the missing rows with black, and report success.
bool is_bmp_cut_short(std::string_view bytes, Size size) {
    if (!bytes.starts_with("BM")) return false;
    const auto field = [bytes](std::size_t offset, std::size_t length) {
        return header_field(bytes, offset, length);
    };
    const bool oldest_header = field(14, 4) == 12;
    const std::int64_t row_bits = field(oldest_header ? 24 : 28, 2) * size.width;
    const std::int64_t padded_row_bytes = (row_bits + 31) / 32 * 4;
    return std::ssize(bytes) < field(10, 4) + padded_row_bytes * (size.height - 1) + (row_bits + 7) / 8;
}

Error unreadable(std::string_view origin) {
    return Error(fmt::format("{}: not a readable image", origin));
}

} // namespace

Size image_size(std::string_view bytes, std::string_view origin) {
    if (is_rle_bmp(bytes))
        throw Error(fmt::format(
            "{}: a BMP with RLE compression cannot be read; save it as a PNG, or without RLE", origin));
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    Size size;
    int channels = 0;
    if (stbi_info_from_memory(data, int(bytes.size()), &size.width, &size.height, &channels) == 0) {
        throw unreadable(origin);
    }
    if (size.width <= 0 || size.height == 0) throw unreadable(origin);
    // A top-down BMP reports a negative height.
    if (size.width > max_image_side || size.height > max_image_side || size.height < -max_image_side) {
        throw Error(fmt::format("{}: images are limited to {} pixels a side", origin, max_image_side));
    }
    return {size.width, std::abs(size.height)};
}

Image decode_image(std::string_view bytes, std::string_view origin) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    Size size = image_size(bytes, origin);
    if (is_bmp_cut_short(bytes, size)) throw unreadable(origin);
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, int(bytes.size()), &size.width, &size.height, &channels, 4),
        stbi_image_free);
    if (!pixels) throw unreadable(origin);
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
