#pragma once

#include <filesystem>
#include <memory>

#include "colony/sim/content/content.hpp"

namespace gloam {
struct SpriteSheet;
}

// `origin` names the text in errors, which also give the line.

namespace colony {

/// A file that is built into the program; src/CMakeLists.txt lists them.
[[nodiscard]] std::string_view embedded_content(std::string_view name);

/// The content that is built into the game.
[[nodiscard]] std::shared_ptr<const Content> standard_content();

/// Reads whole content, such as a save holds. Its lists stand alone, so that their rows keep their ids.
/// A table or list that it lacks, being older than this release, is built in.
[[nodiscard]] Content parse_content(std::string_view toml, std::string_view origin,
                                    const ContentFiles& files = {});

/// Some content, by default the built-in, with a file's changes. Its `source` is the whole. Sprites must be
/// among `sprites` or its own, whose images are looked for from `folder`.
[[nodiscard]] Content change_content(std::string_view toml, std::string_view origin,
                                     const SpriteSheet& sprites, const std::filesystem::path& folder = {},
                                     const Content& base = *standard_content());
[[nodiscard]] std::shared_ptr<const Content> load_content(const std::filesystem::path& file,
                                                          const SpriteSheet& sprites);

} // namespace colony
