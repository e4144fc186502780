#include "gloam/scene/text/layout.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <locale>

#include "gloam/core/error.hpp"
#include "gloam/scene/lens.hpp"

namespace gloam {
namespace {

constexpr Rgb ink_black{10, 10, 20};

/// A label's lengths, in pixels.
struct Metrics {
    explicit Metrics(const TextLabel& label) : font(font_of(label)), scale(label.scale * float(font.scale)) {
        if (!font.atlas) throw Error("a label's font is empty: it has no atlas");
        line = float(font.line_height) * scale;
        step = std::max(1.F, std::round(line / 11));
        if (label.card) padding = step * glm::vec2(4, 2);
        if (label.card && label.has_tail) tail = 3 * step;
        if (label.meter) meter = step * glm::vec2(20, 5);
    }

    const TextFont& font;
    float scale;
    float line = 0;
    float step = 0; ///< Of a card's outline, and of a shadow.
    glm::vec2 padding{};
    float tail = 0;
    glm::vec2 meter{}; ///< Its least width, and its height.
};

/// Calls `visit(glyph, pen)` for each character, and returns the size of the text.
glm::vec2 each_glyph(std::string_view text, const Metrics& metrics, auto&& visit) {
    const auto& glyphs = metrics.font.glyphs;
    glm::vec2 pen{};
    float widest = 0;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (character == U'\n') pen = {0, pen.y + metrics.line};
        if (character == U'\n' || character == U'\r' || character == U'\uFEFF') continue;
        auto found = glyphs.find(character == U'\t' ? U' ' : character);
        if (found == glyphs.end()) found = glyphs.find(U'?');
        if (found == glyphs.end()) continue;
        visit(found->second, pen);
        widest = std::max(widest, pen.x += found->second.advance * metrics.scale);
    }
    return glm::ceil(glm::vec2(widest, pen.y + metrics.line));
}

Rgba faded(Rgba colour, float opacity) {
    return {colour.rgb, std::uint8_t(std::lround(float(colour.alpha) * std::clamp(opacity, 0.F, 1.F)))};
}

/// No two pieces overlap, so that a card fades evenly.
void add_card(const TextLabel& label, const Metrics& metrics, glm::vec2 least, glm::vec2 most,
              std::vector<TextPiece>& pieces) {
    const float step = metrics.step;
    const Rgba fill = faded(*label.card, label.opacity);
    const Rgba rim = faded({mixed(label.card->rgb, label.colour, 3, 5), label.card->alpha}, label.opacity);
    const auto add = [&](float left, float top, float right, float bottom, Rgba colour) {
        pieces.push_back({{left, top, right, bottom}, {}, colour});
    };
    add(least.x + step, least.y + step, most.x - step, most.y - step, fill);
    add(least.x + step, least.y, most.x - step, least.y + step, rim);
    add(least.x, least.y + step, least.x + step, most.y - step, rim);
    add(most.x - step, least.y + step, most.x, most.y - step, rim);
    if (metrics.tail == 0) return add(least.x + step, most.y - step, most.x - step, most.y, rim);
    const float middle = std::round((least.x + most.x) / 2);
    add(least.x + step, most.y - step, middle - 3 * step, most.y, rim);
    add(middle + 3 * step, most.y - step, most.x - step, most.y, rim);
    for (const float row : {0.F, 1.F, 2.F}) {
        const float half = (2 - row) * step;
        const float top = most.y + (row - 1) * step;
        add(middle - half - step, top, middle - half, top + step, rim);
        add(middle - half, top, middle + half, top + step, fill);
        add(middle + half, top, middle + half + step, top + step, rim);
    }
}

} // namespace

char32_t take_character(std::string_view& utf8) {
    static const auto& decoder =
        std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
    const auto* first = reinterpret_cast<const char8_t*>(utf8.data());
    const char8_t* next = first;
    std::mbstate_t state{};
    char32_t character = U'?';
    char32_t* written = nullptr;
    decoder.in(state, first, first + utf8.size(), next, &character, &character + 1, written);
    utf8.remove_prefix(std::max<std::size_t>(1, std::size_t(next - first)));
    return character;
}

glm::vec2 TextLabel::size() const {
    const Metrics metrics(*this);
    const glm::vec2 words = text.empty() ? glm::vec2() : each_glyph(text, metrics, [](const auto&...) {});
    return glm::vec2(std::max(words.x, metrics.meter.x), words.y + metrics.meter.y) + 2.F * metrics.padding +
           glm::vec2(0, metrics.tail);
}

glm::vec2 corner_of(const TextLabel& label, const Camera& camera) {
    const glm::vec2 size = label.size();
    const glm::vec2 corner =
        (label.ground ? camera.to_screen(*label.ground) : glm::vec2()) + label.at - size * label.pivot;
    const glm::vec2 farthest = glm::max(glm::vec2(camera.viewport.width, camera.viewport.height) - size, 0.F);
    return glm::round(label.stays_in_view ? glm::clamp(corner, glm::vec2(), farthest) : corner);
}

void lay_out(const TextLabel& label, const Camera& camera, std::vector<TextPiece>& pieces) {
    if (label.text.empty() && !label.meter) return;
    // What lies behind the camera would be projected in front of it.
    if (label.ground && camera.projection == Projection::perspective) {
        const Lens lens(camera);
        if (1 - glm::dot(lens.point_of(*label.ground, 0), lens.back) / lens.distance < Lens::nearest) return;
    }
    const Metrics metrics(label);
    const glm::vec2 corner = corner_of(label, camera);
    const Atlas& atlas = *metrics.font.atlas;
    atlas.check("a label's font");
    const glm::vec2 cell(atlas.cell.width, atlas.cell.height);
    const auto write = [&](float offset, Rgba colour) {
        const glm::vec2 start =
            corner + metrics.padding + offset - glm::vec2(float(metrics.font.pen_inset) * metrics.scale, 0);
        each_glyph(label.text, metrics, [&](const TextFont::Glyph& glyph, glm::vec2 pen) {
            const glm::vec2 least = glm::round(start + pen);
            const Tile texel = atlas.corner_of(glyph.cell);
            const glm::vec2 first(texel.x, texel.y);
            pieces.push_back(
                {{least, least + cell * metrics.scale}, {first, first + cell}, faded(colour, label.opacity)});
        });
    };
    if (label.card) {
        add_card(label, metrics, corner, corner + label.size() - glm::vec2(0, metrics.tail), pieces);
    } else {
        write(metrics.step, {ink_black});
    }
    write(0, {label.colour});
    if (!label.meter) return;
    const glm::vec2 most = corner + label.size() - metrics.padding - glm::vec2(0, metrics.tail);
    const glm::vec2 least(corner.x + metrics.padding.x, most.y - metrics.meter.y);
    const glm::vec4 inside(least + metrics.step, most - metrics.step);
    const float filled = std::round(glm::mix(inside.x, inside.z, std::clamp(*label.meter, 0.F, 1.F)));
    pieces.push_back({{least, most}, {}, faded({ink_black}, label.opacity)});
    pieces.push_back({{inside.x, inside.y, filled, inside.w}, {}, faded({label.colour}, label.opacity)});
    pieces.push_back({{filled, inside.y, inside.z, inside.w}, {}, faded({label.colour, 60}, label.opacity)});
}

} // namespace gloam
