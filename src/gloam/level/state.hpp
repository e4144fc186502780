#pragma once

#include "gloam/field/path_finder.hpp"
#include "gloam/level/picture/picture.hpp"

namespace gloam {

struct Level::State {
    State(Size size, LevelOptions options);

    /// Makes it if need be, and brings it up to date.
    SideMemory& memory_of(LevelSide side);
    [[nodiscard]] Shown shown_to(const LevelView& view);
    /// Checks its art first.
    [[nodiscard]] KindIndex index_of(const LevelKind& kind);
    void set(Tile tile, TileState state);
    void set_door(Tile tile, float open);

    Place place;
    std::map<LevelSide, SideMemory> memories;
    std::map<std::optional<LevelSide>, LevelPicture> pictures;
    std::shared_ptr<const Mural> mural;
    std::vector<LevelMarker> markers;
    std::vector<std::string> notes;
    Emotes emotes;
    std::vector<LevelNoise> noises;
    struct Swing {
        Tile door;
        float per_second;
    };
    std::vector<Swing> swings;
    std::optional<LevelSide> latest_side; ///< Of the latest scene.
    double seconds = 0;
    PathFinder path_finder;
};

/// The usual kinds by their characters, with those of the options in their place.
[[nodiscard]] std::map<char32_t, LevelKind> legend_of(const LevelOptions& options);

} // namespace gloam
