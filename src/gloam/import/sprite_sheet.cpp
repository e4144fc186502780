#include "gloam/import/sprite_sheet.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include "gloam/core/error.hpp"

namespace gloam {
namespace {

[[noreturn]] void refuse(std::size_t line, std::string_view reason) {
    throw Error(fmt::format("the sprite index, line {}: {}", line, reason));
}

[[noreturn]] void refuse(const toml::source_region& where, std::string_view reason) {
    refuse(where.begin.line, reason);
}

/// toml++ nests a table for each dot of a key, until the stack overflows.
void refuse_deep_keys(std::string_view index) {
    constexpr int most_dots = 100;
    std::size_t line = 1;
    int dots = 0;
    for (const char byte : index) {
        if (byte == '\n') {
            ++line;
            dots = 0;
        } else if (byte == '.' && ++dots > most_dots) {
            refuse(line, fmt::format("a line is limited to {} dots", most_dots));
        }
    }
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

SpriteSheet read_sprite_sheet(Atlas atlas, std::string_view index) try {
    if (atlas.cell.empty() || atlas.columns() == 0) throw Error("the sprite atlas has no cells");
    refuse_deep_keys(index);
    const Size cells{atlas.columns(), atlas.image.size().height / atlas.cell.height};
    SpriteSheet sheet{std::make_shared<const Atlas>(std::move(atlas))};
    for (const auto& [name, node] : toml::parse(index)) sheet.sets.emplace(name.str(), read_set(node, cells));
    return sheet;
} catch (const toml::parse_error& error) {
    refuse(error.source(), error.description());
}

} // namespace gloam
