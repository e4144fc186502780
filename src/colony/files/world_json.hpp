#pragma once

#include "colony/files/archive.hpp"
#include "colony/sim/world.hpp"

namespace colony {

/// All its state, and the content that it was made with.
[[nodiscard]] Json encode_world(const World& world);

/// A world ready to play. Throws Error, with the cause alone.
[[nodiscard]] std::unique_ptr<World> decode_world(const Json& document);

} // namespace colony
