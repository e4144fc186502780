#pragma once

#include "gloam/field/sun.hpp"

namespace gloam {

enum class Door : std::uint8_t { none, shut, open };

/// All that the rules of a level know of one tile.
struct TileTraits {
    bool blocks_movement = false;
    bool blocks_sight = false; ///< And lamplight.
    bool cover = false;
    Door door = Door::none; ///< An open one neither blocks sight nor casts shade.
    Solid solid;
    bool roofed = false; ///< It has no sun, and little of the sky.

    [[nodiscard]] bool is_opaque() const { return blocks_sight && door != Door::open; }
    [[nodiscard]] Solid shadow_caster() const { return door == Door::open ? Solid{} : solid; }
};

/// The same in two bytes, since a level may have sixteen million.
class PackedTraits {
public:
    PackedTraits() = default;
    explicit PackedTraits(TileTraits traits)
        : height_(traits.solid.height),
          flags_(std::uint8_t(unsigned{traits.blocks_movement} | unsigned{traits.blocks_sight} << 1 |
                              unsigned{traits.cover} << 2 | unsigned(traits.door) << 3 |
                              unsigned(traits.solid.form) << 5 | unsigned{traits.roofed} << 7)) {}

    [[nodiscard]] TileTraits unpacked() const {
        return {(flags_ & 1) != 0,
                (flags_ & 2) != 0,
                (flags_ & 4) != 0,
                Door(flags_ >> 3 & 3),
                {height_, Solid::Form(flags_ >> 5 & 3)},
                (flags_ & 128) != 0};
    }

private:
    std::uint8_t height_ = 0;
    std::uint8_t flags_ = 0;
};

} // namespace gloam
