#include "colony/files/campaign/campaign_file.hpp"

#include <climits>

#include "colony/files/campaign/mission_file.hpp"
#include "colony/files/content/content_file.hpp"
#include "colony/files/content/rows.hpp"
#include "gloam/import/read_file.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;

constexpr int campaign_format = 1;
constexpr std::size_t max_campaign_file_bytes = 16 << 20;

Upgrade read_upgrade(const TomlTable& table, const Content& content) {
    Upgrade upgrade{read_plain_name(table["name"]), read_title(table), table.text_or_empty("about")};
    if (const auto cost = table.find("cost")) upgrade.cost = cost->integer(0, 100);
    for (std::size_t skill = 0; skill < skill_names.size(); ++skill)
        upgrade.gives.levels[skill] = table.integer_or_zero(skill_names[skill], 5);
    upgrade.gives.extra = {table.integer_or_zero("stones", 20), table.integer_or_zero("water", 20),
                           table.integer_or_zero("flares", 20)};
    if (const auto gear = table.find("gear")) {
        const ItemKind& item = content.rules_of(read_row<Item>(*gear, content.items));
        if (!item.gear) gear->fail("names an item that cannot be worn");
        upgrade.gives.gear = {item.name};
    }
    return upgrade;
}

void read_upgrades(const TomlTable& root, const Content& content, Campaign& campaign) {
    for (const TomlValue& value : root.list_or_empty("upgrade")) {
        if (campaign.upgrades.size() == Campaign::most_upgrades)
            value.fail(fmt::format("is past the limit of {}", Campaign::most_upgrades));
        Upgrade upgrade = read_upgrade(value.table(), content);
        if (find_named<std::size_t>(campaign.upgrades, upgrade.name))
            value.table()["name"].fail(fmt::format("\"{}\" is defined twice", upgrade.name));
        campaign.upgrades.push_back(std::move(upgrade));
    }
}

} // namespace

Campaign read_campaign(const fs::path& folder, const tiled::ReadFile& read, const SpriteSheet& sprites) {
    const fs::path file = folder / "campaign.toml";
    Campaign campaign{folder};
    read_toml(read(file), file.string(), [&](const TomlTable& root) {
        if (const auto format = root.find("format"); format && format->integer(1, INT_MAX) > campaign_format)
            format->fail(fmt::format("is from a newer Gloam; this one reads format {}", campaign_format));
        campaign.name = read_plain_name(root["name"]);
        campaign.title = read_title(root);
        campaign.ending = read_paragraphs(root.find("ending"));
        CampaignFiles files{folder, read, sprites, campaign.name, standard_content()};
        files.content = files.content_in(root.find("content"));
        const std::vector<std::string>& names = files.content->settlers.names;
        const std::optional<TomlValue> hero = root.find("hero");
        campaign.hero = files.hero = hero ? names[read_person(*hero, *files.content)] : names.front();
        read_upgrades(root, *files.content, campaign);
        const std::vector<TomlValue> missions = root["missions"].list(1);
        if (missions.size() > Campaign::most_missions)
            root["missions"].fail(fmt::format("is past the limit of {}", Campaign::most_missions));
        for (const TomlValue& mission : missions) {
            if (campaign.find(read_plain_name(mission)))
                mission.fail("lists \"" + mission.text() + "\" twice");
            campaign.chapters.push_back(read_mission(mission, files));
        }
    });
    return campaign;
}

std::shared_ptr<const Campaign> load_campaign(const fs::path& folder, const SpriteSheet& sprites) {
    const auto read = [&](const fs::path& file) {
        if (folder.empty()) return std::string(embedded_content("campaign/" + file.generic_string()));
        // Someone else's campaign could name a pipe or a terminal, and leave us waiting on it.
        std::error_code unknown;
        if (is_other(file, unknown)) throw Error(file.string() + ": is not a file");
        return read_file(file, max_campaign_file_bytes);
    };
    return std::make_shared<const Campaign>(read_campaign(folder, read, sprites));
}

} // namespace colony
