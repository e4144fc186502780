#pragma once

#include "colony/sim/content.hpp"
#include "gloam/core/entity_store.hpp"
#include "gloam/field/light.hpp"

// Each component lists its state in `fields`, which serves the hash and the inspector.
// Members left out of that list are derived.

namespace colony {

/// Where an entity is. The board's layer of entities mirrors this.
struct Place {
    static constexpr const char* type_name = "place";

    Tile at;

    static void fields(auto& self, auto&& visit) { visit("at", self.at); }
};

/// A creature's legs. A step changes its Place halfway through.
struct Walker {
    static constexpr const char* type_name = "walker";

    std::vector<Direction> route; ///< The steps still to take, the next one last.
    Direction heading = Direction::south;
    std::uint8_t stride_ticks = 0; ///< How long the latest step takes; 0 from the tick after it ends.
    std::uint8_t elapsed_ticks = 0;

    [[nodiscard]] bool stepping() const { return elapsed_ticks < stride_ticks; }
    [[nodiscard]] bool past_halfway() const { return 2 * elapsed_ticks >= stride_ticks; }

    static void fields(auto& self, auto&& visit) {
        visit("route", self.route);
        visit("heading", self.heading);
        visit("stride_ticks", self.stride_ticks);
        visit("elapsed_ticks", self.elapsed_ticks);
    }
};

/// Which way a creature looks. It turns towards `wanted` an eighth at a time.
struct Gaze {
    static constexpr const char* type_name = "gaze";

    Direction facing = Direction::south;
    Direction wanted = Direction::south;
    std::int8_t last_turn = 0;
    std::uint8_t ticks_since_turn = 255;

    static void fields(auto& self, auto&& visit) {
        visit("facing", self.facing);
        visit("wanted", self.wanted);
        visit("last_turn", self.last_turn);
        visit("ticks_since_turn", self.ticks_since_turn);
    }
};

/// Sees in a cone if the entity has a Gaze, and otherwise all round.
struct Eyes {
    static constexpr const char* type_name = "eyes";

    int radius = 0;
    bool open = true;

    /// What `view` was worked out from.
    struct Basis {
        Tile at{-1, -1};
        std::optional<Direction> facing;
        bool open = false;

        friend bool operator==(const Basis&, const Basis&) = default;
    } basis;
    View view;

    static void fields(auto& self, auto&& visit) {
        visit("radius", self.radius);
        visit("open", self.open);
    }
};

enum class Activity : std::uint8_t { resting, strolling, seeking, consuming, going_to_bed, sleeping };
inline constexpr std::array<std::string_view, 6> activity_names{"resting",   "strolling",    "seeking",
                                                                "consuming", "going_to_bed", "sleeping"};

struct Settler {
    static constexpr const char* type_name = "settler";

    std::uint32_t number = 0; ///< In order of arrival. It picks the name, profession and looks.
    Tile home;
    std::array<int, 3> reserve_ticks{}; ///< By Need: how long until nothing is left.
    Activity activity = Activity::resting;
    Need need = Need::water; ///< The one being sought or met.
    Tile target;             ///< The source or bed in use.
    int wait_ticks = 0;      ///< Until resting or consuming ends.
    Tick quiet_until;        ///< Complains no sooner.

    [[nodiscard]] int& reserve(Need of) { return reserve_ticks[std::size_t(of)]; }
    [[nodiscard]] int reserve(Need of) const { return reserve_ticks[std::size_t(of)]; }

    static void fields(auto& self, auto&& visit) {
        visit("number", self.number);
        visit("home", self.home);
        visit("reserve_ticks", self.reserve_ticks);
        visit("activity", self.activity);
        visit("need", self.need);
        visit("target", self.target);
        visit("wait_ticks", self.wait_ticks);
        visit("quiet_until", self.quiet_until);
    }
};

struct Machine {
    static constexpr const char* type_name = "machine";

    KindId kind = KindId::none;
    int number = 1; ///< Among machines of its kind, as in "lamp 3".
    bool running = false;

    std::optional<LampId> lamp;

    static void fields(auto& self, auto&& visit) {
        visit("kind", self.kind);
        visit("number", self.number);
        visit("running", self.running);
    }
};

struct Bed {
    static constexpr const char* type_name = "bed";

    EntityId claimed_by;

    static void fields(auto& self, auto&& visit) { visit("claimed_by", self.claimed_by); }
};

using Entities = EntityStore<Place, Walker, Gaze, Eyes, Settler, Machine, Bed>;

} // namespace colony
