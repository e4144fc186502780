#pragma once

#include "gloam/import/read_file.hpp"

namespace colony {

/// The sanitizers take too long over the largest maps that are allowed.
inline constexpr std::size_t largest_area = 1 << 14;

/// An input is a Tiled map named "map", its tileset and its template, with a zero byte between each.
inline std::string file_in(std::string_view input, const std::filesystem::path& file) {
    static const std::string image = gloam::read_file(GLOAM_FIXTURES "/tiled/keep.png", 1 << 20);
    const std::string extension = file.extension().string();
    if (extension == ".png") return image;
    for (int skip = file == "map" ? 0 : extension.starts_with(".ts") ? 1 : 2; skip > 0; --skip)
        input.remove_prefix(input.find('\0') + 1);
    return std::string(input.substr(0, input.find('\0')));
}

} // namespace colony
