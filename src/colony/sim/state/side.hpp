#pragma once

#include "colony/sim/economy/power.hpp"
#include "colony/sim/state/journal.hpp"
#include "colony/sim/state/side_map.hpp"
#include "colony/sim/state/threat.hpp"
#include "gloam/field/flow_map.hpp"

namespace colony {

/// The settler whom a player walks with the keys, if any.
struct Control {
    EntityId settler;
    std::optional<Direction> held;
    std::optional<Direction> tapped; ///< Worth one step even if it has been let go.

    static void fields(auto& self, auto&& visit) {
        visit("settler", self.settler);
        visit("held", self.held);
        visit("tapped", self.tapped);
    }
};

/// Every item that any side has found is in a stock, carried, on the ground, on a site, or spent.
struct Stores {
    Items stock; ///< At the pod.
    Items found;
    Items spent;

    static void fields(auto& self, auto&& visit) {
        visit("stock", self.stock);
        visit("found", self.found);
        visit("spent", self.spent);
    }
};

/// A colony, which takes commands, or a faction, which plays itself unless someone leads it.
struct Side {
    // Settled when the world is made.
    SideId id = first_side;
    std::optional<FactionId> faction;

    std::vector<Stance> stances; ///< Towards each side, itself included.
    Tile home;                   ///< Its first pod or camp, or the middle of the map.
    Outcome outcome = Outcome::running;
    Journal journal;
    Power power;
    Stores stores;
    std::vector<Control> controls{1}; ///< By Seat, as far as the last that has had a settler in hand.
    SideMap map;                      ///< A faction's has no size until it has a creature.
    Intelligence intelligence;
    std::optional<Threat> threat; ///< A colony has one if it has a fort.
    std::vector<Ruin> ruins;
    std::uint32_t settlers_arrived = 0;
    std::array<int, TileKinds::limit> machines_built{};

    // Derived from a colony's memory.
    FlowMap food_flow;
    FlowMap water_flow;

    [[nodiscard]] bool is_colony() const { return !faction; }
    [[nodiscard]] bool is_hostile_to(SideId other) const {
        return other != SideId::none && stances[index_of(other)] == Stance::hostile;
    }
    /// It always knows where its own are. Any other shows only while the detection rule sees it.
    [[nodiscard]] bool sees(const Creature& creature) const {
        return creature.side == id || creature.seen_by.contains(id);
    }
    [[nodiscard]] bool sees_enemy(const Creature& creature) const {
        return creature.seen_by.contains(id) && is_hostile_to(creature.side);
    }
    /// Whether it may eat from, sleep in or walk through what has that owner.
    [[nodiscard]] bool may_use(SideId owner) const { return owner == SideId::none || owner == id; }

    [[nodiscard]] Control control(Seat seat) const {
        return std::size_t(seat) < controls.size() ? controls[std::size_t(seat)] : Control{};
    }
    /// Whose hands a living settler is in, if anyone's.
    [[nodiscard]] Seat holder_of(EntityId settler) const {
        const auto found = std::ranges::find(controls, settler, &Control::settler);
        return found == controls.end() ? Seat::none : Seat(found - controls.begin());
    }
    [[nodiscard]] bool has_in_hand(EntityId settler) const { return holder_of(settler) != Seat::none; }

    /// Of food or of water.
    [[nodiscard]] FlowMap& flow_to(Need need) { return need == Need::food ? food_flow : water_flow; }
    [[nodiscard]] const FlowMap& flow_to(Need need) const {
        return need == Need::food ? food_flow : water_flow;
    }

    static void fields(auto& self, auto&& visit) {
        visit("stances", self.stances);
        visit("home", self.home);
        visit("outcome", self.outcome);
        visit("journal", self.journal);
        visit("power", self.power);
        visit("stores", self.stores);
        visit("controls", self.controls);
        visit("map", self.map);
        visit("intelligence", self.intelligence);
        visit("threat", self.threat);
        visit("ruins", self.ruins);
        visit("settlers_arrived", self.settlers_arrived);
        visit("machines_built", self.machines_built);
    }
};

} // namespace colony
