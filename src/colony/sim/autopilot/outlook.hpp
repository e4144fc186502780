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
    bool ordered = false; ///< In this turn.

    [[nodiscard]] bool does(Task task) const { return job && job->task == task; }
    [[nodiscard]] bool is_asleep() const { return settler->activity == Activity::sleeping; }
    /// With nothing to do, to carry home or to see to.
    [[nodiscard]] bool is_free() const;
};

struct Foe {
    EntityId id;
    Tile at;
    bool timid = false; ///< It runs, and does not fight.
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
    bed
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
    std::vector<Hand> hands; ///< But for one whom the player controls.
    std::vector<Foe> foes;   ///< Those in sight.
    std::vector<Asset> assets;

    /// Whether the clock reads from `from` up to, but not, `to`.
    [[nodiscard]] bool is_between(TimeOfDay from, TimeOfDay to) const {
        return from.until(clock.time()) < from.until(to);
    }
    [[nodiscard]] int count_of(Role role) const {
        return int(std::ranges::count(assets, role, &Asset::role));
    }
    /// The one nearest to the pod or, with none, the pod.
    [[nodiscard]] Tile place_of(Role role) const;
    /// The first such kind that can be built.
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
    const Journal& journal_;
};

} // namespace colony::pilot
