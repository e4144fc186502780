#pragma once

#include "colony/app/arguments.hpp"
#include "colony/app/session.hpp"
#include "colony/ui/screen.hpp"

namespace colony {

/// The game as the player drives it, with no window and no OpenGL. Positions are pixels of the framebuffer.
class Game {
public:
    /// `scale` is the display's content scale. The art must outlive the game.
    Game(Playthrough playthrough, const WorldArguments& arguments, const ViewArguments& view, const Art& art,
         Size viewport, float scale);

    /// Lets real time pass.
    void advance(double seconds, Timings* systems = nullptr);
    void resize(Size viewport);

    /// Leaves alone the actions that concern the window.
    void act(Action action);
    void carry_out(const Requests& requests);
    /// With no pixel, the pointer is not over the map.
    void point_at(std::optional<glm::vec2> pixel);
    void click(glm::vec2 pixel);
    void drag(glm::vec2 pixels);
    void zoom_at(glm::vec2 pixel, int steps);

    /// On the new-game screen, the land being previewed.
    [[nodiscard]] Session& shown() { return preview_ ? *preview_ : *session_; }
    [[nodiscard]] const World& world() const { return *session_->world; }
    [[nodiscard]] Playthrough& playthrough() { return session_->playthrough; }
    [[nodiscard]] const Scene& present();

    UiState state;

private:
    [[nodiscard]] glm::vec2 middle() const;
    void go_back();
    void toggle_look();
    void move_look(Direction direction);
    void look_at_next_creature();
    void select_settler(int by);
    void switch_projection();
    void refresh_preview();
    void begin_previewed_game();

    const Art& art_;
    WorldArguments arguments_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<Session> preview_;
    EntityId looked_at_;
};

} // namespace colony
