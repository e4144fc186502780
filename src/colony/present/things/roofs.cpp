#include "colony/present/things/roofs.hpp"

#include "gloam/core/random.hpp"

namespace colony {
namespace {

/// No fort's hall is wider. A larger roof comes off in parts.
constexpr int widest_room = 12;

bool is_roofed(const Vantage& vantage, Tile tile) {
    return vantage.on_map(tile) && vantage.world.content->rules_of(vantage.stack(tile).ground).roofed;
}

/// Whether `test` holds anywhere along the unbroken roof through a tile, to either side.
bool any_along(const Vantage& vantage, Tile tile, Tile step, const auto& test) {
    for (const int way : {1, -1}) {
        for (int away = way < 0 ? 1 : 0; away < widest_room; ++away) {
            const Tile at = tile + step * (away * way);
            if (!is_roofed(vantage, at)) break;
            if (test(at)) return true;
        }
    }
    return false;
}

} // namespace

bool shows_roof(const Vantage& vantage, Tile tile) {
    if (!vantage.world.has_roofs || !is_roofed(vantage, tile)) return false;
    const auto sees_in = [&](Tile first, Tile second) {
        return any_along(vantage, tile, first, [&](Tile corner) {
            return any_along(vantage, corner, second, [&](Tile at) { return vantage.sees(at); });
        });
    };
    // In a round room, only one of the two ways about a corner may stay indoors.
    return !sees_in({1, 0}, {0, 1}) && !sees_in({0, 1}, {1, 0});
}

void add_roof(const PaintContext& context, Tile tile, Stage& stage) {
    const auto is_beside_roof = [&](Tile step) { return is_roofed(context.vantage, tile + step); };
    const SpriteId straw = context.art.thatch.frame(tile_noise(tile));
    // The tile's own light is that under the roof, so this takes the sky's.
    const NaturalLight& day = context.vantage.world.level.daylight;
    const Rgb light = scaled(day.sky_and_flash() + day.sun, 5, 8) + Rgb{44, 50, 76};
    // Its sides are no taller than the one cell of straw.
    stage.walls().moving_boxes.push_back(
        {.at = tile,
         .top_sprite = straw,
         .side_sprite = straw,
         .tint = {light},
         .low = 8,
         .high = std::int8_t(std::ranges::all_of(neighbours, is_beside_roof) ? 24 : 20),
         .flags = Quad::unlit});
}

std::optional<Quad> indoor_quad(const PaintContext& context, Tile tile) {
    const Stack stack = context.vantage.stack(tile);
    const SpriteSet* body = context.art[stack.object].body;
    if (stack.object == KindId::none || !body || !is_indoors(context, stack) ||
        model_of(context, stack.object))
        return std::nullopt;
    return upright_quad(context, *body, stack.object, tile, stack.state);
}

} // namespace colony
