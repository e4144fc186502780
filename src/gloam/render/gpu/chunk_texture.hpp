#pragma once

#include <glm/vec2.hpp>

#include "gloam/render/gpu/gl_object.hpp"
#include "gloam/scene/chunked.hpp"
#include "gloam/scene/frame_stats.hpp"

namespace gloam {

/// A texture's next size: powers of two, and never smaller than it was.
[[nodiscard]] Size grown_to_hold(Size had, Size wanted);

/// The visible part of a TileMap of 8-byte or 1-byte values, in a texture that wraps round.
/// Its size follows the screen, and panning uploads only the chunks that come into view.
class ChunkTexture {
public:
    ChunkTexture(Unit unit, std::string_view label) : unit_(unit), label_(label) {}

    /// Binds the texture, with these tiles up to date.
    template <class T>
    void sync(const TileMap<T>& map, const Rect& tiles, FrameStats& stats) {
        static_assert(sizeof(T) == 8 || sizeof(T) == 1);
        texel_bytes_ = sizeof(T);
        const Rect chunks = chunks_over(tiles);
        bind_with_room(chunks.size());
        for (const Tile chunk : chunks) {
            const auto& source = map.at(chunk);
            upload_if_stale(chunk, source.revision, source.data.data(), stats);
        }
    }

    [[nodiscard]] GLuint texture() const { return texture_; }
    /// A tile's texel is its coordinates masked by this.
    [[nodiscard]] glm::ivec2 wrap() const {
        return {held_.size().width * chunk_side - 1, held_.size().height * chunk_side - 1};
    }

private:
    [[nodiscard]] TextureFormat format() const;
    void bind_with_room(Size chunks);
    void upload_if_stale(Tile chunk, Revision revision, const void* data, FrameStats& stats);

    Unit unit_;
    int texel_bytes_ = 8;
    std::string_view label_;
    GlObject texture_{GlObject::Kind::texture};
    Grid<Revision> held_;
};

} // namespace gloam
