#include "colony/net/server/stewards.hpp"

namespace colony::net {

void hand_over_settler(SharedWorld& shared, const Table& table, Member& member, bool is_new) {
    const World& world = shared.world();
    const Issuer issuer = member.player.issuer;
    const Side& colony = world.side(issuer.side);
    EntityId settler = std::exchange(member.settler, {});
    if (member.player.role != Role::player) return;
    if (colony.control(issuer.seat).settler) {
        // The autopilot steers nobody, and a settler in hand does not eat.
        if (member.player.is_automatic) shared.execute(issuer, TakeControl{});
        return;
    }
    if (member.player.is_automatic) return;
    const auto is_free = [&](EntityId id) {
        return world.settler_of(colony.id, id) && !colony.has_in_hand(id);
    };
    if (!is_free(settler) && table.mode == Mode::coop && (is_new || settler)) {
        const auto rank = [&](EntityId id) {
            const bool is_kept = std::ranges::count(table.members, id, &Member::settler) > 0;
            return std::tuple(!is_free(id), is_kept, world.entities.find<Job>(id) != nullptr,
                              world.entities.get<Settler>(id).number);
        };
        const std::span<const EntityId> settlers = world.entities.owners<Settler>();
        if (!settlers.empty()) settler = std::ranges::min(settlers, {}, rank);
    }
    if (is_free(settler)) shared.execute(issuer, TakeControl{settler});
}

void note_absence(SharedWorld& shared, Member& member, bool may_return) {
    const Issuer issuer = member.player.issuer;
    member.minded_from = shared.world().clock.now + (may_return ? grace_ticks : 0);
    if (shared.world().side(issuer.side).control(issuer.seat).held) shared.execute(issuer, Steer{});
}

void clear_empty_seats(SharedWorld& shared, const Table& table) {
    each_letting_go(shared.world(), [&](Issuer issuer, const Command& command) {
        const auto sits_there = [&](const Member& member) { return member.player.issuer == issuer; };
        if (std::ranges::none_of(table.members, sits_there)) shared.execute(issuer, command);
    });
}

void mind_the_absent(SharedWorld& shared, Table& table, Tactics tactics) {
    const World& world = shared.world();
    for (Member& member : table.members) {
        if (!member.minded_from || world.clock.now < *member.minded_from) continue;
        member.minded_from.reset();
        const Issuer issuer = member.player.issuer;
        if (const EntityId held = world.side(issuer.side).control(issuer.seat).settler) member.settler = held;
        if (const std::optional<Command> command = letting_go(world, issuer))
            shared.execute(issuer, *command);
    }
    for (const Side& colony : world.colonies()) {
        if (table.is_attended(colony.id)) continue;
        for (const Command& command : autopilot(world, colony.id, tactics))
            shared.execute(colony.id, command);
    }
}

} // namespace colony::net
