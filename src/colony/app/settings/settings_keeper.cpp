#include "colony/app/settings/settings_keeper.hpp"

#include <fmt/core.h>

#include <ostream>

#include "colony/app/settings/settings_file.hpp"
#include "colony/files/user_folders.hpp"

namespace colony {
namespace {

constexpr float fault_notice_seconds = 15;

} // namespace

SettingsKeeper::SettingsKeeper(const ViewArguments& view, std::ostream& errors) : errors_(errors) {
    try {
        const std::filesystem::path file = config_folder() / "settings.toml";
        in_force_ = load_settings(file);
        file_ = file;
    } catch (const Error& error) {
        report(error, "The default settings are in use, and changes will not be saved.");
    }
    const Settings& given = view.start.settings;
    if (given.scale_percent) in_force_.scale_percent = given.scale_percent;
    if (given.effects) in_force_.effects = given.effects;
    if (view.resolution) in_force_.full_screen = false;
    baseline_ = in_force_;
}

void SettingsKeeper::start(UiState& state) const {
    state.settings = in_force_;
    state.settings_fault = fault_;
    if (!fault_.empty()) state.announce(fault_, fault_notice_seconds);
}

bool SettingsKeeper::follow(UiState& state) {
    if (state.settings == in_force_) return false;
    in_force_ = state.settings;
    if (file_.empty()) return true;
    try {
        write_changes(baseline_, in_force_);
        baseline_ = in_force_;
        fault_.clear();
    } catch (const Error& error) {
        report(error, "The change is not saved.");
        state.announce(fault_, fault_notice_seconds);
    }
    state.settings_fault = fault_;
    return true;
}

void SettingsKeeper::write_changes(const Settings& before, const Settings& after) {
    // It is read again because it may have been edited since, well or badly.
    Settings stored = load_settings(file_);
    const auto take_changed = [&](auto... members) {
        ((before.*members != after.*members ? void(stored.*members = after.*members) : void()), ...);
    };
    take_changed(&Settings::scale_percent, &Settings::full_screen, &Settings::vsync, &Settings::effects,
                 &Settings::reduced_motion, &Settings::high_contrast, &Settings::hints, &Settings::volume,
                 &Settings::effects_volume, &Settings::ambience_volume, &Settings::music_volume,
                 &Settings::keys);
    save_settings(file_, stored);
}

void SettingsKeeper::note_frame(UiState& state, double frame_ms) {
    // The first frames compile shaders and upload the map.
    constexpr int frames_ignored = 5;
    constexpr double trial_ms = 2500;
    constexpr double slowest_frame_ms = 1000.0 / 30;
    if (ms_measured_ >= trial_ms || ++frames_seen_ <= frames_ignored) return;
    ms_measured_ += frame_ms;
    if (ms_measured_ < trial_ms || state.settings.effects.has_value()) return;
    if (ms_measured_ / (frames_seen_ - frames_ignored) <= slowest_frame_ms) return;
    state.settings.effects = in_force_.effects = baseline_.effects = Effects::off;
    const std::string earlier = state.notice_seconds > 0 ? state.notice + "\n" : "";
    state.announce(
        earlier + fmt::format("Effects are off, because this {} is slow. Settings can turn them on.",
                              state.in_page ? "device" : "software driver"),
        10);
}

void SettingsKeeper::report(const Error& error, std::string_view outcome) {
    fault_ = std::string(error.what()) + ". " + std::string(outcome);
    errors_ << "gloam: " << fault_ << '\n';
}

} // namespace colony
