#include "colony/app/cli/mission_options.hpp"

#include "colony/app/cli/option_values.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/files/campaign/campaign_file.hpp"

namespace colony {
namespace {

constexpr const char* colony_options[] = {"--terrain", "--size", "--map",   "--content",  "--settlers",
                                          "--sides",   "--time", "--empty", "--peaceful", "--weather"};

std::size_t chapter_named(const std::string& name, const Campaign& campaign) {
    std::vector<std::string_view> names;
    for (const Chapter& chapter : campaign.chapters) names.push_back(chapter.plan.mission.name);
    return naming("--mission", [&] { return choice_from(name, names); });
}

} // namespace

void choose_mission(std::span<const std::string> named, Invocation& given) {
    const auto has = [&](std::string_view name) { return std::ranges::count(named, name) > 0; };
    WorldArguments& world = given.world;
    UiState& start = given.view.start;
    const bool has_campaign = has("--mission") || has("--campaign");
    if (world.solution && !has_campaign) throw Error("--solution needs --mission");
    if (!has_campaign && given.subcommand != Subcommand::missions) return;
    world.campaign = load_campaign(world.campaign_folder, standard_art().sprites);
    if (has("--load") || given.subcommand == Subcommand::missions) return;
    if (const auto clash = std::ranges::find_if(colony_options, has); clash != std::end(colony_options))
        throw Error(std::string(*clash) + " cannot change a mission, which makes its own world");
    if (world.autopilot) throw Error("the autopilot plays no missions; --solution does");

    const bool plays = given.subcommand == Subcommand::play;
    const bool opens_on_menu =
        plays && !world.solution && !has("--menu") && !has("--ticks") && !has("--paused");
    if (opens_on_menu) start.menu = has("--mission") ? Menu::briefing : Menu::campaign;
    if (!has("--mission") && (start.menu == Menu::campaign || start.menu == Menu::title)) return;

    world.mission = has("--mission") ? chapter_named(given.mission, *world.campaign) : 0;
    const MissionPlan& plan = world.campaign->chapters[*world.mission].plan;
    if (world.solution && plan.solutions.empty())
        throw Error("--solution: " + plan.mission.name + " has no [[solution]]");
    // The other commands let time pass by themselves.
    world.runs_to_end = world.solution && !has("--ticks") && !plays &&
                        given.subcommand != Subcommand::listen && given.subcommand != Subcommand::profile;
    if (!has("--seed")) world.founding.seed = 1;
    if (!has("--yaw")) start.camera.yaw_degrees = 0;
    if (!has("--pitch")) start.camera.pitch_degrees = ViewArguments::mission_pitch;
}

} // namespace colony
