#pragma once

#include "colony/app/display/frontend.hpp"
#include "gloam/render/headless.hpp"
#include "gloam/render/target.hpp"

namespace colony {

/// The game drawn just as the window draws it, with no display.
class Offscreen {
public:
    Offscreen(Playthrough playthrough, const WorldArguments& arguments, const ViewArguments& view);

    /// Throws the Error that the constructor would for a tileset or a size that cannot be used.
    static void check(const World& world, const ViewArguments& view);

    [[nodiscard]] Image picture();
    /// Plays at 60 frames a second of game time, as fast as it can, once the first frames are out of the way.
    [[nodiscard]] FrameProfile profile(int frames, FrameTrace* trace = nullptr);
    /// Draws one such frame to the end.
    void frame();

    [[nodiscard]] Game& game() { return game_; }
    [[nodiscard]] const HeadlessContext& context() const { return context_; }

private:
    Art art_;
    ViewArguments view_;
    HeadlessContext context_;
    RenderTarget target_;

    Frontend frontend_;
    Game game_;
};

} // namespace colony
