#include "gloam/import/sprite_sheet.hpp"

#include <toml++/toml.h>

namespace gloam {

SpriteSheet read_sprite_sheet(Atlas atlas, std::string_view index) {
    SpriteSheet sheet{std::make_shared<const Atlas>(std::move(atlas))};
    for (const auto& [name, node] : toml::parse(index)) {
        const toml::node_view entry{node};
        SpriteSet& set = sheet.sets[std::string(name.str())];
        set.span = {entry["span"][0].value<int>().value(), entry["span"][1].value<int>().value()};
        for (const toml::node& cell : entry["cells"].ref<toml::array>()) {
            set.frames.push_back(SpriteId{cell.value<std::uint16_t>().value()});
        }
    }
    return sheet;
}

} // namespace gloam
