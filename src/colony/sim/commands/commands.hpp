#pragma once

#include <variant>

#include "colony/sim/world.hpp"

// Everything that can change a world from outside. Recordings store these by `type_name` and `fields`.

namespace colony {

/// Gives settlers a job, or a faction's creatures a place or a target. Several who are sent to one tile
/// spread out round it.
struct Order {
    static constexpr const char* type_name = "order";

    std::vector<EntityId> settlers;
    Task task = Task::move;
    Tile at;
    std::optional<Direction> facing; ///< A guard's; by default, away from home.
    bool sneak = false;

    static void fields(auto& self, auto&& visit) {
        visit("settlers", self.settlers);
        visit("task", self.task);
        visit("at", self.at);
        visit("facing", self.facing);
        visit("sneak", self.sneak);
    }
};

/// Takes their jobs away, and leaves them to themselves.
struct Dismiss {
    static constexpr const char* type_name = "dismiss";

    std::vector<EntityId> settlers;

    static void fields(auto& self, auto&& visit) { visit("settlers", self.settlers); }
};

/// They stop sneaking, and keep their jobs.
struct StandUp {
    static constexpr const char* type_name = "stand_up";

    std::vector<EntityId> settlers;

    static void fields(auto& self, auto&& visit) { visit("settlers", self.settlers); }
};

/// Marks a site, which an idle settler then fetches the materials for and builds.
struct Build {
    static constexpr const char* type_name = "build";

    Tile at;
    KindId kind = KindId::none;
    Direction aim = Direction::south;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("kind", self.kind);
        visit("aim", self.aim);
    }
};

struct CancelSite {
    static constexpr const char* type_name = "cancel_site";

    Tile at;

    static void fields(auto& self, auto&& visit) { visit("at", self.at); }
};

struct Switch {
    static constexpr const char* type_name = "switch";

    Tile at;
    bool on = true;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("on", self.on);
    }
};

struct Aim {
    static constexpr const char* type_name = "aim";

    Tile at;
    Direction towards{};

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("towards", self.towards);
    }
};

/// Moves a circuit up the order of priority or, with a positive number, down it.
struct MovePriority {
    static constexpr const char* type_name = "move_priority";

    KindId kind = KindId::none;
    int by = 0;

    static void fields(auto& self, auto&& visit) {
        visit("kind", self.kind);
        visit("by", self.by);
    }
};

enum class Missile : std::uint8_t { stone, flask, flare };
inline constexpr std::array<std::string_view, 3> missile_names{"stone", "flask", "flare"};

struct Throw {
    static constexpr const char* type_name = "throw";
    EntityId settler;
    Missile missile = Missile::stone;
    std::optional<Tile> towards; ///< By default, straight ahead.

    static void fields(auto& self, auto&& visit) {
        visit("settler", self.settler);
        visit("missile", self.missile);
        visit("towards", self.towards);
    }
};

/// Where it comes down among these walls: short of anything tall, and within range.
[[nodiscard]] Tile landing_of(const World& world, const Opacity& opacity, const Throw& command);

/// Puts on a piece of gear from the stock, or gives it back.
struct Equip {
    static constexpr const char* type_name = "equip";
    EntityId settler;
    Item item{};
    bool on = true;

    static void fields(auto& self, auto&& visit) {
        visit("settler", self.settler);
        visit("item", self.item);
        visit("on", self.on);
    }
};

// Direct control.

/// With no settler, lets go.
struct TakeControl {
    static constexpr const char* type_name = "take_control";

    EntityId settler;

    static void fields(auto& self, auto&& visit) { visit("settler", self.settler); }
};

/// Holds until the next; with no direction, the settler stops.
struct Steer {
    static constexpr const char* type_name = "steer";

    std::optional<Direction> direction;

    static void fields(auto& self, auto&& visit) { visit("direction", self.direction); }
};

enum class Deed : std::uint8_t { toggle_sneak, toggle_torch, throw_stone, use, beckon };
inline constexpr std::array<std::string_view, 5> deed_names{"toggle_sneak", "toggle_torch", "throw_stone",
                                                            "use", "beckon"};

struct Perform {
    static constexpr const char* type_name = "perform";

    Deed deed{};
    std::optional<Tile> towards; ///< Of a throw; by default, straight ahead.

    static void fields(auto& self, auto&& visit) {
        visit("deed", self.deed);
        visit("towards", self.towards);
    }
};

// Edits for debugging: they cost nothing and take no time.

struct PlaceObject {
    static constexpr const char* type_name = "place_object";

    Tile at;
    KindId kind = KindId::none;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("kind", self.kind);
    }
};

struct RemoveObject {
    static constexpr const char* type_name = "remove_object";

    Tile at;

    static void fields(auto& self, auto&& visit) { visit("at", self.at); }
};

struct PlaceCreature {
    static constexpr const char* type_name = "place_creature";

    Tile at;
    Species species{};
    Direction facing = Direction::south;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("species", self.species);
        visit("facing", self.facing);
    }
};

/// Turns the clock to this time of the same day.
struct SetTime {
    static constexpr const char* type_name = "set_time";

    TimeOfDay time;

    static void fields(auto& self, auto&& visit) { visit("time", self.time); }
};

/// Commits the whole map to the issuer's memory.
struct RevealMap {
    static constexpr const char* type_name = "reveal_map";

    static void fields(auto&, auto&&) {}
};

using Command =
    std::variant<Order, Dismiss, StandUp, Build, CancelSite, Switch, Aim, MovePriority, Throw, Equip,
                 TakeControl, Steer, Perform, PlaceObject, RemoveObject, PlaceCreature, SetTime, RevealMap>;

/// Why a command was not carried out, in words for the player.
using Refusal = std::optional<std::string>;

/// Except for the debugging edits, the answer gives away nothing that the issuer does not know.
/// A side commands only what it owns, and nobody a settler who is in another's hands.
[[nodiscard]] Refusal check(const World& world, Issuer issuer, const Command& command);

/// Carries out a command between ticks, so that it shows at once even while paused.
/// A refused command changes nothing.
Refusal execute(World& world, Issuer issuer, const Command& command);

/// Whether it is one of the edits for debugging.
[[nodiscard]] bool is_debugging(const Command& command);

/// What leaves to themselves the settler in an issuer's hands, or the creatures that it leads, if there are
/// any.
[[nodiscard]] std::optional<Command> letting_go(const World& world, Issuer issuer);

/// Calls `visit(issuer, command)` with that command for each seat that has one.
void each_letting_go(const World& world, auto&& visit) {
    for (const Side& side : world.sides) {
        for (std::size_t seat = 0; seat < side.controls.size(); ++seat) {
            const Issuer issuer(side.id, Seat(seat));
            if (const std::optional<Command> command = letting_go(world, issuer)) visit(issuer, *command);
        }
    }
}

} // namespace colony
