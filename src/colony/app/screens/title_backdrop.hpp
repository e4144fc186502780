#pragma once

#include "colony/app/cli/arguments.hpp"
#include "colony/app/game/game_context.hpp"

namespace colony {

/// The colony at sunset that lives behind the title screen.
class TitleBackdrop {
public:
    TitleBackdrop(const GameContext& game, const WorldArguments& arguments);

    void advance(double seconds, Timings* systems);
    [[nodiscard]] const Scene& present();

    Session session;

private:
    const GameContext& game_;
    const UiState& state_;
    float seconds_ = 0;
};

} // namespace colony
