#pragma once

#include "colony/app/game/file_watch.hpp"
#include "colony/app/game/game.hpp"

namespace colony {

/// Opens the files that are dropped on the window, and reloads the map, the content and the tileset when they
/// change. One that cannot be used is reported on screen, and the game goes on as it was.
class LiveFiles {
public:
    /// `art` is the game's. Both must outlive this.
    LiveFiles(Game& game, Art& art, const WorldArguments& world, Tileset tileset);

    /// A sheet, a save or a map, by its extension.
    void open(const std::filesystem::path& file);
    /// Call it a few times a second.
    void poll();

private:
    void open_tileset(Tileset tileset);
    /// Returns false if the game being played could not be saved, and so goes on.
    bool open_world(WorldArguments world, bool reloading);
    void announce_map(std::string_view done, const std::filesystem::path& file);
    void watch_world();
    /// A game in which no order has been given starts again, and any other goes on under the new content.
    void reload_content();
    void watch_content();

    Game& game_;
    Art& art_;
    WorldArguments world_;
    Tileset tileset_;
    FileWatch world_watch_;
    FileWatch tileset_watch_;
    FileWatch content_watch_;
    std::shared_ptr<const Content> applied_; ///< The last version of the content file that fitted the game.
    int world_number_ = 0; ///< Among the worlds that the game has opened, the one that is watched.
};

} // namespace colony
