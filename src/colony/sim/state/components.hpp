#pragma once

#include "colony/sim/content/content.hpp"
#include "colony/sim/state/side_id.hpp"
#include "gloam/core/entity_store.hpp"
#include "gloam/rules/level_core.hpp"

// Each component lists its state in `fields`, which serves the hash, the save and the entities panel.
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
    Tile goal;                    ///< What the route was planned to reach.
    Direction heading = Direction::south;
    std::uint8_t stride_ticks = 0; ///< How long the latest step takes; 0 from the tick after it ends.
    std::uint8_t elapsed_ticks = 0;

    [[nodiscard]] bool stepping() const { return elapsed_ticks < stride_ticks; }
    [[nodiscard]] bool past_halfway() const { return 2 * elapsed_ticks >= stride_ticks; }

    static void fields(auto& self, auto&& visit) {
        visit("route", self.route);
        visit("goal", self.goal);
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
struct Eyes : Sight {
    static constexpr const char* type_name = "eyes";
    SideId side = first_side;

    static void fields(auto& self, auto&& visit) {
        visit("radius", self.radius);
        visit("side", self.side);
        visit("open", self.open);
    }
};

struct Creature {
    static constexpr const char* type_name = "creature";

    Species species{};
    SideId side = first_side;
    int health = 0;
    Gait gait = Gait::walk;
    Tick struck_at{-1000}; ///< Its last blow.
    Tick hurt_at{-1000};

    std::optional<SideId> hurt_by;

    bool knocked_out = false;
    /// Its Awareness as light and sight were last worked out, which is what they go by.
    bool is_wary = false;
    bool is_searching = false;
    SideSet seen_by; ///< The other sides that make it out now.

    static void fields(auto& self, auto&& visit) {
        visit("species", self.species);
        visit("side", self.side);
        visit("health", self.health);
        visit("gait", self.gait);
        visit("struck_at", self.struck_at);
        visit("hurt_at", self.hurt_at);
        visit("hurt_by", self.hurt_by);
        visit("knocked_out", self.knocked_out);
        visit("is_wary", self.is_wary);
        visit("is_searching", self.is_searching);
    }
};

enum class Alertness : std::uint8_t { unaware, suspicious, searching, alert };
inline constexpr std::array<std::string_view, 4> alertness_names{"unaware", "suspicious", "searching",
                                                                 "alert"};

/// What a creature makes of its enemies.
struct Awareness {
    static constexpr const char* type_name = "awareness";
    static constexpr int alert_at = 100;

    Alertness level = Alertness::unaware;
    int suspicion = 0;
    EntityId target;
    Tile place; ///< Where it last saw or heard something.
    Tick since; ///< When that was.
    Tick called_at{-1000};

    EntityId glimpsed; ///< The nearest enemy that it sees now.

    static void fields(auto& self, auto&& visit) {
        visit("level", self.level);
        visit("suspicion", self.suspicion);
        visit("target", self.target);
        visit("place", self.place);
        visit("since", self.since);
        visit("called_at", self.called_at);
    }
};

enum class Activity : std::uint8_t {
    resting,
    strolling,
    seeking,
    consuming,
    going_to_bed,
    sleeping,
    working,
    reacting,
    unloading
};
inline constexpr std::array<std::string_view, 9> activity_names{"resting",   "strolling",    "seeking",
                                                                "consuming", "going_to_bed", "sleeping",
                                                                "working",   "reacting",     "unloading"};

enum class Skill : std::uint8_t { sneaking, fighting, working };
inline constexpr std::array<std::string_view, 3> skill_names{"sneaking", "fighting", "working"};

struct Settler {
    static constexpr const char* type_name = "settler";

    std::uint32_t number = 0; ///< In order of arrival in the colony. It picks the name, profession and looks.
    Tile home;                ///< The pod where they fetch and leave things.
    std::array<int, 3> reserve_ticks{}; ///< By Need: how long until nothing is left.
    Activity activity = Activity::resting;
    Need need = Need::water; ///< The one being sought or met.
    Tile target;             ///< The source or bed in use.
    int wait_ticks = 0;      ///< Until resting or consuming ends.
    Tick quiet_until;        ///< Complains no sooner.
    Items carried;
    int pebbles = 0;
    bool sneaking = false;
    std::array<int, 3> practice{}; ///< By Skill, in ticks.
    int flasks = 0;
    int flares = 0;
    std::uint16_t gear = 0; ///< A bit for each Item that is worn.
    int wound_ticks = 0;    ///< Until a lasting wound has mended.
    EntityId burden;        ///< The body that is being carried.

    [[nodiscard]] bool wears(Item item) const { return (gear >> unsigned(item) & 1) != 0; }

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
        visit("carried", self.carried);
        visit("pebbles", self.pebbles);
        visit("sneaking", self.sneaking);
        visit("practice", self.practice);
        visit("flasks", self.flasks);
        visit("flares", self.flares);
        visit("gear", self.gear);
        visit("wound_ticks", self.wound_ticks);
        visit("burden", self.burden);
    }
};

enum class Task : std::uint8_t {
    move,
    guard,
    patrol,
    gather,
    haul,
    attack,
    build,
    dismantle,
    douse,
    carry,
    put_down,
    peek,
    follow
};
inline constexpr std::array<std::string_view, 13> task_names{
    "move",      "guard", "patrol", "gather",   "haul", "attack", "build",
    "dismantle", "douse", "carry",  "put_down", "peek", "follow"};

/// A guard's or a patrol's job, set aside for an attack.
struct Post {
    Tile at;
    std::optional<Tile> far_end; ///< With one, it is a patrol.
    Direction facing = Direction::south;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("far_end", self.far_end);
        visit("facing", self.facing);
    }
};

/// What a settler has been told to do, or has taken on. An idle one has none.
struct Job {
    static constexpr const char* type_name = "job";

    Task task = Task::move;
    Tile at;
    std::optional<Tile> other;           ///< A patrol's far end, or where a builder is gathering.
    Direction facing = Direction::south; ///< A guard's.
    EntityId target;                     ///< An attacker's, a follower's, or the body to be carried.
    int progress = 0;
    std::optional<Post> post; ///< What an attacker goes back to.

    [[nodiscard]] bool is_posted() const { return task == Task::guard || task == Task::patrol; }

    static void fields(auto& self, auto&& visit) {
        visit("task", self.task);
        visit("at", self.at);
        visit("other", self.other);
        visit("facing", self.facing);
        visit("target", self.target);
        visit("progress", self.progress);
        visit("post", self.post);
    }
};

/// Lit, and carried: a settler's torch, or a sentry's lantern.
struct Torch {
    static constexpr const char* type_name = "torch";

    static void fields(auto&, auto&&) {}
};

enum class Errand : std::uint8_t { waiting, raiding, returning, fleeing, scouting };
inline constexpr std::array<std::string_view, 5> errand_names{"waiting", "raiding", "returning", "fleeing",
                                                              "scouting"};

/// A creature of a faction.
struct Raider {
    static constexpr const char* type_name = "raider";

    Tile post;
    std::vector<Tile> patrol; ///< The next place first.
    Errand errand = Errand::waiting;
    Direction facing = Direction::south; ///< At its post.
    Tick busy_until;
    int wait_ticks = 0;
    int last_raid_night = -1;
    int stolen_watt_hours = 0;      ///< On this raid.
    std::uint32_t planned_with = 0; ///< The revision of its side's intelligence that its route reflects.
    bool visits = false;            ///< It came from beyond the map, and leaves when it is back at its post.
    bool has_news = false;          ///< A scout has seen the colony.

    static void fields(auto& self, auto&& visit) {
        visit("post", self.post);
        visit("patrol", self.patrol);
        visit("errand", self.errand);
        visit("facing", self.facing);
        visit("busy_until", self.busy_until);
        visit("wait_ticks", self.wait_ticks);
        visit("last_raid_night", self.last_raid_night);
        visit("stolen_watt_hours", self.stolen_watt_hours);
        visit("planned_with", self.planned_with);
        visit("visits", self.visits);
        visit("has_news", self.has_news);
    }
};

/// What a raider has been told by the player who leads its faction.
struct Led {
    static constexpr const char* type_name = "led";

    Tile at;
    std::optional<Direction> facing; ///< Once it is there. With none, it looks about.
    EntityId target;                 ///< A creature or a building to attack.
    bool sneaks = false;
    bool has_arrived = false;

    static void fields(auto& self, auto&& visit) {
        visit("at", self.at);
        visit("facing", self.facing);
        visit("target", self.target);
        visit("sneaks", self.sneaks);
        visit("has_arrived", self.has_arrived);
    }
};

struct Machine {
    static constexpr const char* type_name = "machine";

    KindId kind = KindId::none;
    SideId side = first_side; ///< Whose grid it is on. One that nobody owns is on the first colony's.
    int number = 1;           ///< Among that side's machines of its kind, as in "lamp 3".
    bool switched_on = true;
    bool running = false;
    Direction aim = Direction::south;

    int swing_ticks = 0; ///< How long its beam has swept.
    std::optional<LampId> lamp;

    static void fields(auto& self, auto&& visit) {
        visit("kind", self.kind);
        visit("side", self.side);
        visit("number", self.number);
        visit("switched_on", self.switched_on);
        visit("running", self.running);
        visit("aim", self.aim);
        visit("swing_ticks", self.swing_ticks);
    }
};

struct Bed {
    static constexpr const char* type_name = "bed";

    EntityId claimed_by;

    static void fields(auto& self, auto&& visit) { visit("claimed_by", self.claimed_by); }
};

/// An object that belongs to a side, and that its enemies can break.
struct Structure {
    static constexpr const char* type_name = "structure";

    SideId side = first_side;
    int health = 0;
    Tick hurt_at{-1000};

    static void fields(auto& self, auto&& visit) {
        visit("side", self.side);
        visit("health", self.health);
        visit("hurt_at", self.hurt_at);
    }
};

struct Spawner {
    static constexpr const char* type_name = "spawner";

    std::int64_t progress = 0; ///< In hundredths of a tick.

    static void fields(auto& self, auto&& visit) { visit("progress", self.progress); }
};

/// Why a site is left alone for now.
enum class HoldUp : std::uint8_t { none, unreachable, shuts_in_settler, shuts_in_site };
inline constexpr std::array<std::string_view, 4> hold_up_names{"none", "unreachable", "shuts_in_settler",
                                                               "shuts_in_site"};

/// Something that a colony means to build. No other side knows of it.
struct BuildSite {
    static constexpr const char* type_name = "site";

    KindId kind = KindId::none;
    SideId side = first_side;
    Direction aim = Direction::south;
    Items delivered;
    int work = 0; ///< In hundredths of a tick.
    EntityId builder;
    Tick retry_at; ///< After a builder has given up.
    HoldUp hold_up = HoldUp::none;

    static void fields(auto& self, auto&& visit) {
        visit("kind", self.kind);
        visit("side", self.side);
        visit("aim", self.aim);
        visit("delivered", self.delivered);
        visit("work", self.work);
        visit("builder", self.builder);
        visit("retry_at", self.retry_at);
        visit("hold_up", self.hold_up);
    }
};

/// Items on the ground.
struct Pile {
    static constexpr const char* type_name = "pile";

    Items items;

    static void fields(auto& self, auto&& visit) { visit("items", self.items); }
};

enum class Chore : std::uint8_t { none, relight, shut_door, examine_body, ring_bell };
inline constexpr std::array<std::string_view, 5> chore_names{"none", "relight", "shut_door", "examine_body",
                                                             "ring_bell"};

/// Makes a raider one of a fort's garrison.
struct Duty {
    static constexpr const char* type_name = "duty";
    std::uint32_t fort = 0;
    std::uint32_t station = 0;
    std::uint32_t stop = 0; ///< Of its round: the one that it is at, or is making for.
    Chore chore = Chore::none;
    Tile chore_at;
    int chore_ticks = 0;

    static void fields(auto& self, auto&& visit) {
        visit("fort", self.fort);
        visit("station", self.station);
        visit("stop", self.stop);
        visit("chore", self.chore);
        visit("chore_at", self.chore_at);
        visit("chore_ticks", self.chore_ticks);
    }
};

/// A downed settler, a survivor of the crash, or a sentry who is dead or out cold.
struct Body {
    static constexpr const char* type_name = "body";
    Species species{};
    std::optional<SideId> side;     ///< A survivor has none.
    std::optional<Settler> settler; ///< Who will stand up again.
    Tick since;
    int lain_ticks = 0; ///< With nobody tending it.
    int tended_ticks = 0;
    EntityId carrier;
    bool found = false; ///< By the garrison.

    /// Whether a colony can bring it back to its feet.
    [[nodiscard]] bool can_join(SideId colony) const { return !side || (side == colony && settler); }

    static void fields(auto& self, auto&& visit) {
        visit("species", self.species);
        visit("side", self.side);
        visit("settler", self.settler);
        visit("since", self.since);
        visit("lain_ticks", self.lain_ticks);
        visit("tended_ticks", self.tended_ticks);
        visit("carrier", self.carrier);
        visit("found", self.found);
    }
};

struct Flare {
    static constexpr const char* type_name = "flare";
    SideId side = first_side;
    Tick until;

    static void fields(auto& self, auto&& visit) {
        visit("side", self.side);
        visit("until", self.until);
    }
};

using Entities = EntityStore<Place, Walker, Gaze, Eyes, Creature, Awareness, Settler, Job, Torch, Raider,
                             Machine, Bed, Structure, Spawner, BuildSite, Pile, Duty, Body, Flare, Led>;

} // namespace colony
