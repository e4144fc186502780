// A tileset whose tiles are the game's kinds. Only the editor shows its pictures.

#include "painters.hpp"

#include <fmt/core.h>

#include <fstream>

namespace gloam::art {
namespace {

struct Piece {
    const char* kind;
    const char* sprite = kind;
    bool is_last_frame = false; ///< A machine's last shows it running.
};

/// Maps hold these by their place, so new ones go at the end.
constexpr Piece pieces[] = {{"grass"},
                            {"dirt"},
                            {"sand"},
                            {"scree"},
                            {"water"},
                            {"ground", "flagstones"},
                            {"fort_floor", "planks"},
                            {"bridge"},
                            {"tall_grass"},
                            {"flowers"},
                            {"pebbles"},
                            {"sapling"},
                            {"stump"},
                            {"rubble"},
                            {"cliff"},
                            {"wall"},
                            {"fort_palisade", "palisade"},
                            {"door"},
                            {"fort_door", "door", true},
                            {"tree"},
                            {"pine"},
                            {"dead_tree"},
                            {"rock"},
                            {"berry_bush"},
                            {"wreck"},
                            {"engine_wreck"},
                            {"fort_fire", "brazier", true},
                            {"brazier", "brazier"},
                            {"fort_tower", "tower", true},
                            {"fort_bell", "bell"},
                            {"fort_gatepost", "banner"},
                            {"fort_hay", "haystack"},
                            {"fort_crates", "crates"},
                            {"fort_tent", "tent"},
                            {"fort_bunk", "bedroll"},
                            {"fort_prize", "altar"},
                            {"pod", "pod", true},
                            {"battery", "battery", true},
                            {"solar_panel"},
                            {"lamp", "lamp", true},
                            {"searchlight", "searchlight", true},
                            {"bed"},
                            {"purifier"},
                            {"replicator"}};

} // namespace

void write_pieces(const Atlas& atlas, const std::filesystem::path& folder) {
    constexpr int columns = 8;
    constexpr int width = 2 * tile;
    constexpr int height = 3 * tile;
    constexpr int count = int(std::size(pieces));
    Canvas sheet(columns * width, (count + columns - 1) / columns * height);
    std::string tiles;
    for (int id = 0; id < count; ++id) {
        const Piece& piece = pieces[id];
        const std::vector<Canvas>& frames = atlas.frames_of(piece.sprite);
        Canvas cell(width, height);
        cell.stand(piece.is_last_frame ? frames.back() : frames.front(), 0);
        sheet.stamp(cell, id % columns * width, id / columns * height);
        tiles +=
            fmt::format(R"( <tile id="{}"><properties><property name="kind" value="{}"/></properties></tile>)"
                        "\n",
                        id, piece.kind);
    }
    std::filesystem::create_directories(folder);
    atlas.write_png(sheet, folder / "pieces.png");
    std::ofstream file(folder / "pieces.tsx", std::ios::binary);
    file << fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pieces" tilewidth="{}" tileheight="{}" tilecount="{}" columns="{}">
 <tileoffset x="{}" y="0"/>
 <image source="pieces.png" width="{}" height="{}"/>
{}</tileset>
)",
                        width, height, sheet.height() / height * columns, columns, (tile - width) / 2,
                        sheet.width(), sheet.height(), tiles);
    if (!file.flush()) fail((folder / "pieces.tsx").string(), "cannot be written");
}

} // namespace gloam::art
