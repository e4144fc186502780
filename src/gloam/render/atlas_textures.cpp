#include "gloam/render/atlas_textures.hpp"

#include "gloam/core/error.hpp"

namespace gloam {
namespace {

void upload(const Atlas& atlas, const GlObject& texture, FrameStats& stats) {
    const Size size = atlas.image.size();
    if (std::max(size.width, size.height) > gl_integer(GL_MAX_TEXTURE_SIZE)) {
        throw Error("an atlas is larger than this graphics driver's limit of " +
                    std::to_string(gl_integer(GL_MAX_TEXTURE_SIZE)) + " pixels a side");
    }
    // Otherwise the colour hidden under clear texels fringes sprites as they shrink.
    Image premultiplied = atlas.image;
    for (Rgba& texel : premultiplied.values()) texel.rgb = scaled(texel.rgb, texel.alpha, 255);
    make_unfiltered(Unit::atlas, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 premultiplied.values().data());
    glGenerateMipmap(GL_TEXTURE_2D);
    texture.label("atlas");
    stats.uploaded_bytes += std::int64_t(premultiplied.values().size_bytes());
}

/// Halving stops while cells still divide evenly, so that no texel mixes two of them.
int level_for(const Atlas& atlas, float zoom) {
    const Size image = atlas.image.size();
    const int sides = atlas.cell.width | atlas.cell.height | image.width | image.height;
    int level = 0;
    while ((sides >> level & 1) == 0 && float(atlas.cell.width >> level) >= zoom * 1.5F) ++level;
    return level;
}

} // namespace

glm::vec3 AtlasTextures::bind(const std::shared_ptr<const Atlas>& atlas, float zoom, FrameStats& stats) {
    std::erase_if(entries_, [](const Entry& entry) { return entry.atlas.expired(); });
    auto entry =
        std::ranges::find_if(entries_, [&](const Entry& held) { return held.atlas.lock() == atlas; });
    if (entry == entries_.end()) {
        Entry fresh{atlas};
        upload(*atlas, fresh.texture, stats);
        entry = entries_.insert(entry, std::move(fresh));
    }
    bind_texture(Unit::atlas, entry->texture);
    const int level = level_for(*atlas, zoom);
    if (std::exchange(entry->level, level) != level)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level);
    return {atlas->cell.width >> level, atlas->cell.height >> level, atlas->columns()};
}

} // namespace gloam
