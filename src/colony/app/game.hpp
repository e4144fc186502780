#pragma once

#include "colony/app/arguments.hpp"
#include "colony/app/camera_rig.hpp"
#include "colony/app/keymap.hpp"
#include "colony/app/session.hpp"
#include "colony/ui/screen.hpp"

namespace colony {

/// The game as the player drives it, with no window and no OpenGL. Positions are pixels of the framebuffer.
class Game {
public:
    /// `scale` is the display's content scale. The art must outlive the game.
    Game(Playthrough playthrough, const WorldArguments& arguments, const ViewArguments& view, const Art& art,
         Size viewport, float scale);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Switches on what only a person at the controls wants: the settings, hints, pauses for news, the dawn
    /// autosave and a camera that glides. `usual_effects` hold until the player chooses others.
    void host_a_player(Effects usual_effects = Effects::on);

    /// Lets real time pass.
    void advance(double seconds, Timings* systems = nullptr);
    void resize(Size viewport);

    /// Leaves alone the actions that concern the window.
    void act(Action action);
    void carry_out(const Requests& requests);

    // game_camera.cpp
    /// With no pixel, the pointer is not over the map.
    void point_at(std::optional<glm::vec2> pixel);
    /// Moves the picture, keeping under a pointer that ends at `to` the ground that it holds.
    void drag(glm::vec2 pixels, std::optional<glm::vec2> to = {});
    /// Adds to the yaw and the pitch. Only the 3D view turns.
    void orbit(glm::vec2 degrees);
    void zoom_at(glm::vec2 pixel, int steps);

    // game_orders.cpp
    void click(glm::vec2 pixel, bool adds = false);
    /// A drag with the left button: it draws a box or, with a wall in hand, a row of sites.
    void sweep(glm::vec2 from, glm::vec2 to);
    void end_sweep(glm::vec2 from, glm::vec2 to, bool adds);
    void right_click(glm::vec2 pixel, bool sneak, bool wants_menu);
    /// The way on screen that the keys held point, for the settler under direct control.
    void steer(std::optional<Direction> on_screen);

    // game_files.cpp
    /// In place of the one being played, which is saved first. With `keep_view`, the camera and the pause
    /// stay as they are. Returns false, having said why, if that save failed and the old game goes on.
    bool open(Playthrough playthrough, bool keep_view);
    /// Saves what the player would otherwise lose. If that fails it says so and returns false, unless it has
    /// only just said so: the player then means to go on regardless.
    [[nodiscard]] bool save_before_leaving();
    /// Saves that and writes the recording, as the program ends. Throws Error if either fails.
    void close();

    // game_settings.cpp
    /// Gives a key, by GLFW's code, to the action that is waiting for one.
    void bind_key(int key);
    [[nodiscard]] const Keymap& keymap() const { return keymap_; }

    /// On the new-game screen, the land being previewed; before play, the colony behind the title.
    [[nodiscard]] Session& shown() { return preview_ ? *preview_ : backdrop_ ? *backdrop_ : *session_; }
    [[nodiscard]] const World& world() const { return *session_->world; }
    [[nodiscard]] Playthrough& playthrough() { return session_->playthrough; }
    [[nodiscard]] int worlds_opened() const { return worlds_opened_; }
    [[nodiscard]] const Scene& present();

    UiState state;

private:
    bool execute(const Command& command);
    void go_back();
    void heed_news();

    // game_camera.cpp
    [[nodiscard]] glm::vec2 middle() const;
    [[nodiscard]] Direction on_ground(Direction on_screen) const;
    void frame_start(const ViewArguments& view, float scale);
    void jump_to(Tile tile);
    void bring_into_view(Tile tile);
    void follow_controlled();
    void switch_projection();
    void toggle_look();
    void move_look(Direction on_screen);
    void look_at_next_creature();

    // game_orders.cpp
    /// The creature whose sprite is under a pixel or, with none, the tile there.
    [[nodiscard]] std::pair<EntityId, std::optional<Tile>> pointed_at(glm::vec2 pixel) const;
    void use_tool(Tile tile);
    void select_settler(int by);
    void give_order(Action action);
    void toggle_control();

    // game_files.cpp
    /// Takes the session only if it returns true.
    bool open(std::unique_ptr<Session>& session);
    void take_up_world();
    void save_in(SaveSlot slot);
    void load_from(const std::filesystem::path& file);
    void load_latest();
    void list_saves_for_menu();
    void load_save(std::size_t index);
    void refresh_preview();

    // game_title.cpp
    void show_title();
    void leave_title();
    void advance_backdrop(double seconds, Timings* systems);
    [[nodiscard]] bool is_allowed_now(Action action) const;
    [[nodiscard]] const Scene& present_backdrop();

    // game_settings.cpp
    void heed_settings();

    const Art& art_;
    WorldArguments arguments_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<Session> preview_;
    std::unique_ptr<Session> backdrop_;
    std::optional<Settings> settings_heeded_;
    Keymap keymap_;
    CameraRig rig_{state.camera};
    EntityId looked_at_;
    std::vector<std::filesystem::path> save_files_;
    std::uint64_t events_heeded_ = 0;
    int worlds_opened_ = 0;
    Effects usual_effects_ = Effects::on;
    float backdrop_seconds_ = 0;
    bool has_player_ = false;
    bool was_teaching_ = false;
    std::string failure_to_save_; ///< The notice of it. While that shows, the player may leave unsaved.
};

/// The one so many places on from `id`, wrapping round; the first or last if `id` is not among them.
[[nodiscard]] EntityId next_among(std::span<const EntityId> ids, EntityId id, int by);

} // namespace colony
