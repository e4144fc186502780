#pragma once

#include <functional>

#include "colony/files/content/rows.hpp"

namespace colony {

/// Gives the bytes of a file that content names. Throws Error, naming it and the cause.
using ContentFileReader = std::function<std::string(const std::string& name)>;

/// Reads the [[sprite]] tables and their images into `sheets` and `files`.
void read_sprites(const TomlTable& root, const ContentFileReader& read_image, Content& content);

/// Throws Error, with the line, for a sprite that is neither built in nor the content's own.
void require_sprites(const TomlTable& root, const Content& content, const SpriteSheet& built_in);

} // namespace colony
