#pragma once

#include "gloam/core/entity_id.hpp"
#include "gloam/core/grid.hpp"

namespace colony {

using namespace gloam;

/// The board's layer of entities: who and what stands on each tile.
/// Each tile's list is in order of id, so it does not depend on who came first.
class Occupants {
public:
    Occupants() = default;
    explicit Occupants(Size size) : first_(size) {}

    void add(EntityId id, Tile at) {
        if (next_.size() <= id.slot()) next_.resize(id.slot() + 1);
        EntityId& link = link_to(id, at);
        next_[id.slot()] = link;
        link = id;
    }
    /// The entity must be on that tile.
    void remove(EntityId id, Tile at) { link_to(id, at) = next_[id.slot()]; }

    [[gnu::always_inline]] void prefetch(Tile at) const { __builtin_prefetch(&first_[at]); }
    [[nodiscard]] bool any_at(Tile at) const { return bool(first_[at]); }
    void each_at(Tile at, auto&& visit) const {
        for (EntityId id = first_[at]; id; id = next_[id.slot()]) visit(id);
    }

private:
    EntityId& link_to(EntityId id, Tile at) {
        EntityId* link = &first_[at];
        while (*link && *link < id) link = &next_[link->slot()];
        return *link;
    }

    Grid<EntityId> first_;
    std::vector<EntityId> next_; // By slot.
};

} // namespace colony
