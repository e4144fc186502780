#pragma once

#include "colony/files/campaign/progress.hpp"

// Each of these throws Error, naming the file and the cause, and any line.

namespace colony {

/// In the user's folder for data.
[[nodiscard]] std::filesystem::path progress_file(std::string_view campaign);

[[nodiscard]] CampaignProgress parse_progress(std::string_view toml, std::string_view origin);
[[nodiscard]] std::string compose_progress(const CampaignProgress& progress);

/// A file that is not there has none.
[[nodiscard]] CampaignProgress load_progress(const std::filesystem::path& file);
/// A crash leaves either the old file or the new one.
void save_progress(const std::filesystem::path& file, const CampaignProgress& progress);

} // namespace colony
