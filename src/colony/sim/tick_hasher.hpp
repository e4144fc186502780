#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Hashes one world cheaply enough to do so at every tick, by rereading only the chunks that have changed.
/// It covers all that `hash_of` does but the fog, the climate and the heights.
class TickHasher {
public:
    [[nodiscard]] std::uint32_t hash(const World& world);

private:
    /// The hash of a stack for every tile.
    class Stacks {
    public:
        std::uint64_t hash(Size map, const ChangeCounts& changes, auto&& stack_at);

    private:
        struct Chunk {
            std::optional<std::uint64_t> changes;
            std::uint64_t hash = 0;
        };
        Grid<Chunk> chunks_;
    };

    Stacks board_;
    std::vector<Stacks> memories_; // One for each side.
};

} // namespace colony
