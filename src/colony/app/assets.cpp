#include "colony/app/assets.hpp"

#include "gloam/import/font.hpp"
#include "gloam/import/png.hpp"
#include "gloam/import/sprite_sheet.hpp"

namespace colony {

Art standard_art() {
    constexpr Size art_cell{16, 16};
    const auto glyphs = [latest = std::shared_ptr<const Atlas>()](int zoom) mutable {
        const int side = std::clamp(zoom, 4, 128);
        if (!latest || latest->cell.width != side) {
            latest = std::make_shared<const Atlas>(rasterise_glyphs(embedded_asset("glyphs.ttf"), side));
        }
        return latest;
    };
    return {read_sprite_sheet({decode_image(embedded_asset("sprites.png"), "sprites.png"), art_cell},
                              embedded_asset("sprites.toml")),
            glyphs};
}

} // namespace colony
