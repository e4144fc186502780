#include "colony/sim/command_rules.hpp"
#include "colony/sim/tick.hpp"

namespace colony {

Refusal check(const World& world, const Command& command) {
    return std::visit([&](const auto& given) { return refusal(world, given); }, command);
}

Refusal execute(World& world, const Command& command) {
    if (Refusal refused = check(world, command)) return refused;
    std::visit([&](const auto& given) { colony::apply(world, given); }, command);
    settle(world);
    return {};
}

} // namespace colony
