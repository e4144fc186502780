// A Tiled map, its tileset and its template, in XML or JSON, with a zero byte between each.

#include "colony/files/content/content_file.hpp"
#include "colony/files/maps/tiled_file.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/fuzzer.hpp"
#include "fuzz/tiled_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace colony;
    const auto read = [&](const std::filesystem::path& file) { return file_in(as_text(data, size), file); };
    const auto map = unless_refused([&] { return tiled::read_map("map", read); });
    if (!map || map->size.area() > largest_area) return 0;
    const auto world = unless_refused([&] {
        return new_world(standard_content(), read_tiled_map("map", read, standard_content()->kinds),
                         {.start = parse_time("20:00"), .empty = true});
    });
    if (!world) return 0;
    exercise(**world, 3);
    if (size % 8 == 0) require_saveable(**world);
    return 0;
}
