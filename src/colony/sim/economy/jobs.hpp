#pragma once

#include "colony/sim/world.hpp"

namespace colony {

/// Replaces whatever job the settler had, and wakes them.
void assign(World& world, EntityId id, const Job& job);
void end_job(World& world, EntityId id);

/// Lets a settler who is between steps do a tick of their job. It ends when done, or when it cannot be.
void do_job(World& world, EntityId id);

/// Gives an idle settler a site to build or something to bring home. Returns false if there is nothing.
bool find_work(World& world, EntityId id);

/// What a site still waits for that is neither in stock nor to be gathered nearby.
[[nodiscard]] Items shortfall_of(const World& world, const BuildSite& site);

} // namespace colony
