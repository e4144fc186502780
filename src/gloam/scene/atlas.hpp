#pragma once

#include <map>
#include <memory>
#include <string>

#include "gloam/core/colour.hpp"
#include "gloam/core/grid.hpp"

namespace gloam {

/// Alpha is straight, not premultiplied.
struct Rgba {
    Rgb rgb;
    std::uint8_t alpha = 255;

    friend constexpr bool operator==(Rgba, Rgba) = default;
};

/// Top row first.
using Image = Grid<Rgba>;

inline constexpr int max_image_side = 16384;

/// A cell of an atlas, counted row by row.
enum class SpriteId : std::uint16_t { none = 0xFFFF };

/// An image cut into equal cells. One cell is drawn one tile wide.
struct Atlas {
    Image image;
    Size cell;
    /// Optional, and the size of `image`. Red is how far each texel faces right, and green how far down, with
    /// 128 for neither. Only a scene with Lights reads it.
    Image normals{};

    /// A renderer follows edits to an atlas by reading it again in every frame, a few megabytes at a time. It
    /// spares itself that for one that comes from here, which nobody can edit.
    [[nodiscard]] static std::shared_ptr<const Atlas> frozen(Atlas atlas);
    [[nodiscard]] static bool is_frozen(const std::shared_ptr<const Atlas>& atlas);

    /// Throws Error, starting with `name`, unless its image holds at least one cell.
    void check(std::string_view name = "an atlas") const;

    [[nodiscard]] int columns() const { return image.size().width / cell.width; }
    /// The top-left texel of a cell.
    [[nodiscard]] Tile corner_of(SpriteId sprite) const {
        return {int(sprite) % columns() * cell.width, int(sprite) / columns() * cell.height};
    }
};

/// The frames or variants of one picture.
struct SpriteSet {
    Size span{1, 1};              ///< In cells.
    std::vector<SpriteId> frames; ///< The top-left cell of each. Never empty.

    /// Wraps round, so any number picks a frame.
    [[nodiscard]] SpriteId frame(std::size_t number) const { return frames[number % frames.size()]; }
};

/// An atlas, and names for the pictures in it.
struct SpriteSheet {
    std::shared_ptr<const Atlas> atlas;
    std::map<std::string, SpriteSet, std::less<>> sets;

    /// Null if there is no such set.
    [[nodiscard]] const SpriteSet* find(std::string_view name) const {
        const auto found = sets.find(name);
        return found == sets.end() ? nullptr : &found->second;
    }
    /// Throws Error, naming it, if there is no such set or it has no frames.
    [[nodiscard]] const SpriteSet& at(std::string_view name) const;
};

} // namespace gloam
