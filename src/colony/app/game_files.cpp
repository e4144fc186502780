#include "colony/app/framing.hpp"
#include "colony/app/game.hpp"
#include "colony/files/save_file.hpp"

namespace colony {

bool Game::open(std::unique_ptr<Session>& session) {
    if (!save_before_leaving()) return false;
    // The world behind the title screen was never the one to record.
    if (!playthrough().has_begun()) {
        if (const auto file = playthrough().drop_recording()) session->playthrough.record_to(*file);
    }
    session_ = std::move(session);
    ++worlds_opened_;
    leave_title();
    state.paused = false;
    state.inspected = looked_at_ = {};
    state.look_cursor = state.hovered = state.context_menu = std::nullopt;
    state.tool = {};
    state.shows(Panel::report) = false;
    take_up_world();
    rig_.send(false, [&](Camera& camera) {
        suit_projection(camera, world());
        centre_on(camera, world().board, world().home);
    });
    return true;
}

void Game::take_up_world() {
    events_heeded_ = world().story.events;
    state.view.selection.clear();
    if (const EntityId in_hand = world().control.settler) state.view.selection.push_back(in_hand);
}

bool Game::open(Playthrough playthrough, bool keep_view) {
    const Camera camera = state.camera;
    const bool paused = state.paused;
    auto session = std::make_unique<Session>(std::move(playthrough), art_);
    if (!open(session)) return false;
    if (!keep_view) return true;
    state.camera = camera;
    state.paused = paused;
    keep_near_map(state.camera, session_->presenter, world().board);
    return true;
}

bool Game::save_before_leaving() try {
    if (has_player_ && playthrough().has_unsaved_progress()) playthrough().save(SaveSlot::left);
    return true;
} catch (const Error& error) {
    if (state.notice_seconds > 0 && state.notice == failure_to_save_) return true;
    failure_to_save_ =
        std::string("This game is not saved: ") + error.what() + ". Do that again to leave it anyway.";
    state.announce(failure_to_save_, UiState::long_notice_seconds);
    return false;
}

void Game::close() {
    // A recording of a world that nobody played must not replace an older one.
    if (state.before_play) playthrough().drop_recording();
    std::string faults;
    const auto attempt = [&](auto&& write) {
        try {
            write();
        } catch (const Error& error) {
            faults += (faults.empty() ? "" : "; ") + std::string(error.what());
        }
    };
    if (playthrough().has_unsaved_progress()) attempt([&] { playthrough().save(SaveSlot::left); });
    attempt([&] { playthrough().finish(); });
    if (!faults.empty()) throw Error(faults);
}

void Game::save_in(SaveSlot slot) try {
    const std::filesystem::path file = playthrough().save(slot);
    if (slot == SaveSlot::quick) state.announce("Saved as " + file.filename().string());
} catch (const Error& error) {
    state.announce(error);
}

void Game::list_saves_for_menu() try {
    save_files_.clear();
    state.saves.clear();
    for (const SaveListing& listing : list_saves()) {
        save_files_.push_back(listing.file);
        state.saves.push_back({title_of_save(listing.file), listing.summary});
    }
} catch (const Error& error) {
    state.announce(error);
}

void Game::load_from(const std::filesystem::path& file) try {
    const std::string name = file.filename().string();
    auto session = std::make_unique<Session>(Playthrough::loading(file), art_);
    if (!open(session)) return;
    state.paused = true;
    state.announce("Loaded " + name + ", and paused.");
} catch (const Error& error) {
    state.announce(error);
}

void Game::load_save(std::size_t index) {
    index < save_files_.size() ? load_from(save_files_[index]) : state.announce("Nothing is saved yet.");
}

void Game::load_latest() {
    if (state.before_play) {
        list_saves_for_menu();
        return load_save(0);
    }
    const std::filesystem::path file = playthrough().latest_save();
    file.empty() ? state.announce("This game has no save yet. The menu loads the others.") : load_from(file);
}

void Game::refresh_preview() try {
    if (state.menu != Menu::new_game) return preview_.reset();
    if (preview_ && arguments_.recipe() == state.recipe) return;
    const WorldArguments chosen{
        .founding = {.seed = state.recipe.seed, .peaceful = arguments_.founding.peaceful},
        .terrain = state.recipe.terrain,
        .size = state.recipe.size,
        .content_file = arguments_.content_file,
        .content = arguments_.content};
    preview_ = std::make_unique<Session>(make_world(chosen), art_);
    arguments_ = chosen;
} catch (const Error& error) {
    // Changed content need not fit every land, so go back to the last choice that worked.
    state.announce(error);
    state.recipe = arguments_.recipe();
    if (!preview_) go_back();
}

} // namespace colony
