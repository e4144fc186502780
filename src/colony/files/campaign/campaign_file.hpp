#pragma once

#include "colony/files/campaign/campaign.hpp"
#include "gloam/import/tiled/map.hpp"

// docs/missions.md describes the files. Each of these throws Error, naming the file, the line and the cause.
// A campaign's content may use the pictures in `sprites`.

namespace colony {

[[nodiscard]] Campaign read_campaign(const std::filesystem::path& folder, const tiled::ReadFile& read,
                                     const SpriteSheet& sprites);

/// From the disk or, with no folder, the one that is built into the game.
[[nodiscard]] std::shared_ptr<const Campaign> load_campaign(const std::filesystem::path& folder,
                                                            const SpriteSheet& sprites);

} // namespace colony
