#include "colony/present/art.hpp"

#include "gloam/scene/glyphs.hpp"

namespace colony {
namespace {

Rgba average_of(const Atlas& atlas, const SpriteSet& set) {
    const int cell = int(set.frame(0));
    const Tile corner{cell % atlas.columns() * atlas.cell.width, cell / atlas.columns() * atlas.cell.height};
    int r = 0, g = 0, b = 0, weight = 1;
    for (const Tile offset :
         Rect{0, 0, set.span.width * atlas.cell.width, set.span.height * atlas.cell.height}) {
        const auto [rgb, alpha] = atlas.image[corner + offset];
        r += rgb.r * alpha;
        g += rgb.g * alpha;
        b += rgb.b * alpha;
        weight += alpha;
    }
    return {clamped_rgb(r / weight, g / weight, b / weight),
            std::uint8_t(std::min(255, weight / int(atlas.cell.area())))};
}

} // namespace

ArtIndex::ArtIndex(const SpriteSheet& sheet, const TileKinds& kinds)
    : settler_south(sheet.sets.at("settler.south")),
      settler_east(sheet.sets.at("settler.east")),
      settler_north(sheet.sets.at("settler.north")),
      settler_asleep(sheet.sets.at("settler.asleep")),
      shadow(sheet.sets.at("shadow")) {
    kinds_.push_back({.average = {{}, 0}});
    for (std::size_t id = 1; id < kinds.size(); ++id) {
        const TileKind& kind = kinds[KindId(id)];
        const SpriteSet* body = sheet.find(kind.sprite);
        kinds_.push_back(
            {.body = body,
             .glow = sheet.find(kind.sprite + ".glow"),
             .shadow = sheet.find(kind.shadow),
             .edge = sheet.find(kind.sprite + ".edge"),
             .corner = sheet.find(kind.sprite + ".corner"),
             .rim_edge = sheet.find(kind.rim + ".edge"),
             .rim_corner = sheet.find(kind.rim + ".corner"),
             .top = sheet.find(kind.sprite + ".top"),
             .side = sheet.find(kind.sprite + ".side"),
             .glyph = glyph_for(kind.glyph),
             .average = body ? average_of(*sheet.atlas, *body) : Rgba{kind.paper.value_or(kind.ink)}});
    }
}

} // namespace colony
