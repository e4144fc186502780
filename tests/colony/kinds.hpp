#pragma once

#include "colony/files/content/content_file.hpp"
#include "colony/sim/world.hpp"

namespace colony {

/// In a world with one colony.
inline constexpr SideId raider_side{2};

inline Species species_named(std::string_view name, const Content& content = *standard_content()) {
    return find_named<Species>(content.creatures, name).value();
}

inline Item item_named(std::string_view name, const Content& content = *standard_content()) {
    return find_named<Item>(content.items, name).value();
}

} // namespace colony
