#include "gloam/render/gpu/atlas_textures.hpp"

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
    bind_texture(Unit::atlas, texture);
    clamp_to_edges();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 premultiplied.values().data());
    glGenerateMipmap(GL_TEXTURE_2D);
    texture.label("atlas");
    stats.uploaded_bytes += std::int64_t(premultiplied.values().size_bytes());
}

void upload_normals(const Atlas& atlas, const GlObject& texture, FrameStats& stats) {
    make_unfiltered(Unit::atlas_normals, texture);
    clamp_to_edges();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas.image.size().width, atlas.image.size().height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, atlas.normals.values().data());
    glGenerateMipmap(GL_TEXTURE_2D);
    texture.label("atlas normals");
    stats.uploaded_bytes += std::int64_t(atlas.normals.values().size_bytes());
}

/// Each is rounded outwards past any texel of this level.
AtlasTextures::Trims upload_trims(const Atlas& atlas, int level, const GlObject& texture) {
    const Size cell{atlas.cell.width >> level, atlas.cell.height >> level};
    AtlasTextures::Trims boxes({atlas.columns(), atlas.image.size().height / atlas.cell.height},
                               {255, 255, 0, 0});
    for (const Tile texel : atlas.image.tiles()) {
        const Tile at{texel.x >> level, texel.y >> level};
        const Tile place{at.x / cell.width, at.y / cell.height};
        if (atlas.image[texel].alpha == 0 || !boxes.contains(place)) continue;
        const auto share = [](int texels, int side, int margin) {
            return std::uint8_t(std::clamp(texels * 255 / side + margin, 0, 255));
        };
        auto& [left, top, right, bottom] = boxes[place];
        left = std::min(left, share(at.x % cell.width, cell.width, -1));
        top = std::min(top, share(at.y % cell.height, cell.height, -1));
        right = std::max(right, share(at.x % cell.width + 1, cell.width, 2));
        bottom = std::max(bottom, share(at.y % cell.height + 1, cell.height, 2));
    }
    make_unfiltered(Unit::trims, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, boxes.size().width, boxes.size().height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, boxes.values().data());
    texture.label("trims");
    return boxes;
}

/// Halving stops while cells still divide evenly, so that no texel mixes two of them.
int level_for(const Atlas& atlas, float zoom) {
    const Size image = atlas.image.size();
    const int sides = atlas.cell.width | atlas.cell.height | image.width | image.height;
    int level = 0;
    while ((sides >> level & 1) == 0 && float(atlas.cell.width >> level) >= zoom * 1.5F) ++level;
    return level;
}

Digest shape_of(const Atlas& atlas) {
    Digest shape;
    for (const Size size : {atlas.cell, atlas.image.size(), atlas.normals.size()})
        shape.add(size.width, size.height);
    return shape;
}

/// An atlas is read one slice in each frame, so that a large one does not slow them.
constexpr std::size_t slice_texels = 1 << 20;

Digest digest_of_slice(const Atlas& atlas, std::size_t slice) {
    Digest digest;
    for (const std::span<const Rgba> texels : {atlas.image.values(), atlas.normals.values()}) {
        const std::span<const Rgba> rest = texels.subspan(std::min(texels.size(), slice * slice_texels));
        const std::string_view bytes(reinterpret_cast<const char*>(rest.data()),
                                     std::min(rest.size(), slice_texels) * sizeof(Rgba));
        digest.add(std::hash<std::string_view>()(bytes));
    }
    return digest;
}

} // namespace

bool AtlasTextures::was_edited(Entry& entry, const Atlas& atlas) {
    if (entry.slices.empty()) return false;
    const std::size_t slice = entry.next_slice++ % entry.slices.size();
    return entry.shape != shape_of(atlas) || entry.slices[slice] != digest_of_slice(atlas, slice);
}

AtlasTextures::Entry& AtlasTextures::entry_for(const std::shared_ptr<const Atlas>& atlas, FrameStats& stats) {
    std::erase_if(entries_, [](const Entry& entry) { return entry.atlas.expired(); });
    const auto held =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.atlas.lock() == atlas; });
    if (held != entries_.end()) {
        if (std::exchange(held->checked_in, frame_) == frame_ || !was_edited(*held, *atlas)) return *held;
        entries_.erase(held);
    }
    const auto has_no_colour = [](Rgba texel) {
        return texel.alpha == 0 || (texel.rgb.r == texel.rgb.g && texel.rgb.g == texel.rgb.b);
    };
    Entry fresh{atlas, std::ranges::all_of(atlas->image.values(), has_no_colour), ++last_serial_};
    fresh.checked_in = frame_;
    fresh.shape = shape_of(*atlas);
    while (!Atlas::is_frozen(atlas) && fresh.slices.size() * slice_texels < atlas->image.size().area())
        fresh.slices.push_back(digest_of_slice(*atlas, fresh.slices.size()));
    upload(*atlas, fresh.texture, stats);
    if (has_normals(*atlas)) upload_normals(*atlas, fresh.normals, stats);
    return entries_.emplace_back(std::move(fresh));
}

glm::vec3 AtlasTextures::bind(const std::shared_ptr<const Atlas>& atlas, float zoom, bool filtered,
                              FrameStats& stats) {
    Entry& entry = entry_for(atlas, stats);
    const int level = level_for(*atlas, zoom);
    const bool rescaled = std::exchange(entry.level, level) != level;
    const auto bind_level = [&](Unit unit, const GlObject& texture) {
        bind_texture(unit, texture);
        if (rescaled) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level);
    };
    bind_level(Unit::atlas, entry.texture);
    set_filter(filtered ? GL_LINEAR : GL_NEAREST);
    if (has_normals(*atlas)) bind_level(Unit::atlas_normals, entry.normals);
    if (rescaled) entry.boxes = upload_trims(*atlas, level, entry.trims);
    bind_texture(Unit::trims, entry.trims);
    return {atlas->cell.width >> level, atlas->cell.height >> level, atlas->columns()};
}

} // namespace gloam
