#include "colony/present/light/known_light.hpp"

namespace colony {

int longest_reach(const Content& content) {
    int reach = std::max({content.settlers.sight_radius, content.settlers.torch_radius,
                          content.tuning.kit.flare_radius, content.tuning.kit.shuttered_radius + 1,
                          content.tuning.garrison.lantern_radius, content.tuning.fort.part_light_radius});
    for (const KindRules& rules : content.rules) {
        if (rules.machine)
            reach = std::max({reach, rules.machine->light_radius, rules.machine->senses_radius});
    }
    return reach;
}

ShownLamp found_lamp(const Vantage& vantage, Tile at) {
    const MachineKind& kind = *vantage.world.content->rules_of(vantage.side.map.memory[at].object).machine;
    // A lamp that nobody owns is never turned.
    return {lamp_of(kind, at, Machine{}.aim), ShownOn::remembered_ground, &kind};
}

void KnownLight::cast(const Vantage& vantage, const Rect& tiles) {
    tiles_ = tiles.grown(1);
    sums_.clear();
    if (vantage.reveal) return;
    each_shown_lamp(vantage, tiles_, [&](const ShownLamp& shown) {
        if (shown.shown_on == ShownOn::visible_ground) return;
        sums_.resize(tiles_.size().area());
        shown.lamp.reach(vantage.opacity()).for_each_tile([&](Tile tile) {
            if (!tiles_.contains(tile)) return;
            Rgb& sum = sums_[tiles_.size().index_of(tile - Tile{tiles_.left, tiles_.top})];
            sum = sum + shown.lamp.light_at(tile);
        });
    });
}

Rgb KnownLight::at(const Vantage& vantage, Tile tile) const {
    if (vantage.sees(tile))
        return vantage.world.level.lamp_light(tile, [&](Tile beside) { return vantage.sees(beside); });
    const auto remembered = [&](Tile open) {
        if (sums_.empty() || !vantage.knows(open)) return Rgb{};
        return sums_[tiles_.size().index_of(open - Tile{tiles_.left, tiles_.top})];
    };
    return vantage.opacity()[tile] ? wall_light(vantage.opacity(), tile, remembered) : remembered(tile);
}

} // namespace colony
