#include "colony/sim/campaign/solution.hpp"

#include "colony/sim/campaign/people.hpp"

namespace colony {
namespace {

/// A player clicks on the enemy, wherever it has got to.
Tile enemy_near(const World& world, Tile at) {
    constexpr int reach = 6;
    std::optional<Tile> nearest;
    world.each_within<Creature>(Rect::around(at, reach), [&](EntityId id, const Creature& creature) {
        const Tile place = world.place_of(id);
        if (world.side(first_side).sees_enemy(creature) &&
            (!nearest || distance_squared(place, at) < distance_squared(*nearest, at)))
            nearest = place;
    });
    return world.first_with<Structure>(at) ? at : nearest.value_or(at);
}

} // namespace

std::optional<Command> SolutionPlayer::command_for(const World& world, const Move& move) {
    const EntityId id = person_numbered(world, move.who);
    switch (move.kind) {
        case Move::Kind::order:
            if (move.waits_for_it) busy_ = id;
            return Order{{id},
                         move.task,
                         move.task == Task::attack ? enemy_near(world, move.at) : move.at,
                         move.facing,
                         move.sneak};
        case Move::Kind::toss: return Throw{id, move.missile, move.at};
        case Move::Kind::build: return Build{move.at, move.building, move.facing.value_or(Direction::south)};
        case Move::Kind::switch_on:
        case Move::Kind::switch_off: return Switch{move.at, move.kind == Move::Kind::switch_on};
        case Move::Kind::beckon: return Perform{Deed::beckon};
        case Move::Kind::until: break;
    }
    return std::nullopt;
}

std::optional<Command> SolutionPlayer::next(const World& world) {
    while (next_ < solution_.moves.size() && !world.mission->ended) {
        const Job* job = world.entities.find<Job>(busy_);
        if (job && !job->is_posted()) return std::nullopt;
        if (std::exchange(busy_, {})) moved_at_ = world.clock.now;
        const Move& move = solution_.moves[next_];
        if (world.clock.now - moved_at_ < move.wait_ticks ||
            (move.kind == Move::Kind::until && !world.mission->steps[move.step].done))
            return std::nullopt;
        ++next_;
        moved_at_ = world.clock.now;
        std::optional<Command> command = command_for(world, move);
        if (!command) continue;
        if (const Refusal refusal = check(world, first_side, *command))
            throw Error(move.where + ": this move of the solution is refused: " + *refusal);
        return command;
    }
    return std::nullopt;
}

} // namespace colony
