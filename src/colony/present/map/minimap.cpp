#include "colony/present/map/minimap.hpp"

namespace colony {

void paint_minimap(const PaintContext& context, Image& image) {
    constexpr int longest_side = 160;
    const Vantage& vantage = context.vantage;
    const Size map = vantage.world.board.size();
    const int stride = (std::max(map.width, map.height) + longest_side - 1) / longest_side;
    const Size size{(map.width + stride - 1) / stride, (map.height + stride - 1) / stride};
    if (image.size() != size) image = Image(size);
    for (const Tile texel : image.tiles()) {
        const Tile tile = texel * stride;
        image[texel] = {{}, 0};
        if (!vantage.knows(tile)) continue;
        const Rgb colour = distant_colour(context, Style::sprites, tile);
        image[texel] = {vantage.sees(tile) ? colour : mixed(colour, {50, 54, 76}, 2, 5)};
        if (vantage.world.content->is_wreck(vantage.stack(tile).object)) image[texel] = {{255, 200, 90}};
    }
}

} // namespace colony
