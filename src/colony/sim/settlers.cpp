#include "colony/sim/settlers.hpp"

#include "colony/sim/movement.hpp"

namespace colony {
namespace {

/// Spreads a need's first call over the settlers, so that they do not all leave their posts at once.
int staggered_reserve(const NeedRules& rules, std::uint32_t number, int soonest_ticks, int latest_ticks) {
    constexpr std::uint32_t golden_permille = 618;
    const int wait =
        soonest_ticks + (latest_ticks - soonest_ticks) * int(number * golden_permille % 1000) / 1000;
    return std::min(full_reserve(rules), full_reserve(rules) * rules.urgent_percent / 100 + wait);
}

void die(World& world, EntityId id) {
    emote(world, id, Feeling::dying);
    world.colony.fog.hide(world.entities.get<Eyes>(id).view);
    leave_tile(world, id, world.place_of(id));
    world.entities.destroy(id);
    if (world.entities.all<Settler>().empty()) world.outcome = Outcome::lost;
}

} // namespace

EntityId add_settler(World& world, Tile at, Tile home) {
    const Content& content = *world.content;
    Settler settler{.number = world.settlers_arrived++, .home = home};
    settler.reserve(Need::water) = staggered_reserve(content.rules_of(Need::water), settler.number,
                                                     ticks_per_hour / 10, 5 * ticks_per_hour);
    settler.reserve(Need::food) = staggered_reserve(content.rules_of(Need::food), settler.number + 1,
                                                    ticks_per_hour / 2, 8 * ticks_per_hour);
    settler.reserve(Need::sleep) = staggered_reserve(content.rules_of(Need::sleep), settler.number + 3,
                                                     2 * ticks_per_hour, 16 * ticks_per_hour);
    settler.wait_ticks = world.random.below(2 * ticks_per_second);

    const Direction outward = at == home ? Direction::south : direction_of(at - home);
    const EntityId id = world.entities.create();
    world.entities.add(id, Place{at});
    world.entities.add(id, Walker{});
    world.entities.add(id, Gaze{outward, outward});
    world.entities.add(id, Eyes{.radius = content.settlers.sight_radius});
    world.entities.add(id, settler);
    enter_tile(world, id, at);
    return id;
}

std::string name_of(const Settler& settler, const Content& content) {
    const std::vector<std::string>& names = content.settlers.names;
    const std::size_t namesakes = settler.number / names.size();
    return names[settler.number % names.size()] + (namesakes == 0 ? "" : " " + std::to_string(namesakes + 1));
}

const std::string& profession_of(const Settler& settler, const Content& content) {
    return content.settlers.professions[settler.number % content.settlers.professions.size()];
}

void age_needs(World& world) {
    const std::span<Settler> settlers = world.entities.all<Settler>();
    // Backwards, because a death moves the last settler into the gap.
    for (std::size_t i = settlers.size(); i-- > 0;) {
        for (int& reserve : settlers[i].reserve_ticks) reserve = std::max(0, reserve - 1);
        if (settlers[i].reserve(Need::food) == 0 || settlers[i].reserve(Need::water) == 0) {
            die(world, world.entities.owners<Settler>()[i]);
        }
    }
}

void emote(World& world, EntityId id, Feeling feeling) {
    world.bus.post(id, Emote{feeling, world.place_of(id)}, Emote::lasts_ticks);
}

} // namespace colony
