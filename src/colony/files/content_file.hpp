#pragma once

#include <memory>

#include "colony/sim/content.hpp"

namespace colony {

/// Reads a whole content file. `origin` names it in errors, which also give the line.
[[nodiscard]] Content parse_content(std::string_view toml, std::string_view origin);

/// The content that is built into the game.
[[nodiscard]] std::shared_ptr<const Content> standard_content();

} // namespace colony
