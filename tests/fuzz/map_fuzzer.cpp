// Text and Moving AI maps, and the colonies that are founded on them.

#include "colony/files/content/content_file.hpp"
#include "colony/files/maps/map_file.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/fuzzer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace colony;
    const auto world = unless_refused([&] {
        return new_world(standard_content(), parse_map(as_text(data, size), "map", standard_content()->kinds),
                         {.start = parse_time("20:00"), .empty = size % 2 == 0});
    });
    if (world) exercise(**world, 10);
    return 0;
}
