#include "colony/present/art.hpp"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "gloam/scene/glyphs.hpp"

namespace colony {
namespace {

/// One frame's texels, summed by their opacity.
struct Mass {
    Rgb colour;
    glm::vec2 centre{}; ///< In cells, from the frame's top left.
    float cells = 0;
};

Mass mass_of(const Atlas& atlas, const SpriteSet& set, std::size_t frame) {
    const Tile corner = atlas.corner_of(set.frame(frame));
    glm::vec3 colour{};
    glm::vec2 centre{};
    float weight = 1e-3F;
    for (const Tile offset :
         Rect{0, 0, set.span.width * atlas.cell.width, set.span.height * atlas.cell.height}) {
        const auto [rgb, alpha] = atlas.image[corner + offset];
        colour += glm::vec3(rgb.r, rgb.g, rgb.b) * float(alpha);
        centre += (glm::vec2(offset.x, offset.y) + 0.5F) * float(alpha);
        weight += float(alpha);
    }
    colour /= weight;
    return {clamped_rgb(int(colour.r), int(colour.g), int(colour.b)),
            centre / weight / glm::vec2(atlas.cell.width, atlas.cell.height),
            weight / 255 / float(atlas.cell.area())};
}

Rgba average_of(const Atlas& atlas, const SpriteSet& set) {
    const Mass mass = mass_of(atlas, set, 0);
    return {mass.colour, std::uint8_t(255 * std::min(1.F, mass.cells))};
}

Glow glow_of(const Atlas& atlas, const SpriteSet* set) {
    Glow glow{set};
    for (std::size_t frame = 0; set && frame < set->frames.size(); ++frame) {
        const Mass mass = mass_of(atlas, *set, frame);
        const glm::vec2 nudge =
            (mass.centre - glm::vec2(float(set->span.width) / 2, set->span.height)) * 16.F;
        const auto strength = std::uint8_t(std::min(170.F, 520 * std::sqrt(mass.cells)));
        glow.halos.push_back({std::int8_t(nudge.x), std::int8_t(nudge.y), {mass.colour, strength}});
    }
    return glow;
}

} // namespace

std::shared_ptr<const Atlas> halo_atlas() {
    constexpr int side = 64;
    Atlas atlas{Image({side, side}), {side / 2, side / 2}};
    for (const Tile texel : atlas.image.tiles()) {
        const float away = glm::length(glm::vec2(texel.x, texel.y) + 0.5F - side / 2.F) / (side * 0.42F);
        const float fall = std::max(0.F, 1 - away);
        atlas.image[texel] = {white, std::uint8_t(255 * fall * fall)};
    }
    return std::make_shared<const Atlas>(std::move(atlas));
}

ArtIndex::ArtIndex(const SpriteSheet& sheet, const TileKinds& kinds)
    : settler_asleep(sheet.sets.at("settler.asleep")),
      shadow(sheet.sets.at("shadow")),
      site(sheet.sets.at("site")),
      torch(sheet.sets.at("torch")),
      spark(sheet.sets.at("spark")),
      smoke(sheet.sets.at("smoke")),
      firefly(sheet.sets.at("firefly")),
      ripple(sheet.sets.at("ripple")) {
    for (std::size_t species = 0; species < creatures_.size(); ++species) {
        std::size_t facing = 0;
        for (const char* suffix : {".south", ".east", ".north"}) {
            const std::string name = std::string(species_names[species]) + suffix;
            creatures_[species].bodies[facing] = &sheet.sets.at(name);
            creatures_[species].glows[facing++] = sheet.find(name + ".glow");
        }
    }
    for (std::size_t item = 0; item < items_.size(); ++item)
        items_[item] = &sheet.sets.at("item." + std::string(item_names[item]));
    kinds_.push_back({.average = {{}, 0}});
    for (std::size_t id = 1; id < kinds.size(); ++id) {
        const TileKind& kind = kinds[KindId(id)];
        const SpriteSet* body = sheet.find(kind.sprite);
        kinds_.push_back(
            {.body = body,
             .glow = glow_of(*sheet.atlas, sheet.find(kind.sprite + ".glow")),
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
