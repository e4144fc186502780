#pragma once

#include "colony/files/content/content_file.hpp"
#include "gloam/import/png.hpp"
#include "gloam/import/read_file.hpp"
#include "gloam/import/sprite_sheet.hpp"

#define GLOAM_WOLVES GLOAM_ASSETS "/content/examples/wolves.toml"

namespace colony {

inline SpriteSheet built_in_sprites() {
    const auto bytes_of = [](const char* file) { return read_file(file, 1 << 24); };
    return read_sprite_sheet(
        {decode_image(bytes_of(GLOAM_ASSETS "/art/sprites.png"), "sprites.png"), {16, 16}},
        bytes_of(GLOAM_ASSETS "/art/sprites.toml"));
}

inline std::shared_ptr<const Content> wolves() {
    static const auto content = load_content(GLOAM_WOLVES, built_in_sprites());
    return content;
}

} // namespace colony
