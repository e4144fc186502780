#pragma once

#include "colony/files/campaign/campaign.hpp"
#include "colony/files/campaign/mission_values.hpp"
#include "gloam/import/tiled/map.hpp"

namespace colony {

/// What a campaign's missions share as they are read.
struct CampaignFiles {
    const std::filesystem::path& folder;
    const tiled::ReadFile& read;
    const SpriteSheet& sprites;
    std::string campaign;
    std::shared_ptr<const Content> content;
    std::string hero;

    /// The bytes of a file. If it cannot be read, the Error is put down to the value that named it.
    [[nodiscard]] std::string bytes_of(const std::filesystem::path& file, const TomlValue& blamed) const;
    /// The campaign's content, with the changes in the file that a value names, if any.
    [[nodiscard]] std::shared_ptr<const Content> content_in(const std::optional<TomlValue>& file) const;
};

/// `name` is the mission's entry in the campaign's list.
[[nodiscard]] Chapter read_mission(const TomlValue& name, const CampaignFiles& files);

} // namespace colony
