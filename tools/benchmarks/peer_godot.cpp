#include "peer_godot.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <glm/geometric.hpp>
#include <nlohmann/json.hpp>

#include "colony/files/write_file.hpp"
#include "gloam/import/png.hpp"
#include "gloam/import/read_file.hpp"

namespace bench {
namespace {

using Json = nlohmann::json;

/// One box for each run of wall, across if it can be and otherwise down.
Json runs_of(Opacity walls) {
    Json runs = Json::array();
    const auto is_wall = [&](Tile tile) { return walls.size().contains(tile) && walls[tile]; };
    for (const Tile first : Rect::of(walls.size())) {
        if (!walls[first]) continue;
        const Tile step = is_wall(first + Tile{1, 0}) ? Tile{1, 0} : Tile{0, 1};
        Tile last = first;
        while (is_wall(last + step)) last = last + step;
        walls.fill({first.x, first.y, last.x + 1, last.y + 1}, false);
        runs.push_back({first.x, first.y, last.x + 1, last.y + 1});
    }
    return runs;
}

/// A lamp's light, fading as ours does.
Image pool_of(const Light& lamp) {
    constexpr int side = 256;
    const auto radius = float(lamp.sweep.radius);
    Image pool({side, side});
    for (const Tile texel : pool.tiles()) {
        const float away = glm::length(centre_of(texel) - side / 2.F) * 2 * radius / side;
        const float left = away > radius ? 0 : 1 - away * away / ((radius + 1) * (radius + 1));
        pool[texel] = {scaled(lamp.colour, int(1000 * left * left), 1000)};
    }
    return pool;
}

Json input_for(const GodotScene& scene) {
    Json input{{"zoom", scene.zoom},
               {"width", scene.walls.size().width},
               {"height", scene.walls.size().height},
               {"radius", scene.lamp.sweep.radius},
               {"walls", runs_of(scene.walls)},
               {"pans", scene.pans}};
    for (const std::vector<glm::vec2>& places : scene.places) {
        Json& frame = input["frames"].emplace_back();
        for (const glm::vec2 place : places) frame.push_back({place.x, place.y});
    }
    return input;
}

} // namespace

GodotResult run_godot(const GodotScene& scene) {
    constexpr std::size_t largest_file = 64 << 20;
    const std::filesystem::path folder = GLOAM_BENCH_FOLDER;
    std::filesystem::remove_all(folder);
    // Godot writes into its project, so it gets a copy.
    std::filesystem::copy(GLOAM_GODOT_PROJECT, folder);
    colony::write_file(folder / "input.json", input_for(scene).dump());
    colony::write_file(folder / "fort.png", encode_png(scene.art));
    colony::write_file(folder / "pool.png", encode_png(pool_of(scene.lamp)));
    setenv("GLOAM_BENCH_FOLDER", folder.c_str(), 1);
    const int status = std::system(
        R"(cd "$GLOAM_BENCH_FOLDER" && XDG_DATA_HOME=$PWD timeout 300 xvfb-run -a -s "-screen 0 1920x1080x24" )"
        "godot3-runner --audio-driver Dummy --path . >log.txt 2>&1");
    require(std::filesystem::exists(folder / "results.json"),
            fmt::format("Godot gave no results (status {}); see {}", status, (folder / "log.txt").string()));
    const Json times = Json::parse(gloam::read_file(folder / "results.json", largest_file));
    return {median(times.at("empty_ms")), median(times.at("lit_ms")),
            decode_image(gloam::read_file(folder / "picture.png", largest_file), "Godot's picture")};
}

} // namespace bench
