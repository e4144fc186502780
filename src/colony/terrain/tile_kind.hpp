#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gloam/core/colour.hpp"

namespace colony {

using namespace gloam;

/// A row of the table of tile kinds.
enum class KindId : std::uint8_t { none };

/// Which of the board's arrays holds a kind. Creatures are the fourth layer.
enum class BoardLayer : std::uint8_t { ground, feature, object };

/// How a kind stands on its tile.
enum class Shape : std::uint8_t { flat, upright, block };

/// A template for tiles. The content file fills these in, so a new kind needs no code.
struct TileKind {
    std::string name;  ///< As files and scripts spell it.
    std::string title; ///< As players read it.
    std::string about;
    BoardLayer layer = BoardLayer::ground;
    char symbol = 0; ///< In text maps; 0 for none.

    bool blocks_movement = false;
    bool blocks_sight = false;
    bool bounds_map = false;
    bool spans = false;  ///< Carries walkers over ground that blocks them.
    bool opens = false;  ///< Lets sight through while someone stands in it.
    int height = 0;      ///< In steps of the ground's height. It casts a sun shadow that tall.
    bool tapers = false; ///< Upright, it casts the shadow of a fir and not that of an oak.

    char32_t glyph = U' ';
    Rgb ink;
    std::optional<Rgb> paper; ///< Without one, the layer below shows.
    std::string sprite;       ///< A set in the sprite sheet.
    std::string shadow;       ///< The set drawn under it, if any.
    std::string rim;          ///< Ground only: the sets drawn on it where other ground meets it.
    Shape shape = Shape::flat;
    bool joins = false; ///< Its frame is chosen by which neighbours are of the same kind.
    int overlap = 0;    ///< Ground only: its edges spread over ground with a lower number.
};

class TileKinds {
public:
    static constexpr std::size_t limit = 256;

    /// Gives it the next id. Its name must be new. Throws Error past the limit.
    void define(TileKind kind);

    [[nodiscard]] const TileKind& operator[](KindId id) const { return kinds_[std::size_t(id)]; }
    /// Counts KindId::none, which blocks nothing and is never drawn.
    [[nodiscard]] std::size_t size() const { return kinds_.size(); }

    [[nodiscard]] std::optional<KindId> find(std::string_view name) const;
    /// Throws Error if there is no such kind.
    [[nodiscard]] KindId named(std::string_view name) const;

private:
    std::vector<TileKind> kinds_{1};
};

} // namespace colony
