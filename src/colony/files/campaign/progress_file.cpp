#include "colony/files/campaign/progress_file.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <climits>
#include <sstream>

#include "colony/files/campaign/mission_values.hpp"
#include "colony/files/user_folders.hpp"
#include "colony/files/write_file.hpp"
#include "gloam/import/read_file.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;

constexpr int progress_format = 1;

std::vector<std::string> read_names(const TomlTable& table, std::string_view key) {
    std::vector<std::string> names;
    for (const TomlValue& name : table.list_or_empty(key)) names.push_back(name.text());
    return names;
}

Win read_win(const TomlTable& table) {
    Win win{read_plain_name(table["mission"]),
            table.integer_or_zero("seconds", INT_MAX),
            {},
            read_names(table, "survivors"),
            read_names(table, "gear")};
    for (const TomlValue& value : table.list_or_empty("medals")) {
        const auto medal = value.choice<Medal>(medal_names);
        if (std::ranges::count(win.medals, medal) == 0) win.medals.push_back(medal);
    }
    return win;
}

toml::array listed(const std::vector<std::string>& names) {
    toml::array list;
    for (const std::string& name : names) list.push_back(name);
    return list;
}

} // namespace

fs::path progress_file(std::string_view campaign) {
    return data_folder() / "campaigns" / fmt::format("{}.toml", campaign);
}

CampaignProgress parse_progress(std::string_view toml, std::string_view origin) {
    CampaignProgress progress;
    read_toml(toml, origin, [&](const TomlTable& root) {
        if (const auto format = root.find("format"); format && format->integer(1, INT_MAX) > progress_format)
            format->fail(fmt::format("is from a newer Gloam; this one reads format {}", progress_format));
        for (const TomlValue& name : root.list_or_empty("upgrades"))
            progress.upgrades.push_back(read_plain_name(name));
        for (const TomlValue& win : root.list_or_empty("won")) progress.wins.push_back(read_win(win.table()));
    });
    return progress;
}

std::string compose_progress(const CampaignProgress& progress) {
    toml::array wins;
    for (const Win& win : progress.wins) {
        toml::array medals;
        for (const Medal medal : win.medals) medals.push_back(medal_names[std::size_t(medal)]);
        wins.push_back(toml::table{{"mission", win.name},
                                   {"seconds", win.seconds},
                                   {"medals", medals},
                                   {"survivors", listed(win.survivors)},
                                   {"gear", listed(win.gear)}});
    }
    std::ostringstream text;
    text << toml::table{{"format", progress_format}, {"upgrades", listed(progress.upgrades)}, {"won", wins}}
         << '\n';
    return text.str();
}

CampaignProgress load_progress(const fs::path& file) {
    std::error_code unknown; // Whatever it is, reading the file will say so.
    if (fs::symlink_status(file, unknown).type() == fs::file_type::not_found) return {};
    return parse_progress(read_file(file, 1 << 20), file.string());
}

void save_progress(const fs::path& file, const CampaignProgress& progress) {
    create_folder(file.parent_path());
    write_file(file, compose_progress(progress));
}

} // namespace colony
