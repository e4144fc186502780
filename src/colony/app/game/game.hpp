#pragma once

#include "colony/app/game/campaign_controller.hpp"
#include "colony/app/game/event_reactions.hpp"
#include "colony/app/game/together_controller.hpp"
#include "colony/app/input/order_controller.hpp"
#include "colony/app/screens/land_preview.hpp"
#include "colony/app/screens/title_backdrop.hpp"
#include "colony/app/settings/settings_controller.hpp"
#include "colony/ui/screen.hpp"

namespace colony {

/// The game as the player drives it, with no window and no OpenGL. It decides which world is shown, and hands
/// each action to the controller whose job it is.
class Game {
public:
    /// `scale` is the display's content scale. The art must outlive the game.
    Game(Playthrough playthrough, const WorldArguments& arguments, const ViewArguments& view, const Art& art,
         Size viewport, float scale);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Switches on what only a person at the controls wants: the settings, pauses for news, the campaign's
    /// progress, the dawn autosave and a camera that glides. `usual_effects` hold until the player chooses
    /// others.
    void start_interactive(Effects usual_effects = Effects::on);

    /// Lets real time pass.
    void advance(double seconds, Timings* systems = nullptr);
    void resize(Size viewport) { state.camera.viewport = viewport; }
    /// Leaves alone the actions that concern the window.
    void act(Action action);
    void carry_out(const Requests& requests);

    /// In place of the one being played, which is saved first. With `keep_view`, the camera and the pause
    /// stay as they are. Returns false, having said why, if that save failed and the old game goes on.
    bool open(Playthrough playthrough, bool keep_view);
    /// For the games that are begun from now on.
    void use_content(std::shared_ptr<const Content> content);

    /// On the new-game screen, the land being previewed; before play, the colony behind the title.
    [[nodiscard]] Session& shown() {
        return preview_.session ? *preview_.session : backdrop_ ? backdrop_->session : *context_.session;
    }
    [[nodiscard]] const World& world() const { return context_.world(); }
    [[nodiscard]] Playthrough& playthrough() const { return context_.playthrough(); }
    [[nodiscard]] int worlds_opened() const { return worlds_opened_; }
    [[nodiscard]] const Scene& present();

    UiState state;

private:
    GameContext context_;

public:
    CameraController camera{context_};
    OrderController orders{context_, camera};
    SaveController saves{context_};
    SettingsController settings{context_};
    TogetherController together{context_};

private:
    [[nodiscard]] bool is_allowed_now(Action action) const;
    void go_back();
    void take_first_choice();
    void show_campaign();
    void start_mission(std::optional<Playthrough> mission, Menu menu);
    void retry_mission();
    void leave_title();
    void refresh_preview();
    /// Takes the session only if it returns true.
    bool open(std::unique_ptr<Session>& session);
    /// The same with nothing saved.
    void replace_session(std::unique_ptr<Session> session);
    void take_up_world();
    void take_up_shared(Playthrough arrived);
    /// The same game goes on, from a new snapshot or for another side.
    void swap_session(Playthrough playthrough);
    void watch_next_side();
    void load_from(const std::optional<std::filesystem::path>& file);

    EventReactions reactions_{context_, camera, saves};
    LandPreview preview_;
    CampaignController campaign_;
    std::unique_ptr<TitleBackdrop> backdrop_;
    int worlds_opened_ = 0;
};

} // namespace colony
