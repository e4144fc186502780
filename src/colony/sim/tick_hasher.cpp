#include "colony/sim/tick_hasher.hpp"

#include "gloam/core/hash.hpp"

namespace colony {
namespace {

template <class T>
void add_all_but_grids(Hasher& hasher, const T& value) {
    if constexpr (std::is_same_v<T, std::span<const Side>>) {
        for (const Side& side : value) add_all_but_grids(hasher, side);
    } else if constexpr (std::is_same_v<T, World> || std::is_same_v<T, Side>) {
        T::fields(value, [&](const char*, const auto& field) { add_all_but_grids(hasher, field); });
    } else if constexpr (!std::is_same_v<T, Board> && !std::is_same_v<T, SideMap>) {
        hasher.add(value);
    }
}

} // namespace

std::uint64_t TickHasher::Stacks::hash(Size map, const ChangeCounts& changes, auto&& stack_at) {
    if (chunks_.size() != chunks_in(map)) chunks_ = Grid<Chunk>(chunks_in(map));
    Hasher whole;
    for (const Tile place : chunks_.tiles()) {
        Chunk& chunk = chunks_[place];
        const Rect tiles = tiles_of_chunk(place).clipped(map);
        const std::uint64_t count = changes.within(tiles);
        if (std::exchange(chunk.changes, count) != count) {
            Hasher part;
            for (const Tile tile : tiles) part.add(stack_at(tile));
            chunk.hash = part.result();
        }
        whole.add(chunk.hash);
    }
    return whole.result();
}

std::uint32_t TickHasher::hash(const World& world) {
    Hasher hasher;
    add_all_but_grids(hasher, world);
    hasher.add(board_.hash(world.board.size(), world.board_changes,
                           [&](Tile tile) { return world.board.at(tile); }));
    memories_.resize(world.sides.size());
    for (const Side& side : world.sides) {
        const SideMap& map = side.map;
        hasher.add(memories_[index_of(side.id)].hash(map.memory.size(), map.changes,
                                                     [&](Tile tile) { return map.memory[tile]; }));
    }
    return std::uint32_t(hasher.result());
}

} // namespace colony
