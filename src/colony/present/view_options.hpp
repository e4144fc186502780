#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <string_view>
#include <vector>

#include "gloam/core/entity_id.hpp"
#include "gloam/scene/lights.hpp"

namespace colony {

using namespace gloam;

/// In blank style every tile is plain white, so that only its light shows.
enum class Style : std::uint8_t { sprites, glyphs, blank };
inline constexpr std::array<std::string_view, 3> style_names{"sprites", "glyphs", "blank"};

enum class ConeMode : std::uint8_t { all, selected, off };
inline constexpr std::array<std::string_view, 3> cone_mode_names{"all", "selected", "off"};

inline constexpr std::array<std::string_view, 3> effects_names{"off", "on", "high"};

enum class Overlay : std::uint8_t {
    light,
    bands,
    exposure,
    fog,
    flow_food,
    flow_water,
    paths,
    power,
    noise,
    height,
    chunks,
    overdraw
};
inline constexpr std::array<std::string_view, 12> overlay_names{
    "light", "bands", "exposure", "fog",    "flow-food", "flow-water",
    "paths", "power", "noise",    "height", "chunks",    "overdraw"};
using Overlays = std::bitset<overlay_names.size()>;

/// How the world is shown. None of it changes the world.
struct ViewOptions {
    Style style = Style::sprites;
    ConeMode cones = ConeMode::all;
    Overlays overlays;
    bool reveal = false;
    bool unlit = false;
    Effects effects = Effects::on;
    bool motion = true; ///< Ripples, smoke, fireflies and the like.
    bool high_contrast = false;
    /// Draw each tile however small it is, and never one for a block of them.
    bool every_tile = false;
    std::vector<EntityId> selection;
    std::optional<Tile> pointed_at;    ///< Whoever stands here shows their whole cone.
    std::optional<Tile> kept_in_sight; ///< Whatever hides it thins out.

    [[nodiscard]] bool is_selected(EntityId id) const {
        return std::ranges::find(selection, id) != selection.end();
    }
    [[nodiscard]] bool shows(Overlay overlay) const { return overlays[std::size_t(overlay)]; }
};

} // namespace colony
