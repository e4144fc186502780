#pragma once

#include "colony/app/cli/arguments.hpp"
#include "colony/app/game/save_controller.hpp"
#include "colony/files/campaign/progress.hpp"

namespace colony {

/// Keeps the campaign and the player's progress in it, and the point that a mission is tried again from.
/// It tells the player of any failure.
class CampaignController {
public:
    CampaignController(GameContext& game, SaveController& saves, const WorldArguments& arguments)
        : game_(game),
          saves_(saves),
          state_(game.state),
          folder_(arguments.campaign_folder),
          campaign_(arguments.campaign) {}

    /// Brings the campaign's screens up to date, and chooses the next mission.
    void refresh();
    [[nodiscard]] bool is_untouched() const {
        return progress_.wins.empty() && !state_.campaign.missions[0].has_checkpoint;
    }
    /// Whether the mission being played is the campaign's last.
    [[nodiscard]] bool is_at_last_mission() const;
    void toggle_upgrade(std::size_t index);

    // Each of these gives nothing if it fails.
    [[nodiscard]] std::optional<Playthrough> begin_chosen();
    [[nodiscard]] std::optional<Playthrough> begin_again();
    [[nodiscard]] std::optional<Playthrough> from_retry_point() const;
    /// Of the chosen mission.
    [[nodiscard]] std::optional<std::filesystem::path> checkpoint_file() const;

    /// Call it when a world has been opened or saved.
    void mark_retry_point();
    /// Call it in each frame. It saves each checkpoint, and a win.
    void follow();

private:
    [[nodiscard]] std::optional<Playthrough> begin(std::string mission, Difficulty difficulty);
    void describe();
    /// Rereads the file first, since another window may have written to it.
    void change_progress(std::string_view campaign, const std::function<void(CampaignProgress&)>& change);
    void record_win();

    GameContext& game_;
    SaveController& saves_;
    UiState& state_;
    std::filesystem::path folder_;
    std::shared_ptr<const Campaign> campaign_; // It is read when it is first wanted.
    CampaignProgress progress_;
    bool has_unsaved_progress_ = false;
    std::optional<Capture> retry_point_;
    std::optional<Tick> checkpoint_;
    bool has_ended_ = false;
};

} // namespace colony
