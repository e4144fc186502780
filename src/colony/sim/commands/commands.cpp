#include "colony/sim/commands/rules.hpp"
#include "colony/sim/tick.hpp"

namespace colony {

Refusal check(const World& world, SideId issuer, const Command& command) {
    if (index_of(issuer) >= world.colony_count()) return "Only a colony takes orders.";
    return std::visit([&](const auto& given) { return refusal(world, world.side(issuer), given); }, command);
}

Refusal execute(World& world, SideId issuer, const Command& command) {
    if (Refusal refused = check(world, issuer, command)) return refused;
    std::visit([&](const auto& given) { colony::apply(world, world.side(issuer), given); }, command);
    settle(world);
    return {};
}

} // namespace colony
