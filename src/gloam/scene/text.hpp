#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "gloam/scene/atlas.hpp"

namespace gloam {

/// Pictures of characters, white on clear. Lengths are in its texels.
struct TextFont {
    struct Glyph {
        SpriteId cell{};
        float advance = 0;
    };

    std::shared_ptr<const Atlas> atlas;
    std::map<char32_t, Glyph> glyphs; ///< A character that it lacks shows as a question mark.
    int pen_inset = 0;                ///< How far into its cell a glyph's pen stands.
    int line_height = 0;
    int scale = 1; ///< Pixels to a texel.

    /// A small pixel font of ASCII and a few symbols.
    [[nodiscard]] static const std::shared_ptr<const TextFont>& built_in();
    /// The same characters as a glyph atlas, which `glyph_for` indexes, in cells of 10 by 10.
    [[nodiscard]] static const std::shared_ptr<const Atlas>& built_in_glyphs();
    /// A font of fixed width from any glyph atlas.
    [[nodiscard]] static std::shared_ptr<const TextFont> from_glyphs(std::shared_ptr<const Atlas> glyphs);
};

/// Lines of text, as a caption, a tooltip or a speech bubble.
struct TextLabel {
    std::string text;  ///< In UTF-8, with '\n' between lines.
    glm::vec2 at{};    ///< In pixels from the top left; with `ground`, from where that is drawn.
    glm::vec2 pivot{}; ///< The point of its box that lies there, from (0, 0) at the top left to (1, 1).
    Rgb colour = white;
    /// With one, it is written on a card of that colour. Without, it has a dark shadow.
    std::optional<Rgba> card{};
    std::optional<glm::vec2> ground{}; ///< In tiles, at height 0.
    float scale = 1;                   ///< Times its font's. Whole results look best.
    float opacity = 1;
    bool has_tail = false; ///< Its card points down, as a speech bubble does.
    /// It is moved as far as it takes to lie within the viewport, as a tooltip is.
    bool stays_in_view = false;
    std::shared_ptr<const TextFont> font{}; ///< Or the built-in one.
    /// From 0 to 1: a bar of its colour under the text, which may then be empty.
    std::optional<float> meter{};

    /// On a dark card beside the pointer.
    [[nodiscard]] static TextLabel tooltip(std::string text, glm::vec2 pointer) {
        return {.text = std::move(text),
                .at = pointer + 18.F,
                .card = Rgba{{20, 22, 40}, 225},
                .stays_in_view = true};
    }

    /// Of its box, with its card and tail, in pixels.
    [[nodiscard]] glm::vec2 size() const;
};

} // namespace gloam
