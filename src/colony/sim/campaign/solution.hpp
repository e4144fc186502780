#pragma once

#include "colony/sim/commands/commands.hpp"

namespace colony {

/// One move of a scripted solution. docs/missions.md describes each.
struct Move {
    enum class Kind : std::uint8_t { order, toss, build, switch_on, switch_off, beckon, until };

    Kind kind = Kind::order;
    std::string where;  ///< Its file and line, for a message.
    int wait_ticks = 0; ///< Before it is made.
    std::uint32_t who = 0;
    Tile at;
    Task task = Task::move;
    bool sneak = true;
    std::optional<Direction> facing;
    Missile missile{};
    KindId building = KindId::none;
    std::size_t step = 0;     ///< To wait for.
    bool waits_for_it = true; ///< Whether the next move waits until the order is carried out.
};

struct Solution {
    std::string name;
    std::vector<Move> moves;
};

/// Makes a solution's moves, as the commands that a player could give.
class SolutionPlayer {
public:
    /// A mission that is not over this long after the last move will not be.
    static constexpr int patience_ticks = 15 * 60 * ticks_per_second;

    explicit SolutionPlayer(Solution solution) : solution_(std::move(solution)) {}

    /// Call it until it gives none, before each tick. Throws Error, naming the move, for one that is refused.
    [[nodiscard]] std::optional<Command> next(const World& world);
    [[nodiscard]] bool is_over(const World& world) const {
        return world.mission->ended || world.clock.now - moved_at_ > patience_ticks;
    }

private:
    [[nodiscard]] std::optional<Command> command_for(const World& world, const Move& move);

    Solution solution_;
    std::size_t next_ = 0;
    EntityId busy_;
    Tick moved_at_;
};

} // namespace colony
