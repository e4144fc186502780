#pragma once

#include <functional>
#include <optional>

#include "colony/present/art/models.hpp"
#include "colony/sim/content/content.hpp"
#include "gloam/scene/layers.hpp"

namespace colony {

struct Art {
    SpriteSheet sprites;
    /// Code page 437, at its best for tiles of so many pixels.
    std::function<std::shared_ptr<const Atlas>(int zoom)> glyphs;
    /// In pixels, if the glyphs are from the player's own sheet.
    std::optional<Size> sheet_cell;
};

/// How many pixels tall a sheet's cell is drawn when it is so many wide.
[[nodiscard]] inline int sheet_height_at(Size cell, int width) {
    return std::max(1, (width * cell.height + cell.width / 2) / cell.width);
}

struct CreatureArt {
    /// Facing south, east and north.
    std::array<const SpriteSet*, 3> bodies{};
    std::array<const SpriteSet*, 3> glows{};
    const SpriteSet* down = nullptr;
};

/// The sets that draw one kind of tile, by the naming rules in docs/art.md. Any may be missing.
struct KindArt {
    const SpriteSet* body = nullptr;
    const SpriteSet* glow = nullptr;
    const SpriteSet* flame = nullptr;
    const SpriteSet* shadow = nullptr;
    const SpriteSet* edge = nullptr;
    const SpriteSet* corner = nullptr;
    const SpriteSet* rim_edge = nullptr;
    const SpriteSet* rim_corner = nullptr;
    const SpriteSet* top = nullptr;
    const SpriteSet* side = nullptr;
    const SpriteSet* open = nullptr;
    /// These are for a scene that is modelled.
    const SpriteSet* strata = nullptr;
    const SpriteSet* round_shadow = nullptr;
    const SpriteSet* bank_edge = nullptr;
    const SpriteSet* bank_corner = nullptr;
    std::optional<Model> model;
    SpriteId glyph{};
    Rgba average; ///< From too far off to make out.
};

/// Looks every name up once, in the built-in sheet with the content's own sprites added.
class ArtIndex {
public:
    ArtIndex(const SpriteSheet& built_in, const Content& content);
    ArtIndex(const ArtIndex&) = delete;
    ArtIndex& operator=(const ArtIndex&) = delete;

    [[nodiscard]] const KindArt& operator[](KindId kind) const { return kinds_[std::size_t(kind)]; }

    [[nodiscard]] const CreatureArt& operator[](Species species) const {
        return creatures_[std::size_t(species)];
    }
    [[nodiscard]] const SpriteSet& operator[](Item item) const { return *items_[std::size_t(item)]; }

    const SpriteSheet sheet;
    const SpriteSet& settler_asleep;
    const SpriteSet& shadow;
    const SpriteSet& round_shadow;
    const SpriteSet& bedrock;
    const SpriteSet& site;
    const SpriteSet& torch;
    const SpriteSet& torch_glow;
    const SpriteSet& lantern;
    const SpriteSet& lantern_glow;
    const SpriteSet& flare;
    const SpriteSet& thatch;
    const SpriteSet& spark;
    const SpriteSet& smoke;
    const SpriteSet& firefly;
    const SpriteSet& ripple;

private:
    std::vector<KindArt> kinds_;
    std::vector<CreatureArt> creatures_;
    std::vector<const SpriteSet*> items_;
};

} // namespace colony
