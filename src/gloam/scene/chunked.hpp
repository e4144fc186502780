#pragma once

#include <atomic>
#include <map>

#include "gloam/core/chunks.hpp"

namespace gloam {

/// Stands for one state of one chunk. No two edits share a revision, in any scene.
enum class Revision : std::uint64_t { empty };

[[nodiscard]] inline Revision next_revision() {
    static std::atomic<std::uint64_t> last{0};
    return Revision{++last};
}

/// Data for any chunks of the plane. A renderer uploads a chunk again only after it has been edited.
template <class T>
class Chunked {
public:
    struct Chunk {
        Revision revision = Revision::empty;
        T data{};
    };

    /// Creates the chunk if need be. Do not keep the reference past the next draw.
    [[nodiscard]] T& edit(Tile chunk) {
        Chunk& entry = chunks_[{chunk.y, chunk.x}];
        entry.revision = next_revision();
        return entry.data;
    }

    /// Counts as an edit only if the data differ.
    void assign(Tile chunk, const T& data) {
        if (!(at(chunk).data == data)) edit(chunk) = data;
    }

    /// A chunk that was never edited holds a default T.
    [[nodiscard]] const Chunk& at(Tile chunk) const {
        static const Chunk empty;
        const auto found = chunks_.find({chunk.y, chunk.x});
        return found == chunks_.end() ? empty : found->second;
    }

    /// Whether it holds no chunk at all.
    [[nodiscard]] bool empty() const { return chunks_.empty(); }

    void erase(Tile chunk) { chunks_.erase({chunk.y, chunk.x}); }
    void clear() { chunks_.clear(); }

private:
    std::map<std::pair<int, int>, Chunk> chunks_;
};

/// A value for each tile of a chunk, placed by `index_in_chunk`.
template <class T>
using ChunkOf = std::array<T, chunk_area>;

/// A value for any tile of the plane.
template <class T>
class TileMap : public Chunked<ChunkOf<T>> {
public:
    [[nodiscard]] const T& operator[](Tile tile) const {
        return this->at(chunk_of(tile)).data[index_in_chunk(tile)];
    }
    /// To fill many tiles, `edit` a chunk at a time.
    void set(Tile tile, const T& value) {
        if (!((*this)[tile] == value)) this->edit(chunk_of(tile))[index_in_chunk(tile)] = value;
    }
};

} // namespace gloam
