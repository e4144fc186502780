#include "colony/present/art/own_sprites.hpp"

namespace colony {
namespace {

constexpr Rgba flat_normal{{128, 128, 255}};

Image taller(const Image& image, Size size, Rgba fill) {
    Image grown(size, fill);
    std::ranges::copy(image.values(), grown.values().begin());
    return grown;
}

} // namespace

SpriteSheet with_own_sprites(const SpriteSheet& built_in, const Content& content) {
    if (content.sheets.empty()) return built_in;
    const Atlas& old = *built_in.atlas;
    struct Copy {
        const Atlas& from;
        SpriteId source;
        SpriteId target;
        Size span;
    };
    std::vector<Copy> copies;
    SpriteSheet merged = built_in;
    Tile next{0, old.image.size().height / old.cell.height};
    int rows = next.y;
    for (const auto& sheet : content.sheets) {
        for (auto [name, set] : sheet->sets) {
            for (SpriteId& frame : set.frames) {
                if (next.x + set.span.width > old.columns()) next = {0, rows};
                copies.push_back({*sheet->atlas, frame, SpriteId(next.y * old.columns() + next.x), set.span});
                frame = copies.back().target;
                next.x += set.span.width;
                rows = std::max(rows, next.y + set.span.height);
            }
            merged.sets[name] = std::move(set);
        }
    }

    const Size size{old.image.size().width, rows * old.cell.height};
    Atlas atlas{taller(old.image, size, {{}, 0}), old.cell, taller(old.normals, size, flat_normal)};
    for (const auto& [from, source, target, span] : copies) {
        for (const Tile texel : Rect{0, 0, span.width * old.cell.width, span.height * old.cell.height})
            atlas.image[atlas.corner_of(target) + texel] = from.image[from.corner_of(source) + texel];
    }
    merged.atlas = Atlas::frozen(std::move(atlas));
    return merged;
}

} // namespace colony
