#include "colony/app/game/campaign_controller.hpp"

#include "colony/files/campaign/campaign_file.hpp"
#include "colony/files/campaign/progress_file.hpp"
#include "colony/files/saves/archive.hpp"
#include "colony/files/saves/world_json.hpp"

#include <nlohmann/json.hpp>

namespace colony {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> checkpoint_of(const Mission& mission) try {
    const fs::path file = slot_file(mission, SaveSlot::checkpoint);
    std::error_code unknown;
    return exists(file, unknown) ? std::optional(file) : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

} // namespace

void CampaignController::refresh() {
    if (!campaign_) campaign_ = load_campaign(folder_, game_.art.sprites);
    change_progress(campaign_->name, {});
    state_.campaign.chosen = progress_.next_chapter(*campaign_);
    describe();
}

void CampaignController::describe() {
    const Campaign& campaign = *campaign_;
    CampaignView& view = state_.campaign;
    view = {.title = campaign.title,
            .hero = campaign.hero,
            .chosen = std::min(view.chosen, campaign.chapters.size() - 1),
            .stars = progress_.stars_left(campaign),
            .ending = campaign.ending,
            .fault = view.fault};
    for (const Chapter& chapter : campaign.chapters) {
        const Mission& mission = chapter.plan.mission;
        const Win* win = progress_.win_of(chapter);
        view.missions.push_back(
            {mission.title, chapter.about, progress_.is_open(campaign, view.missions.size()),
             win ? std::optional(win->seconds) : std::nullopt, mission.medals,
             win ? win->medals : std::vector<Medal>(), game_.has_player && checkpoint_of(mission)});
    }
    for (const Upgrade& upgrade : campaign.upgrades)
        view.upgrades.push_back({upgrade.title, upgrade.about, upgrade.cost, progress_.has(upgrade)});
    const Loadout loadout = progress_.loadout_for(campaign, campaign.chapters.size());
    for (const ItemKind& item : campaign.chapters.front().plan.content->items) {
        if (std::ranges::count(loadout.gear, item.name) > 0)
            view.gear.push_back(item.about.empty() ? item.title : item.about);
    }
    view.companions = loadout.companions;
    std::erase(view.companions, campaign.hero);
}

void CampaignController::change_progress(std::string_view campaign,
                                         const std::function<void(CampaignProgress&)>& change) {
    // Only a person has progress, so that a picture is the same on every machine.
    if (!game_.has_player) return;
    const bool is_ours = campaign_ && campaign_->name == campaign;
    CampaignProgress other;
    CampaignProgress& progress = is_ours ? progress_ : other;
    bool has_changed = false;
    try {
        const fs::path file = progress_file(campaign);
        const CampaignProgress stored = load_progress(file);
        if (!is_ours || !has_unsaved_progress_) progress = stored;
        if (change) change(progress);
        has_changed = true;
        if (progress != stored) save_progress(file, progress);
        has_unsaved_progress_ &= !is_ours;
        state_.campaign.fault.clear();
    } catch (const Error& error) {
        // A file that cannot be read is left for the player to mend, and the evening goes on without it.
        if (change && !has_changed) change(progress);
        has_unsaved_progress_ |= is_ours && change;
        state_.campaign.fault = std::string(error.what()) + ". Progress is not being saved.";
    }
}

bool CampaignController::is_at_last_mission() const {
    const std::optional<Mission>& mission = game_.world().mission;
    return campaign_ && mission && mission->campaign == campaign_->name &&
           campaign_->find(mission->name) == campaign_->chapters.size() - 1;
}

void CampaignController::toggle_upgrade(std::size_t index) {
    change_progress(campaign_->name, [&](CampaignProgress& progress) {
        progress.toggle(*campaign_, campaign_->upgrades.at(index));
    });
    describe();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the campaign that holds the name may be read again.
std::optional<Playthrough> CampaignController::begin(std::string mission, Difficulty difficulty) try {
    // An author's edits take effect whenever a mission is begun.
    if (!campaign_ || !folder_.empty()) campaign_ = load_campaign(folder_, game_.art.sprites);
    change_progress(campaign_->name, {});
    describe();
    const std::optional<std::size_t> chapter = campaign_->find(mission);
    if (!chapter) throw Error("The campaign no longer has a mission named " + mission + ".");
    return Playthrough(begin_mission(campaign_->chapters[*chapter].plan,
                                     progress_.loadout_for(*campaign_, *chapter), difficulty));
} catch (const Error& error) {
    state_.announce(error);
    return std::nullopt;
}

std::optional<Playthrough> CampaignController::begin_chosen() {
    return begin(campaign_->chapters[state_.campaign.chosen].plan.mission.name, state_.difficulty);
}

std::optional<Playthrough> CampaignController::begin_again() {
    if (!campaign_) refresh();
    const World& world = game_.world();
    if (world.mission->campaign == campaign_->name) return begin(world.mission->name, world.difficulty);
    state_.announce("This mission is from another campaign, which --campaign opens.");
    return std::nullopt;
}

std::optional<Playthrough> CampaignController::from_retry_point() const {
    if (!retry_point_) return std::nullopt;
    return Playthrough(decode_world(unpack(Snapshot(*retry_point_).section)));
}

std::optional<fs::path> CampaignController::checkpoint_file() const {
    return checkpoint_of(campaign_->chapters[state_.campaign.chosen].plan.mission);
}

void CampaignController::mark_retry_point() {
    const World& world = game_.world();
    if (!world.mission || !game_.has_player) return retry_point_.reset();
    checkpoint_ = world.mission->checkpoint;
    has_ended_ = world.mission->ended.has_value();
    retry_point_ = has_ended_ ? std::nullopt : std::optional(Capture(world));
}

void CampaignController::follow() try {
    const std::optional<Mission>& mission = game_.world().mission;
    if (!mission || has_ended_ || game_.playthrough().is_watched()) return;
    if (mission->ended) {
        has_ended_ = true;
        if (game_.world().side(first_side).outcome == Outcome::won) record_win();
    } else if (mission->checkpoint != checkpoint_) {
        mark_retry_point();
        saves_.save_in(SaveSlot::checkpoint);
    }
} catch (const Error& error) {
    state_.announce(error);
}

void CampaignController::record_win() {
    const World& world = game_.world();
    if (!campaign_) refresh();
    change_progress(world.mission->campaign, [&](CampaignProgress& progress) { progress.record(world); });
    if (!state_.campaign.fault.empty()) return;
    // Only once the win is safe do the ways back into the mission go.
    saves_.finish();
    std::error_code stays;
    for (const SaveSlot slot : {SaveSlot::checkpoint, SaveSlot::left})
        fs::remove(slot_file(*world.mission, slot), stays);
}

} // namespace colony
