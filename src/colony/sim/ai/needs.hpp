#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// How one settler sees to sleep, food and water. For a settler who is between steps.
class NeedsOf {
public:
    NeedsOf(World& world, EntityId id, Settler& settler)
        : world_(world), content_(*world.content), id_(id), settler_(settler), side_(world.side_of(id)) {}

    /// Sets off to meet the most pressing urgent need, or only a desperate one. Returns false if there is
    /// none that can be met.
    bool begin(bool only_if_desperate);
    /// Carries on with that. Returns false once it is over.
    bool carry_on();
    /// Hungry or thirsty, and with no source known.
    [[nodiscard]] bool in_want() const;

    void begin_consuming(Need need, Tile source);
    void fall_asleep();

private:
    [[nodiscard]] Tile at() const { return world_.place_of(id_); }
    [[nodiscard]] bool knows_way_to(Need need) const { return side_.flow_to(need).at(at()).has_value(); }
    [[nodiscard]] bool is_desperate_for(Need need) const;
    [[nodiscard]] bool machines_are_dead(Need need) const;
    [[nodiscard]] EntityId nearest_free_bed() const;
    void complain(Need need);
    bool seek();
    bool consume();
    void go_to_bed();
    bool sleep();

    World& world_;
    const Content& content_;
    EntityId id_;
    Settler& settler_;
    const Side& side_;
};

} // namespace colony
