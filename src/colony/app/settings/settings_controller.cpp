#include "colony/app/settings/settings_controller.hpp"

#include "colony/app/input/key_names.hpp"

namespace colony {

void SettingsController::apply() {
    const Settings& settings = state_.settings;
    if (settings == applied_) return;
    applied_ = settings;
    state_.view.effects = settings.effects.value_or(usual_effects);
    state_.view.high_contrast = settings.high_contrast;
    state_.eases = state_.view.motion = !settings.reduced_motion;
    keymap_ = Keymap(settings.keys);
}

void SettingsController::bind_key(int key) {
    if (!state_.rebinding || key_name(key).empty()) return;
    const Action action = *std::exchange(state_.rebinding, std::nullopt);
    if (key == key_named("Esc") && action != Action::back) return;
    const std::optional<Action> loser = keymap_.rebind(action, key);
    state_.settings.keys = keymap_.choices();
    if (!loser) return;
    const std::string title(name_of(*loser).title);
    state_.announce("\"" + title + "\" had that key, and " +
                        (keymap_.keys_of(*loser).empty() ? "now has none." : "now uses another."),
                    8);
}

} // namespace colony
