#pragma once

#include "gloam/audio/synth.hpp"

namespace colony {

/// Reads recipes, as docs/sound.md describes them. `origin` names the text in errors, which also give the
/// line.
[[nodiscard]] std::vector<gloam::audio::Recipe> parse_sounds(std::string_view toml, std::string_view origin);

/// Those that are built into the game.
[[nodiscard]] std::vector<gloam::audio::Recipe> standard_sounds();

} // namespace colony
