#include "colony/app/game/save_controller.hpp"

#include "colony/files/saves/save_file.hpp"

namespace colony {

void SaveController::save_in(SaveSlot slot) try {
    finish();
    game_.playthrough().begin_save(slot);
    if (slot == SaveSlot::left) finish();
} catch (const Error& error) {
    state_.announce(error);
}

void SaveController::follow() {
    if (!game_.playthrough().is_saving()) finish();
}

void SaveController::finish() try {
    const std::optional<Playthrough::Saved> saved = game_.playthrough().finish_save();
    if (saved && saved->slot == SaveSlot::quick)
        state_.announce("Saved. " + title_of_save(saved->file) + ".");
} catch (const Error& error) {
    state_.announce(error);
}

bool SaveController::save_before_leaving() try {
    finish();
    if (game_.has_player && game_.playthrough().has_unsaved_progress())
        game_.playthrough().save(SaveSlot::left);
    return true;
} catch (const Error& error) {
    if (state_.notice_seconds > 0 && state_.notice == failure_to_save_) return true;
    failure_to_save_ =
        std::string("This game is not saved: ") + error.what() + ". Do that again to leave it anyway.";
    state_.announce(failure_to_save_, UiState::long_notice_seconds);
    return false;
}

void SaveController::close() {
    finish();
    // A recording of a world that nobody played must not replace an older one.
    if (state_.before_play) game_.playthrough().drop_recording();
    std::string faults;
    const auto attempt = [&](auto&& write) {
        try {
            write();
        } catch (const Error& error) {
            faults += (faults.empty() ? "" : "; ") + std::string(error.what());
        }
    };
    if (game_.playthrough().has_unsaved_progress())
        attempt([&] { game_.playthrough().save(SaveSlot::left); });
    attempt([&] { game_.playthrough().finish(); });
    if (!faults.empty()) throw Error(faults);
}

void SaveController::list_saves_for_menu() try {
    finish();
    save_files_.clear();
    state_.saves.clear();
    for (const SaveListing& listing : list_saves()) {
        save_files_.push_back(listing.file);
        state_.saves.push_back({title_of_save(listing.file), listing.summary});
    }
} catch (const Error& error) {
    state_.announce(error);
}

std::optional<std::filesystem::path> SaveController::listed_save(std::size_t index) const {
    if (index < save_files_.size()) return save_files_[index];
    state_.announce("Nothing is saved yet.");
    return std::nullopt;
}

std::optional<std::filesystem::path> SaveController::latest_save() {
    finish();
    if (state_.before_play) {
        list_saves_for_menu();
        return listed_save(0);
    }
    if (!game_.playthrough().latest_save().empty()) return game_.playthrough().latest_save();
    state_.announce("This game has no save yet. The menu loads the others.");
    return std::nullopt;
}

} // namespace colony
