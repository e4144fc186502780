#pragma once

#include <array>
#include <bitset>
#include <string_view>

#include "gloam/core/entity_id.hpp"

namespace colony {

using namespace gloam;

/// In blank style every tile is plain white, so that only its light shows.
enum class Style : std::uint8_t { sprites, glyphs, blank };
inline constexpr std::array<std::string_view, 3> style_names{"sprites", "glyphs", "blank"};

enum class ConeMode : std::uint8_t { all, selected, off };
inline constexpr std::array<std::string_view, 3> cone_mode_names{"all", "selected", "off"};

enum class Overlay : std::uint8_t { light, fog, flow_food, flow_water };
inline constexpr std::array<std::string_view, 4> overlay_names{"light", "fog", "flow-food", "flow-water"};
using Overlays = std::bitset<overlay_names.size()>;

/// How the world is shown. None of it changes the world.
struct ViewOptions {
    Style style = Style::sprites;
    ConeMode cones = ConeMode::all;
    Overlays overlays;
    bool reveal = false;
    bool unlit = false;
    bool effects = true;
    /// Draw each tile however small it is, and never one for a block of them.
    bool every_tile = false;
    EntityId selected;

    friend bool operator==(const ViewOptions&, const ViewOptions&) = default;
};

} // namespace colony
