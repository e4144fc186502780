#pragma once

#include <filesystem>

#include "colony/app/game/playthrough.hpp"
#include "colony/files/campaign/campaign.hpp"
#include "colony/files/content/content_file.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "colony/ui/ui_state.hpp"
#include "gloam/import/tiled/walls/choice.hpp"
#include "gloam/import/tilesheet.hpp"

namespace colony {

/// The options that say which world to make.
struct WorldArguments {
    Founding founding;
    Terrain terrain = Terrain::river;
    std::optional<Size> size; ///< By default, one with room for the settlers.
    std::filesystem::path map;
    tiled::WallChoice walls;
    std::filesystem::path content_file;
    std::shared_ptr<const Content> content = standard_content(); ///< Read once, from `content_file` if given.
    std::filesystem::path load;                                  ///< In place of all the above.
    std::filesystem::path campaign_folder;
    std::shared_ptr<const Campaign> campaign; ///< Read once, if any option needs it.
    std::optional<std::size_t> mission;       ///< One of its chapters, in place of the land and the colony.
    bool solution = false;
    bool runs_to_end = false;   ///< Of the solution, in place of `ticks`.
    std::optional<SideId> side; ///< The player's.
    bool autopilot = false;
    Tactics tactics = Tactics::quiet;
    std::filesystem::path record;
    std::int64_t ticks = 0;

    [[nodiscard]] TerrainRecipe recipe() const;
};

/// Gives each of so many players a colony or, unless the number of settlers is settled, a settler.
void make_room_for(net::Mode mode, int players, WorldArguments& world);

/// Is shown a world before its ticks are run, so that what is wrong can be refused without the wait.
using WorldCheck = std::function<void(const World&)>;

/// With its `ticks` already run, and recorded if it is to be. If a signal asks it to stop, it writes the
/// recording and throws Stopped.
[[nodiscard]] Playthrough begin_playthrough(const WorldArguments& arguments, const WorldCheck& check = {});
/// The world of that alone.
[[nodiscard]] std::unique_ptr<World> make_world(const WorldArguments& arguments,
                                                const WorldCheck& check = {});

/// Throws Error, naming `what`, for a tile that is not on the world's map.
void require_on_map(const World& world, Tile tile, std::string_view what);

/// A font sheet of the player's own.
struct Tileset {
    std::filesystem::path file; ///< Empty for the built-in font.
    SheetOptions options;
};

/// The options that say how to show it.
struct ViewArguments {
    static constexpr Size default_resolution{1600, 900};
    static constexpr float smallest_zoom = 1.F / 8;
    static constexpr float largest_zoom = 256;

    static constexpr float usual_yaw = 20;
    static constexpr float usual_pitch = 42;
    static constexpr float mission_pitch = 50;

    UiState start{.camera = {.yaw_degrees = usual_yaw, .pitch_degrees = usual_pitch}};
    Tileset tileset;
    bool projection_chosen = false; ///< Otherwise a map's own art chooses.
    std::optional<Size> resolution;
    std::optional<float> zoom;
    std::optional<Tile> centre;
    float scale = 0; ///< Of the interface; 0 leaves it to the display.
    bool whole_map = false;
    float orbit_degrees = 0; ///< In each second that is profiled.
};

} // namespace colony
