#pragma once

#include <filesystem>
#include <ostream>

#include "colony/files/campaign/campaign.hpp"
#include "colony/sim/world.hpp"
#include "gloam/inspect/frame_profile.hpp"

namespace colony {

// What the commands print. Scripts rely on every key and layout here: add, but never rename.

void print_summary(std::ostream& out, const World& world);
void print_missions(std::ostream& out, const Campaign& campaign);
void print_look(std::ostream& out, const World& world, Tile tile, bool reveal);
void print_profile(std::ostream& out, FrameProfile profile, bool as_json);

enum class GridName : std::uint8_t { terrain, walkable, height, light, band, known };
inline constexpr std::array<std::string_view, 6> grid_names{"terrain", "walkable", "height",
                                                            "light",   "band",     "known"};

void print_grid(std::ostream& out, const World& world, GridName name);
void print_view(std::ostream& out, const World& world, const View& view);
void print_path_length(std::ostream& out, World& world, Tile from, Tile to);

} // namespace colony
