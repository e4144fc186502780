#pragma once

#include <glm/vec4.hpp>

#include "gloam/scene/camera.hpp"
#include "gloam/scene/text.hpp"

namespace gloam {

/// One rectangle of a label. Uploaded as it stands.
struct TextPiece {
    glm::vec4 pixels; ///< Left, top, right and bottom.
    glm::vec4 texels; ///< The same in its font's atlas. With no width, it is plain.
    Rgba colour;
};

[[nodiscard]] inline const TextFont& font_of(const TextLabel& label) {
    return label.font ? *label.font : *TextFont::built_in();
}

/// The top left of its box.
[[nodiscard]] glm::vec2 corner_of(const TextLabel& label, const Camera& camera);

/// Appends its pieces, bottom first.
void lay_out(const TextLabel& label, const Camera& camera, std::vector<TextPiece>& pieces);

/// Takes the first character off text that is not empty. A byte that starts none gives a question mark.
[[nodiscard]] char32_t take_character(std::string_view& utf8);

} // namespace gloam
