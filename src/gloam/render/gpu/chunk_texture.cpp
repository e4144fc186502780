#include "gloam/render/gpu/chunk_texture.hpp"

#include <bit>

#include "gloam/core/error.hpp"

namespace gloam {

Size grown_to_hold(Size had, Size wanted) {
    const auto side = [](int a, int b) { return int(std::bit_ceil(unsigned(std::max(a, b)))); };
    return {side(had.width, wanted.width), side(had.height, wanted.height)};
}

TextureFormat ChunkTexture::format() const {
    return texel_bytes_ == 1 ? TextureFormat{GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE}
                             : TextureFormat{GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT};
}

void ChunkTexture::bind_with_room(Size chunks) {
    bind_texture(unit_, texture_);
    if (chunks.width <= held_.size().width && chunks.height <= held_.size().height) return;
    const Size size = grown_to_hold(held_.size(), chunks);
    if (std::max(size.width, size.height) * chunk_side > gl_integer(GL_MAX_TEXTURE_SIZE)) {
        throw Error("more tiles are in view than this graphics driver can hold in a texture");
    }
    held_ = Grid<Revision>(size, Revision{~std::uint64_t{0}});
    allocate_texture(unit_, texture_, format(), {size.width * chunk_side, size.height * chunk_side});
    texture_.label(label_);
}

void ChunkTexture::upload_if_stale(Tile chunk, Revision revision, const void* data, FrameStats& stats) {
    const Tile slot{chunk.x & (held_.size().width - 1), chunk.y & (held_.size().height - 1)};
    if (std::exchange(held_[slot], revision) == revision) return;
    glTexSubImage2D(GL_TEXTURE_2D, 0, slot.x * chunk_side, slot.y * chunk_side, chunk_side, chunk_side,
                    format().layout, format().type, data);
    stats.uploaded_bytes += chunk_area * texel_bytes_;
    stats.uploaded_chunks.push_back(chunk);
}

} // namespace gloam
