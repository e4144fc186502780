#include "colony/app/game.hpp"
#include "colony/app/key_names.hpp"

namespace colony {

void Game::host_a_player(Effects usual_effects) {
    usual_effects_ = usual_effects;
    has_player_ = true;
    heed_settings();
}

void Game::heed_settings() {
    Settings& settings = state.settings;
    if (was_teaching_ && !state.hint) settings.hints = false;
    const bool is_plain_game = !playthrough().on_autopilot() && !playthrough().replay() &&
                               world().raiders.camp && arguments_.load.empty();
    if (!settings.hints || !is_plain_game) {
        state.hint.reset();
    } else if (!state.hint) {
        state.hint = 0;
        state.hint_seconds = 0;
    }
    was_teaching_ = state.hint.has_value();

    if (settings == settings_heeded_) return;
    settings_heeded_ = settings;
    state.view.effects = settings.effects.value_or(usual_effects_);
    state.view.high_contrast = settings.high_contrast;
    state.eases = state.view.motion = !settings.reduced_motion;
    keymap_ = Keymap(settings.keys);
}

void Game::bind_key(int key) {
    if (!state.rebinding || key_name(key).empty()) return;
    const Action action = *std::exchange(state.rebinding, std::nullopt);
    if (key == key_named("Esc") && action != Action::back) return;
    const std::optional<Action> loser = keymap_.rebind(action, key);
    state.settings.keys = keymap_.choices();
    if (!loser) return;
    const std::string title(name_of(*loser).title);
    state.announce("\"" + title + "\" had that key, and " +
                       (keymap_.keys_of(*loser).empty() ? "now has none." : "now uses another."),
                   8);
}

} // namespace colony
