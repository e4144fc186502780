#include "colony/sim/creatures/settlers.hpp"

#include "colony/sim/creatures/creatures.hpp"

namespace colony {
namespace {

/// Spreads a need's first call over the settlers, so that they do not all leave their posts at once.
int staggered_reserve(const NeedRules& rules, std::uint32_t number, int soonest_ticks, int latest_ticks) {
    constexpr std::uint32_t golden_permille = 618;
    const int wait =
        soonest_ticks + (latest_ticks - soonest_ticks) * int(number * golden_permille % 1000) / 1000;
    return std::min(full_reserve(rules), full_reserve(rules) * rules.urgent_percent / 100 + wait);
}

} // namespace

EntityId add_settler(World& world, SideId colony, Tile at, Tile home) {
    const Content& content = *world.content;
    Settler settler{.number = world.side(colony).settlers_arrived++,
                    .home = home,
                    .pebbles = content.settlers.pebbles,
                    .flasks = content.tuning.kit.flasks};
    settler.reserve(Need::water) = staggered_reserve(content.rules_of(Need::water), settler.number,
                                                     ticks_per_hour / 10, 5 * ticks_per_hour);
    settler.reserve(Need::food) = staggered_reserve(content.rules_of(Need::food), settler.number + 1,
                                                    ticks_per_hour / 2, 8 * ticks_per_hour);
    settler.reserve(Need::sleep) = staggered_reserve(content.rules_of(Need::sleep), settler.number + 3,
                                                     2 * ticks_per_hour, 16 * ticks_per_hour);
    settler.wait_ticks = world.random.below(2 * ticks_per_second);

    const Direction outward = at == home ? Direction::south : direction_of(at - home);
    const EntityId id = add_creature(world, colony, content.settlers.species, at, outward);
    world.entities.add(id, settler);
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
    const int warns_at_percent = world.tuning().needs.warning_percent;
    const int starving = full_reserve(world.content->rules_of(Need::food)) * warns_at_percent / 100;
    const int parched = full_reserve(world.content->rules_of(Need::water)) * warns_at_percent / 100;
    world.entities.each<Settler>([&](EntityId id, Settler& settler) {
        for (int& reserve : settler.reserve_ticks) reserve = std::max(0, reserve - 1);
        if (settler.reserve(Need::food) == 0 || settler.reserve(Need::water) == 0) {
            world.entities.get<Creature>(id).health = 0;
        }
        if (settler.reserve(Need::food) == starving)
            world.side_of(id).journal.record(
                {world.clock.now, EventKind::starving, world.place_of(id), int(settler.number)});
        if (settler.reserve(Need::water) == parched)
            world.side_of(id).journal.record(
                {world.clock.now, EventKind::parched, world.place_of(id), int(settler.number)});
    });
}

} // namespace colony
