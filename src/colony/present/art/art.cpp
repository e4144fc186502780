#include "colony/present/art/art.hpp"

#include <glm/vec3.hpp>

#include "colony/present/art/own_sprites.hpp"
#include "gloam/scene/glyphs.hpp"

namespace colony {
namespace {

/// The first frame's colour, and how much of a cell it covers.
Rgba average_of(const Atlas& atlas, const SpriteSet& set) {
    const Tile corner = atlas.corner_of(set.frame(0));
    glm::vec3 colour{};
    float weight = 1e-3F;
    for (const Tile offset :
         Rect{0, 0, set.span.width * atlas.cell.width, set.span.height * atlas.cell.height}) {
        const auto [rgb, alpha] = atlas.image[corner + offset];
        colour += glm::vec3(rgb.r, rgb.g, rgb.b) * float(alpha);
        weight += float(alpha);
    }
    colour /= weight;
    return {clamped_rgb(int(colour.r), int(colour.g), int(colour.b)),
            std::uint8_t(std::min(255.F, weight / float(atlas.cell.area())))};
}

} // namespace

ArtIndex::ArtIndex(const SpriteSheet& built_in, const Content& content)
    : sheet(with_own_sprites(built_in, content)),
      settler_asleep(sheet.sets.at("settler.asleep")),
      shadow(sheet.sets.at("shadow")),
      round_shadow(sheet.sets.at("shadow.round")),
      bedrock(sheet.sets.at("bedrock")),
      site(sheet.sets.at("site")),
      torch(sheet.sets.at("torch")),
      torch_glow(sheet.sets.at("torch.glow")),
      lantern(sheet.sets.at("lantern")),
      lantern_glow(sheet.sets.at("lantern.glow")),
      flare(sheet.sets.at("flare")),
      thatch(sheet.sets.at("thatch")),
      spark(sheet.sets.at("spark")),
      smoke(sheet.sets.at("smoke")),
      firefly(sheet.sets.at("firefly")),
      ripple(sheet.sets.at("ripple")) {
    // Only a damaged save names a sprite that is not there.
    const auto or_else = [&](const std::string& name, const SpriteSet& other) {
        const SpriteSet* found = sheet.find(name);
        return found ? found : &other;
    };
    for (const CreatureKind& kind : content.creatures) {
        CreatureArt& art = creatures_.emplace_back();
        art.down = or_else(kind.sprite + ".down", sheet.sets.at("remains"));
        std::size_t facing = 0;
        for (const char* suffix : {".south", ".east", ".north"}) {
            const std::string name = kind.sprite + (sheet.find(kind.sprite + suffix) ? suffix : ".south");
            art.bodies[facing] = or_else(name, site);
            art.glows[facing++] = sheet.find(name + ".glow");
        }
    }
    for (const ItemKind& kind : content.items) items_.push_back(or_else(kind.sprite, site));

    const TileKinds& kinds = content.kinds;
    kinds_.push_back({.average = {{}, 0}});
    for (std::size_t id = 1; id < kinds.size(); ++id) {
        const TileKind& kind = kinds[KindId(id)];
        const SpriteSet* body = sheet.find(kind.sprite);
        kinds_.push_back(
            {.body = body,
             .glow = sheet.find(kind.sprite + ".glow"),
             .flame = sheet.find(kind.sprite + ".flame"),
             .shadow = sheet.find(kind.shadow),
             .edge = sheet.find(kind.sprite + ".edge"),
             .corner = sheet.find(kind.sprite + ".corner"),
             .rim_edge = sheet.find(kind.rim + ".edge"),
             .rim_corner = sheet.find(kind.rim + ".corner"),
             .top = sheet.find(kind.sprite + ".top"),
             .side = sheet.find(kind.sprite + ".side"),
             .open = sheet.find(kind.sprite + ".open"),
             .strata = sheet.find(kind.sprite + ".strata"),
             .round_shadow = sheet.find(kind.shadow + ".round"),
             .bank_edge = sheet.find(kind.rim + ".bank.edge"),
             .bank_corner = sheet.find(kind.rim + ".bank.corner"),
             .model = Model::find(sheet, kind.sprite),
             .glyph = glyph_for(kind.glyph),
             .average = body ? average_of(*sheet.atlas, *body) : Rgba{kind.paper.value_or(kind.ink)}});
    }
}

} // namespace colony
