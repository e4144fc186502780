#pragma once

#include "colony/files/content/content_file.hpp"
#include "colony/files/maps/map_file.hpp"
#include "colony/sim/founding/new_world.hpp"

namespace colony {

/// Small, since every run of a fuzzer loads it.
inline std::unique_ptr<World> night_on_fixture_map() {
    return new_world(standard_content(), load_map(GLOAM_FIXTURES "/map-v1.txt", standard_content()->kinds),
                     {.start = parse_time("20:00"), .empty = true});
}

} // namespace colony
