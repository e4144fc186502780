#include "gloam/scene/walls.hpp"

#include <utility>

namespace gloam {

Digest Walls::digest(const Rect& tiles) const {
    Digest sum;
    for (int y = tiles.top; y < tiles.bottom; ++y) {
        for (int x = tiles.left; x < tiles.right; x += 32)
            sum.add(opacity.word(Tile{x, y} - first) & ~0U >> std::max(0, x + 32 - tiles.right));
    }
    for (const DoorAjar& door : doors) {
        if (tiles.contains(door.at)) sum.add(door.at, door.open);
    }
    return sum;
}

void NearbyWalls::update(const Lights& lights, const Rect& tiles) {
    const Rect chunks = chunks_over(tiles);
    if (chunks.clipped(chunks_) != chunks || chunks_.size().area() > 4 * chunks.size().area()) {
        chunks_ = chunks;
        held_ = Grid<Revision>(chunks.size(), Revision::empty);
        for (Walls* walls : {&actual_, &remembered_}) {
            walls->first = Tile{chunks.left, chunks.top} * chunk_side;
            walls->opacity = Opacity({chunks.size().width * chunk_side, chunks.size().height * chunk_side});
        }
    }
    seen_doors_.clear();
    seen_doors_.reserve(64);
    std::ranges::copy_if(lights.doors, std::back_inserter(seen_doors_), &DoorAjar::seen);
    actual_.doors = lights.doors;
    remembered_.doors = seen_doors_;
    for (const Tile chunk : chunks) {
        const auto& source = lights.blockers.at(chunk);
        if (std::exchange(held_[chunk - Tile{chunks_.left, chunks_.top}], source.revision) == source.revision)
            continue;
        for (const Tile tile : tiles_of_chunk(chunk)) {
            const Blockers blockers = source.data[index_in_chunk(tile)];
            actual_.opacity.set(tile - actual_.first, blockers.actual.opaque);
            remembered_.opacity.set(tile - actual_.first, blockers.remembered.opaque);
        }
    }
}

} // namespace gloam
