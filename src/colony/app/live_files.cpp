#include "colony/app/live_files.hpp"

#include "colony/app/assets.hpp"
#include "colony/files/save_file.hpp"
#include "colony/files/text_lines.hpp"

namespace colony {

LiveFiles::LiveFiles(Game& game, Art& art, const WorldArguments& world, Tileset tileset)
    : game_(game), art_(art), world_(world), tileset_(std::move(tileset)), tileset_watch_({tileset_.file}) {
    world_.record.clear();
    watch_world();
}

void LiveFiles::open(const std::filesystem::path& file) try {
    const std::string extension = file.extension().string();
    if (is_keyword(extension, ".png") || is_keyword(extension, ".bmp")) {
        open_tileset({file});
        game_.state.view.style = Style::glyphs;
    } else {
        WorldArguments world = world_;
        world.map.clear();
        world.load.clear();
        world.ticks = 0;
        (is_keyword(extension, save_extension) ? world.load : world.map) = file;
        open_world(std::move(world), false);
    }
    game_.state.announce("Opened " + file.filename().string());
} catch (const Error& error) {
    game_.state.announce(error);
}

void LiveFiles::poll() try {
    if (tileset_watch_.poll()) {
        open_tileset(tileset_);
        game_.state.announce("Reloaded " + tileset_.file.filename().string());
    }
    // A game that the player has loaded or begun since is not the map's to replace.
    if (world_number_ == game_.worlds_opened() && world_watch_.poll()) {
        open_world(world_, true);
        game_.state.announce("Reloaded " + world_.map.filename().string());
    }
} catch (const Error& error) {
    game_.state.announce(error);
}

void LiveFiles::open_tileset(Tileset tileset) {
    use_tileset(art_, tileset);
    tileset_ = std::move(tileset);
    tileset_watch_ = FileWatch({tileset_.file});
}

void LiveFiles::open_world(WorldArguments world, bool reloading) {
    game_.open(begin_playthrough(world), reloading);
    world_ = std::move(world);
    watch_world();
}

void LiveFiles::watch_world() {
    world_number_ = game_.worlds_opened();
    const std::vector<std::string>& files = game_.world().map_files;
    world_watch_ = FileWatch({files.begin(), files.end()});
}

} // namespace colony
