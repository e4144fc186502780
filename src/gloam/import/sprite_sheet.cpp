#include "gloam/import/sprite_sheet.hpp"

#include <fmt/core.h>

#include "gloam/core/error.hpp"
#include "gloam/import/toml.hpp"

namespace gloam {
namespace {

constexpr std::string_view sheet_origin = "the sprite index";

[[noreturn]] void refuse(const toml::source_region& where, std::string_view reason) {
    throw Error(fmt::format("{}:{}: {}", sheet_origin, where.begin.line, reason));
}

SpriteSet read_set(const toml::node& node, Size cells) {
    const toml::node_view entry{node};
    SpriteSet set{{entry["span"][0].value_or(0), entry["span"][1].value_or(0)}};
    if (set.span.empty() || set.span.width > 255 || set.span.height > 255)
        refuse(node.source(), "span must be two numbers from 1 to 255");
    const toml::array* frames = entry["cells"].as_array();
    if (!frames || frames->empty()) refuse(node.source(), "cells must list at least one cell");
    for (const toml::node& frame : *frames) {
        const int cell = frame.value_or(-1);
        if (cell < 0 || cell >= int(SpriteId::none) ||
            !cells.contains(cells.tile_at(cell) + Tile{set.span.width - 1, set.span.height - 1}))
            refuse(frame.source(), "a frame lies outside the atlas");
        set.frames.push_back(SpriteId(cell));
    }
    return set;
}

} // namespace

SpriteSheet read_sprite_sheet(Atlas atlas, std::string_view index) {
    if (atlas.cell.empty() || atlas.columns() == 0) throw Error("the sprite atlas has no cells");
    const Size cells{atlas.columns(), atlas.image.size().height / atlas.cell.height};
    SpriteSheet sheet{Atlas::frozen(std::move(atlas))};
    for (const auto& [name, node] : parse_toml(index, sheet_origin))
        sheet.sets.emplace(name.str(), read_set(node, cells));
    return sheet;
}

} // namespace gloam
