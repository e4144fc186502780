#pragma once

#include <filesystem>
#include <functional>

#include "gloam/import/tilesheet.hpp"
#include "gloam/scene/text.hpp"

// The readers of this folder, for files on the disk. Each throws Error, naming the file and the cause.

namespace gloam {

/// PNG, BMP, JPEG, GIF or TGA.
[[nodiscard]] Image load_image(const std::filesystem::path& file);
void save_png(const Image& image, const std::filesystem::path& file);
/// Replaces a file with these bytes.
void save_bytes(std::string_view bytes, const std::filesystem::path& file);

struct SheetFiles {
    std::filesystem::path image;
    Size cell{16, 16};
    /// Names its pictures; see `read_sprite_sheet`. With none, fill in the sheet's `sets` yourself.
    std::filesystem::path index{};
    /// A normal map of the same size. With none, normals are derived from the art.
    std::filesystem::path normals{};
    bool green_is_up = true; ///< In that map, as OpenGL and most tools have it. Otherwise it is down.
};
[[nodiscard]] SpriteSheet load_sprite_sheet(const SheetFiles& files);

/// A roguelike's font sheet, as a glyph atlas.
[[nodiscard]] std::shared_ptr<const Atlas> load_tilesheet(const std::filesystem::path& file,
                                                          const SheetOptions& options = {});
/// A monospaced TrueType font, as a glyph atlas.
[[nodiscard]] std::shared_ptr<const Atlas> load_glyph_font(const std::filesystem::path& file, int cell_side);
/// A TrueType font, for labels; see `rasterise_font`.
[[nodiscard]] std::shared_ptr<const TextFont> load_font(const std::filesystem::path& file, int pixels,
                                                        std::string_view more_characters = {});

/// For `Renderer::reload_shaders`: reads each from a copy of the folder that CMake's `gloam_SHADERS` names.
[[nodiscard]] std::function<std::string(const std::string&)> shaders_in(std::filesystem::path folder);

} // namespace gloam
