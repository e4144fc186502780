// A Level's plan, or a Tiled map as tiled_fuzzer.cpp takes it.

#include "fuzz/fuzzer.hpp"
#include "fuzz/tiled_files.hpp"
#include "gloam/import/tiled/map.hpp"
#include "gloam/level/level.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace colony;
    using namespace gloam;
    const std::string_view input = as_text(data, size);
    const auto read = [&](const std::filesystem::path& file) { return file_in(input, file); };
    const auto map = unless_refused([&] { return tiled::read_map("map", read); });
    if (map && map->size.area() > largest_area) return 0;
    std::optional<Level> level = unless_refused([&] {
        return map ? load_level("map", {.on_warning = [](const std::string&) {}}, read) : Level(input);
    });
    if (!level || level->size().area() > largest_area) return 0;

    level->set_hour(float(size % 24));
    const glm::vec2 middle = glm::vec2(level->size().width, level->size().height) / 2.F;
    const LevelViewerId player = level->add_viewer(LevelViewer::player(middle));
    for (const LevelMarker& marker :
         std::span(level->markers()).first(std::min<std::size_t>(level->markers().size(), 4))) {
        (*level)[level->add_lamp({.facing = marker.facing, .arc = 30})].at = marker.at;
        std::vector<glm::vec2> path = level->path(middle, marker.at, {.light_toll = 1, .straighten = true});
        level->follow(player, path, 5);
        (void)level->cast(middle, marker.at);
        (void)level->describe(marker.at);
        level->make_noise(marker.at, 5);
        (*level)[player].at = level->walk(middle, marker.at - middle);
    }
    for (const LevelView& view :
         {LevelView{}, LevelView{.side = LevelSide::player, .mode = LightMode::exact}})
        (void)level->scene(level->camera({320, 200}, 16, middle), view);
    return 0;
}
