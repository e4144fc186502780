#include "colony/app/game/imports.hpp"

#include <fmt/core.h>

#include <regex>

#include "colony/app/settings/settings_file.hpp"
#include "colony/files/campaign/progress_file.hpp"
#include "colony/files/saves/save_file.hpp"
#include "colony/files/text_lines.hpp"
#include "colony/files/write_file.hpp"
#include "gloam/import/read_file.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_save = 256 << 20;

/// Less the number that a browser adds to a second download.
std::string name_of(const fs::path& file) {
    static const std::regex copy_number(R"( ?\([0-9]{1,4}\)$)");
    return std::regex_replace(file.stem().string(), copy_number, "");
}

std::string import_save(const fs::path& file) {
    (void)load_world(file);
    const std::string bytes = read_file(file, largest_save);
    const std::string name = name_of(file);
    for (int copy = 1;; ++copy) {
        const fs::path place =
            saves_folder() / ((copy == 1 ? name : fmt::format("{} ({})", name, copy)) + save_extension);
        std::error_code missing;
        if (!exists(place, missing)) {
            write_file(place, bytes);
            return fmt::format("Imported {}. It is under Load.", file.filename().string());
        }
        if (read_file(place, largest_save) == bytes)
            return fmt::format("{} is already under Load.", file.filename().string());
    }
}

std::string import_progress(const fs::path& file) {
    const CampaignProgress imported = load_progress(file);
    const fs::path place = progress_file(name_of(file));
    CampaignProgress progress = load_progress(place);
    progress.take_in(imported);
    save_progress(place, progress);
    return fmt::format("Imported progress in the campaign {}.", name_of(file));
}

} // namespace

std::string import_file(const fs::path& file, Settings& settings) {
    const std::string extension = file.extension().string();
    if (is_keyword(extension, save_extension)) return import_save(file);
    if (!is_keyword(extension, ".toml"))
        throw Error(file.filename().string() +
                    ": only saves, settings and a campaign's progress are imported");
    if (!is_keyword(name_of(file), "settings")) return import_progress(file);
    settings = load_settings(file);
    return "Imported the settings.";
}

} // namespace colony
