#include "colony/sim/campaign/people.hpp"

namespace colony {

EntityId person_numbered(const World& world, std::uint32_t number) {
    EntityId found;
    world.each_settler(first_side, [&](EntityId id, const Settler& settler) {
        if (settler.number == number) found = id;
    });
    world.entities.each<Body>([&](EntityId id, const Body& body) {
        if (body.side == first_side && body.settler && body.settler->number == number) found = id;
    });
    return found;
}

const Settler* person_in(const World& world, EntityId id) {
    const Body* body = world.entities.find<Body>(id);
    return body && body->settler ? &*body->settler : world.entities.find<Settler>(id);
}

void fill_pockets(Settler& settler, const Pockets& pockets) {
    settler.pebbles = std::max(settler.pebbles, pockets.stones);
    settler.flasks = std::max(settler.flasks, pockets.flasks);
    settler.flares = std::max(settler.flares, pockets.flares);
}

} // namespace colony
