#pragma once

#include "colony/sim/commands/commands.hpp"

namespace colony::pilot {

/// A settler, as their card shows them.
struct Hand {
    EntityId id;
    Tile at;
    const Settler* settler = nullptr;
    const Job* job = nullptr;
    int health_percent = 0;
    bool calm = true;
    bool just_hurt = false;
    int exposure_percent = 100; ///< When sneaking.
    bool ordered = false;       ///< In this turn.

    [[nodiscard]] bool does(Task task) const { return job && job->task == task; }
    [[nodiscard]] bool is_asleep() const { return settler->activity == Activity::sleeping; }
    /// With nothing to do, to carry home or to see to.
    [[nodiscard]] bool is_free() const;
    /// Well enough to leave the camp.
    [[nodiscard]] bool is_fit_to_go(const Content& content) const;
};

struct Foe {
    EntityId id;
    Tile at;
    bool timid = false; ///< It runs, and does not fight.
    Direction facing = Direction::south;
    bool moving = false;
    bool has_flame = false;
    bool open_to_takedown = false;
    Alertness level = Alertness::unaware;
    bool seen = true; ///< Otherwise it is only heard, or remembered standing there.
};

enum class Role : std::uint8_t {
    other,
    panel,
    battery,
    lamp,
    searchlight,
    beacon,
    purifier,
    replicator,
    bed,
    infirmary
};

/// What a kind is for. Going by its rules and not its name lets the autopilot play other content.
[[nodiscard]] Role role_of(const KindRules& rules);

/// Something that the colony has built, or has marked a site for.
struct Asset {
    Tile at;
    KindId kind = KindId::none;
    Role role = Role::other;
    const Machine* machine = nullptr;
    const BuildSite* site = nullptr;
};

/// Someone lying where the colony knows of them, who needs carrying home.
struct Casualty {
    EntityId id;
    Tile at;
};

/// All that the autopilot is told. The world stays private, so that its plans cannot read what is unseen.
class Outlook {
public:
    Outlook(const World& world, const Side& colony);

    const Content& content;
    const decltype(Tuning::autopilot)& tuning;
    const Clock& clock;
    Prospects prospects;
    const Power& power;
    const Items& stock;
    const SideMap& map;
    const std::vector<Event>& log;
    Tile home;
    std::vector<Hand> hands; ///< But for those in a player's hands.
    std::vector<Foe> foes;   ///< Those in sight.
    std::vector<Foe> unseen; ///< A fort's guards that are heard or remembered. Only their places are sure.
    std::vector<Asset> assets;
    std::vector<Casualty> casualties;
    std::vector<Tile> leads; ///< To ruins that have yet to be found.
    int ruins_left = 0;

    // These are empty for a colony with no fort.
    std::optional<Rect> fort;
    bool is_hidden = false;   ///< The raiders have yet to find it.
    std::optional<Tile> part; ///< Until it is home.
    std::optional<Raid> raid; ///< Tonight's.
    bool is_in_alarm = false;
    bool is_found = true;
    std::vector<Lamp> beams; ///< Of the towers that can be seen.

    [[nodiscard]] bool is_near_fort(Tile tile) const { return fort && fort->grown(6).contains(tile); }
    [[nodiscard]] bool is_unlocked(KindId kind) const;
    /// The light of the sky, and how far it lets anyone see.
    [[nodiscard]] Rgb sky_on(Tile tile) const;
    [[nodiscard]] int spotting_range(Band band, bool in_cover, int exposure_percent) const {
        return level_.spotting_range(band, in_cover, exposure_percent);
    }
    [[nodiscard]] const Cone& cone(Direction facing) const { return level_.cone(facing); }

    /// Whether the clock reads from `from` up to, but not, `to`.
    [[nodiscard]] bool is_between(TimeOfDay from, TimeOfDay to) const {
        return from.until(clock.time()) < from.until(to);
    }
    [[nodiscard]] int count_of(Role role) const {
        return int(std::ranges::count(assets, role, &Asset::role));
    }
    /// The one nearest to the pod or, with none, the pod.
    [[nodiscard]] Tile place_of(Role role) const;
    /// The first such kind that can be built or, better, one that salvage has unlocked.
    [[nodiscard]] std::optional<KindId> kind_for(Role role) const;

    /// Remembered objects with salvage in them, nearest to the pod first.
    [[nodiscard]] std::vector<Tile> wrecks() const;
    /// The side that raiders came from last night or, failing that, the side where their wrecks lie.
    [[nodiscard]] Direction front() const;
    /// The bare ground in the camp that is nearest to `wanted`. If `solid`, blocking it shuts no way.
    [[nodiscard]] std::optional<Tile> ground_near(Tile wanted, bool solid) const;

    /// The nearest hand that `suits` and has had no order in this turn.
    [[nodiscard]] Hand* nearest_hand(Tile to, auto&& suits) {
        Hand* nearest = nullptr;
        for (Hand& hand : hands) {
            if (hand.ordered || !suits(hand)) continue;
            if (!nearest || distance_squared(hand.at, to) < distance_squared(nearest->at, to))
                nearest = &hand;
        }
        return nearest;
    }

private:
    void note_fort(const World& world, const Side& colony);

    const Side& colony_;
    const Journal& journal_;
    const LevelCore& level_;
};

} // namespace colony::pilot
