#pragma once

#include "colony/files/saves/archive.hpp"
#include "colony/sim/world.hpp"

namespace colony {

/// All its state, and the content that it was made with. `write_art` must follow, and may do so at leisure.
void write_world(MessageWriter& out, const World& world);
void write_art(MessageWriter& out, const MapArt& art);

/// The two, as a document.
[[nodiscard]] Json encode_world(const World& world);

/// A world ready to play. Throws Error, with the cause alone.
[[nodiscard]] std::unique_ptr<World> decode_world(const Json& document);

/// The same game under other content. Throws Error, with the cause alone, if that does not fit it.
[[nodiscard]] std::unique_ptr<World> with_content(const World& world, std::shared_ptr<const Content> content);

} // namespace colony
