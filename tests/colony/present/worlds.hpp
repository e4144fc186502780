#pragma once

// The worlds that the picture tests draw, and the edits that they make to them.

#include "colony/app/display/assets.hpp"
#include "colony/app/game/game.hpp"
#include "colony/files/content/content_file.hpp"
#include "colony/files/maps/map_file.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/movement/movement.hpp"
#include "colony/sim/perception/detection.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "colony/sim/tick.hpp"
#include "gloam/render/studio.hpp"

namespace colony {

inline constexpr Terrain all_terrains[] = {Terrain::river, Terrain::patches, Terrain::highlands,
                                           Terrain::slopes};

inline constexpr Effects all_effects[] = {Effects::off, Effects::on, Effects::high};

inline const Art& art() {
    static const Art loaded = standard_art();
    return loaded;
}

/// Only what the map marks. Besides the usual symbols, B is a charged battery.
inline std::unique_ptr<World> world_on(std::string map, std::string_view time,
                                       const std::shared_ptr<const Content>& content = standard_content()) {
    if (map.starts_with('\n')) map.erase(0, 1);
    const std::size_t battery = map.find('B');
    if (battery != std::string::npos) map[battery] = '.';
    Landscape land = parse_map(map, "test map", content->kinds);
    if (battery != std::string::npos) {
        const Size with_line_ends{land.board.size().width + 1, land.board.size().height};
        land.board.objects[with_line_ends.tile_at(std::uint32_t(battery))] = content->kinds.named("battery");
    }
    return new_world(content, std::move(land), {.start = parse_time(time), .empty = true, .peaceful = true});
}

/// Walls, trees, cover and braziers, strewn from sparse to dense, round a settler in the middle.
inline std::string random_map(Random& random, Size size) {
    const int walls = random.between(3, 24);
    std::string map;
    for (const Tile tile : Rect::of(size)) {
        const int luck = random.below(100);
        const bool middle = tile == Tile{size.width / 2, size.height / 2};
        map += middle             ? '@'
               : luck < walls     ? '#'
               : luck < walls + 2 ? 'T'
               : luck == 99       ? '*'
               : luck > 95        ? '"'
                                  : '.';
        if (tile.x == size.width - 1) map += '\n';
    }
    return map;
}

inline std::unique_ptr<World> colony_in(const TerrainRecipe& recipe, std::string_view time,
                                        std::optional<int> settlers = {}) {
    return new_world(
        standard_content(), generate(recipe, standard_content()->kinds),
        {.seed = recipe.seed, .start = parse_time(time), .settlers = settlers, .peaceful = true});
}

inline Game game_of(std::unique_ptr<World> world, Projection projection = Projection::top_down,
                    float scale = 1) {
    return Game(std::move(world), {.founding = {.peaceful = true}, .size = Size{64, 64}},
                {.start = {.camera = {.projection = projection, .yaw_degrees = 200}}}, art(),
                {int(400 * scale), int(300 * scale)}, scale);
}

inline void run_ticks(World& world, int count) {
    for (int i = 0; i < count; ++i) tick(world);
}

inline void fix_weather(World& world, Weather weather) {
    world.fixed_weather = weather;
    settle(world);
}

/// Returns whether this weather has any.
inline bool run_until_flash(World& world) {
    if (world.content->weather[world.conditions.weather].lightning_seconds == 0) return false;
    while (!world.conditions.flashes) tick(world);
    return true;
}

/// These return whether the edit was allowed.
inline bool place(World& world, Tile at, std::string_view kind) {
    return !execute(world, first_side, PlaceObject{at, world.kinds().named(kind)});
}
inline bool place_creature(World& world, Tile at, Species species, Direction facing) {
    return !execute(world, first_side, PlaceCreature{at, species, facing});
}
inline bool clear(World& world, Tile at) {
    return !execute(world, first_side, RemoveObject{at});
}

/// Makes the colony remember the whole map as it is now.
inline void survey_all(World& world) {
    survey(world, first_side, world.player().home, world.board.size().width + world.board.size().height);
    settle(world);
}

inline std::vector<EntityId> settlers_of(const World& world) {
    const std::span<const EntityId> ids = world.entities.owners<Settler>();
    return {ids.begin(), ids.end()};
}

inline EntityId machine_at(const World& world, Tile at) {
    return world.first_with<Machine>(at);
}

inline void face(World& world, EntityId id, Direction direction) {
    world.entities.get<Gaze>(id) = {.facing = direction, .wanted = direction};
    settle(world);
}

/// Takes one step, with the rest of the world frozen, and calls `after_tick` on the way.
void step(World& world, EntityId id, Direction direction, auto&& after_tick) {
    world.entities.get<Walker>(id).route = {direction};
    do {
        move_creatures(world);
        settle(world);
        after_tick();
    } while (world.entities.get<Walker>(id).stepping());
}

/// In perspective the angles follow from the other arguments, so that the tests meet many.
inline Camera camera_on(const World& world, Tile tile, Projection projection, float zoom,
                        Size viewport = {400, 300}) {
    Camera camera{projection, viewport, zoom};
    const std::uint32_t luck = tile_noise(tile, std::uint64_t(zoom * 8));
    camera.yaw_degrees = float(luck % 3600) / 10;
    camera.pitch_degrees = Camera::lowest_pitch + float((luck >> 16) % 66);
    camera.look_at(centre_of(tile), ground_height(world.board, centre_of(tile)));
    return camera;
}

/// In perspective, from any side and any height, on or above the ground near a tile.
inline Camera any_camera(Random& random, const World& world, Tile near, Size viewport) {
    const auto between = [&](int least, int most) {
        return float(random.between(100 * least, 100 * most)) / 100;
    };
    Camera camera{Projection::perspective, viewport, between(12, 56)};
    camera.yaw_degrees = between(-360, 360);
    camera.pitch_degrees = between(int(Camera::lowest_pitch), int(Camera::highest_pitch));
    const glm::vec2 ground = centre_of(near) + glm::vec2{between(-2, 2), between(-2, 2)};
    camera.look_at(ground, ground_height(world.board, ground) + between(-3, 6));
    return camera;
}

/// It may be off screen.
inline Tile centre_pixel(const World& world, const Camera& camera, Tile tile) {
    return tile_under(camera.to_screen(centre_of(tile), ground_height(world.board, centre_of(tile))));
}

/// The pixel of a tile's centre in the last frame presented, unless it is off screen or a hill or a bank
/// hides it.
inline std::optional<Tile> shown_centre(const Presenter& presenter, const Camera& camera, Tile tile) {
    const Relief relief = presenter.relief(camera);
    const glm::vec2 centre = centre_of(tile);
    const Tile pixel = tile_under(camera.to_screen(centre, relief.height_at ? relief.height_at(centre) : 0));
    if (!camera.viewport.contains(pixel)) return std::nullopt;
    for (const glm::vec2 within : {glm::vec2{0.5F, 0.3F}, {0.5F, 0.7F}}) {
        if (presenter.tile_at(camera, glm::vec2(pixel.x, pixel.y) + within) != tile) return std::nullopt;
    }
    return pixel;
}

/// By a presenter that has nothing cached.
inline Image picture_of(Studio& studio, const World& world, const Camera& camera,
                        const ViewOptions& options) {
    return studio.draw(Presenter(world, art()).present(camera, options));
}

template <class L>
L& layer_named(Scene& scene, std::string_view name) {
    for (Layer& layer : scene.layers) {
        if (L* found = std::get_if<L>(&layer); found && found->name == name) return *found;
    }
    throw std::logic_error("the scene has no such layer");
}

/// With nothing standing on the ground, but with all its light.
inline Scene with_ground_uncovered(Scene scene) {
    for (const char* name : {"walls", "raised art", "sprites", "silhouettes", "creatures", "glyphs", "air"})
        layer_named<QuadLayer>(scene, name) = {.name = name};
    return scene;
}

/// The same ground, with each tile in a colour that `tile_coloured` reads back.
inline Scene with_identifying_colours(Scene scene) {
    CellLayer ground{.lit = false};
    for (const Tile tile : scene.bounds) {
        ground.cells.set(tile, {.sprite = {}, .paper = {std::uint8_t(tile.x), std::uint8_t(tile.y), 255}});
    }
    scene.layers = {std::move(ground)};
    return scene;
}

inline std::optional<Tile> tile_coloured(Rgba pixel) {
    return pixel.rgb.b == 255 ? std::optional(Tile{pixel.rgb.r, pixel.rgb.g}) : std::nullopt;
}

/// On the very edge between two tiles, either will do.
bool picks(std::optional<Tile> drawn, Tile pixel, auto&& tile_at, float hair = 0.1F) {
    for (const Tile way : Rect::around({}, 1)) {
        if (tile_at(centre_of(pixel) + glm::vec2(way.x, way.y) * hair) == drawn) return true;
    }
    return false;
}

inline std::ostream& operator<<(std::ostream& out, const ViewOptions& options) {
    return out << style_names[std::size_t(options.style)] << ", effects "
               << effects_names[std::size_t(options.effects)] << (options.reveal ? ", revealed" : "");
}

} // namespace colony
