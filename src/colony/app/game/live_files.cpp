#include "colony/app/game/live_files.hpp"

#include <fmt/core.h>

#include "colony/app/display/assets.hpp"
#include "colony/files/saves/save_file.hpp"
#include "colony/files/text_lines.hpp"

namespace colony {

LiveFiles::LiveFiles(Game& game, Art& art, const WorldArguments& world, Tileset tileset)
    : game_(game), art_(art), world_(world), tileset_(std::move(tileset)), tileset_watch_({tileset_.file}) {
    world_.record.clear();
    watch_world();
    watch_content();
    if (!game_.world().origin.notes.empty()) announce_map("Opened", world_.map);
}

void LiveFiles::open(const std::filesystem::path& file) try {
    const std::string extension = file.extension().string();
    if (is_keyword(extension, ".png") || is_keyword(extension, ".bmp")) {
        open_tileset({file});
        game_.state.view.style = Style::glyphs;
        return game_.state.announce("Opened " + file.filename().string());
    }
    WorldArguments world = world_;
    world.map.clear();
    world.walls.reset();
    world.load.clear();
    world.mission.reset();
    world.solution = false;
    world.ticks = 0;
    (is_keyword(extension, save_extension) ? world.load : world.map) = file;
    if (open_world(std::move(world), false)) announce_map("Opened", file);
} catch (const Error& error) {
    game_.state.announce(error);
}

void LiveFiles::poll() try {
    if (tileset_watch_.poll()) {
        open_tileset(tileset_);
        game_.state.announce("Reloaded " + tileset_.file.filename().string());
    }
    // A game that the player has loaded or begun since is not the map's to replace.
    if (content_watch_.poll()) reload_content();
    if (world_number_ == game_.worlds_opened() && world_watch_.poll() && open_world(world_, true))
        announce_map("Reloaded", world_.map);
} catch (const Error& error) {
    game_.state.announce(error);
}

void LiveFiles::open_tileset(Tileset tileset) {
    use_tileset(art_, tileset);
    tileset_ = std::move(tileset);
    tileset_watch_ = FileWatch({tileset_.file});
}

bool LiveFiles::open_world(WorldArguments world, bool reloading) {
    Playthrough next = begin_playthrough(world);
    // A map that is only being edited stays one game, or every edit would leave a save for ever.
    const bool same_game = reloading && !game_.playthrough().has_taken_orders();
    if (!game_.saves.save_before_leaving()) return false;
    if (same_game) next.world().origin.game = game_.world().origin.game;
    if (!game_.open(std::move(next), reloading)) return false;
    world_ = std::move(world);
    watch_world();
    return true;
}

void LiveFiles::reload_content() {
    WorldArguments changed = world_;
    changed.content = load_content(world_.content_file, art_.sprites);
    const std::string name = world_.content_file.filename().string();
    const Playthrough& playing = game_.playthrough();
    const bool uses_it = (playing.world().content == world_.content || playing.world().content == applied_) &&
                         !playing.replay() && !game_.state.before_play;
    // Founding a world is the test of whether the content cuts a colony off.
    const bool starts_again =
        uses_it && world_number_ == game_.worlds_opened() && !playing.has_taken_orders();
    if (!starts_again && world_.map.empty())
        (void)make_world(
            {.terrain = world_.terrain, .content_file = changed.content_file, .content = changed.content});
    if (starts_again && !open_world(changed, true)) return;
    if (uses_it) applied_ = game_.world().content;

    world_.content = changed.content;
    watch_content();
    game_.use_content(changed.content);
    if (starts_again) return game_.state.announce("Reloaded " + name);
    if (!uses_it) return game_.state.announce("Reloaded " + name + ", for new games.");
    try {
        if (!game_.open(playing.under(changed.content), true)) return;
        applied_ = changed.content;
        game_.state.announce("Reloaded " + name);
    } catch (const Error& error) {
        game_.state.announce(
            fmt::format("{} is for new games, since it does not fit this one: {}", name, error.what()),
            UiState::long_notice_seconds);
    }
}

void LiveFiles::watch_content() {
    if (world_.content_file.empty()) return;
    std::vector<std::filesystem::path> files{world_.content_file};
    for (const auto& [name, bytes] : world_.content->files)
        files.push_back(world_.content_file.parent_path() / name);
    content_watch_ = FileWatch(std::move(files));
}

void LiveFiles::announce_map(std::string_view done, const std::filesystem::path& file) {
    constexpr std::size_t most_shown = 3;
    constexpr float seconds_each = 4;
    const std::vector<std::string>& notes = game_.world().origin.notes;
    const std::size_t shown = std::min(most_shown, notes.size());
    std::string text = fmt::format("{} {}", done, file.filename().string());
    for (const std::string& note : std::span(notes).first(shown)) text += "\n• " + note;
    if (shown < notes.size()) text += fmt::format("\n• and {} more", notes.size() - shown);
    game_.state.announce(std::move(text), seconds_each * float(1 + shown));
}

void LiveFiles::watch_world() {
    world_number_ = game_.worlds_opened();
    const std::vector<std::string>& files = game_.world().origin.files;
    world_watch_ = FileWatch({files.begin(), files.end()});
}

} // namespace colony
