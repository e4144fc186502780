#include "colony/app/framing.hpp"
#include "colony/app/game.hpp"
#include "colony/files/save_file.hpp"

namespace colony {

void Game::open(std::unique_ptr<Session> session) {
    session_ = std::move(session);
    ++worlds_opened_;
    events_heeded_ = world().story.events;
    leave_title();
    state.paused = false;
    state.view.selection.clear();
    state.inspected = looked_at_ = {};
    state.look_cursor = state.hovered = state.context_menu = std::nullopt;
    state.tool = {};
    state.shows(Panel::report) = false;
    rig_.send(false, [&](Camera& camera) {
        suit_projection(camera, world());
        centre_on(camera, world().board, world().home);
    });
}

void Game::open(Playthrough playthrough, bool keep_view) {
    const Camera camera = state.camera;
    const bool paused = state.paused;
    open(std::make_unique<Session>(std::move(playthrough), art_));
    if (!keep_view) return;
    state.camera = camera;
    state.paused = paused;
    keep_near_map(state.camera, session_->presenter, world().board);
}

void Game::save_as(std::string_view name, bool quietly) try {
    // One of each for every land, so that a new game never costs the player an old one.
    const std::string file = std::string(name) + "-" + std::to_string(world().seed) + save_extension;
    save_world(saves_folder() / file, world());
    if (!quietly) state.announce("Saved as " + file);
} catch (const Error& error) {
    state.announce(error);
}

void Game::list_saves_for_menu() try {
    save_files_.clear();
    state.saves.clear();
    for (const SaveListing& listing : list_saves()) {
        save_files_.push_back(listing.file);
        state.saves.push_back({listing.file.stem().string(), listing.summary});
    }
} catch (const Error& error) {
    state.announce(error);
}

void Game::load_save(std::size_t index) try {
    if (index >= save_files_.size()) return state.announce("Nothing is saved yet.");
    open(std::make_unique<Session>(load_world(save_files_[index]), art_));
    state.paused = true;
    state.announce("Loaded " + save_files_[index].filename().string() + ", and paused.");
} catch (const Error& error) {
    state.announce(error);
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
