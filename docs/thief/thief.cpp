// Steal the power cell and get back to the door. Guards see you in the light, or from the next tile.
#include <GLFW/glfw3.h>
#include <fstream>
#include <gloam/field/light.hpp>
#include <gloam/field/path_finder.hpp>
#include <gloam/import/png.hpp>
#include <gloam/import/sprite_sheet.hpp>
#include <gloam/render/driver.hpp>
#include <gloam/render/headless.hpp>
#include <gloam/render/renderer.hpp>
#include <gloam/render/target.hpp>
#include <gloam/scene/cone_outline.hpp>
#include <iostream>

using namespace gloam;

constexpr Size map{23, 11}, window_size{map.width * 48, map.height * 48};
constexpr std::string_view plan =
    "#######################"
    "#......#........#.....#"
    "#T.....#...*....#...$.#"
    "#..*..........#.#.#..*#"
    "#......#........#.....#"
    "#T.....####.#####.#...#"
    "#......#..............#"
    "#..T...#..#..#..#*....#"
    "#.............*.#.....#"
    "#.....*#........#.....#"
    "#+#####################";
constexpr Tile door{1, 10}, loot{20, 2};
constexpr Rgb moonlight{22, 30, 62}, firelight{190, 130, 56};
constexpr int sight_radius = 5, sight_arc = 100;

struct Guard {
    Tile at, goal, home = at;
    Direction facing{};
    View view{};
};

struct Heist {
    Opacity opacity{map};
    Passage passage{map};
    LampLight light{map};
    std::map<std::uint32_t, LampId> fires; // By the index of their tile.
    std::vector<Guard> guards{{{5, 1}, {5, 8}}, {{15, 1}, {9, 1}}, {{8, 6}, {15, 6}}, {{19, 9}, {19, 2}}};
    Tile thief{1, 9};
    bool has_loot = false, caught = false;

    Heist() {
        for (const Tile tile : Rect::of(map)) {
            const char mark = plan[map.index_of(tile)];
            opacity.set(tile, mark == '#' || mark == 'T');
            passage.set_open(tile, !opacity[tile] && mark != '*');
            if (mark == '*') fires[map.index_of(tile)] = light.add({tile, firelight, 4});
        }
        play(' ');
    }
    bool would_spot(const Guard& guard, Tile tile) const {
        const bool dark = band_of(level_of(moonlight + light.at(tile))) == Band::dark;
        return guard.view.contains(tile) && (!dark || steps_between(guard.at, tile) <= 1);
    }
    void play(char key) {
        if (caught || (has_loot && thief == door)) return;
        const Tile target = thief + Tile{(key == 'd') - (key == 'a'), (key == 's') - (key == 'w')};
        if (passage.is_open(target)) thief = target;
        if (const auto fire = fires.extract(map.index_of(target))) light.remove(fire.mapped());
        light.update(opacity);
        has_loot |= thief == loot;
        for (Guard& guard : guards) {
            caught |= guard.at == thief;
            if (guard.at == guard.goal) std::swap(guard.goal, guard.home);
            if (std::vector<Direction> route; PathFinder().find(passage, guard.at, guard.goal, route))
                guard.at = guard.at + step_of(guard.facing = route.front());
            guard.view = see(opacity, {guard.at, sight_radius}, Cone(degrees_of(guard.facing), sight_arc));
            caught |= would_spot(guard, thief);
        }
    }
    const char* news() const {
        if (caught) return "Caught! R tries again";
        if (has_loot) return thief == door ? "You got away! R plays again" : "Now back to the door";
        return "Steal the cell. WASD moves and puts out fires; space waits";
    }
};

Scene picture_of(const Heist& heist, const SpriteSheet& art, Size viewport) {
    const int zoom = std::max(1, std::min(viewport.width / map.width, viewport.height / map.height));
    Scene scene{{.viewport = viewport, .zoom = float(zoom), .centre = {map.width / 2.F, map.height / 2.F}}};
    scene.bounds = Rect::of(map);
    scene.lighting.sky = moonlight;
    CellLayer ground{.atlas = art.atlas};
    ConeLayer cones{.colour = {255, 40, 50}, .strength = 2.5F};
    QuadLayer things{.atlas = art.atlas};
    const auto stand = [&](Tile tile, const char* name, std::size_t frame = 0, std::uint8_t flags = 0) {
        things.moving.push_back(quad_of(art.sets.at(name), frame, centre_of(tile), Pose::upright));
        things.moving.back().flags = flags;
    };
    const auto is_wall = [](Tile tile) { return !map.contains(tile) || plan[map.index_of(tile)] == '#'; };
    for (const Tile tile : scene.bounds) {
        const std::uint8_t flags = Shade::known | Shade::visible | (is_wall(tile) ? Shade::opaque : 0);
        scene.lighting.shades.set(tile, {heist.light.at(tile), flags});
        std::uint32_t index = map.index_of(tile), joins = 0;
        for (int side = 0; side < 4; ++side) joins |= is_wall(tile + sides[side]) << side;
        const SpriteSet& floor = art.sets.at(is_wall(tile) ? "wall" : tile.x < 7 ? "grass" : "scree");
        ground.cells.set(tile, {floor.frame(is_wall(tile) ? joins : index * 7 % 11)});
        if (plan[index] == 'T') stand(tile, "pine");
        if (plan[index] == '+') stand(tile, "door", heist.has_loot, Quad::unlit);
        if (plan[index] == '*') stand(tile, "brazier", heist.fires.contains(index));
    }
    for (const Guard& guard : heist.guards) {
        const auto [east, south] = step_of(guard.facing);
        const char* figure = east != 0 ? "sentry.east" : south > 0 ? "sentry.south" : "sentry.north";
        stand(guard.at, figure, 0, east < 0 ? Quad::mirrored : std::uint8_t{0});
        add_cone(cones, {guard.at, sight_radius, double(degrees_of(guard.facing)), sight_arc},
                 [&](Tile tile) {
                     if (!guard.view.contains(tile) || heist.opacity[tile]) return ConeFill::none;
                     return heist.would_spot(guard, tile) ? ConeFill::solid : ConeFill::hatched;
                 });
    }
    stand(heist.thief, "settler.south", 0, Quad::unlit);
    stand(heist.has_loot ? heist.thief : loot, "item.power_cell", 0, Quad::unlit);
    if (heist.caught) stand(heist.thief + Tile{0, -1}, "icon.alarm", 0, Quad::unlit);
    scene.layers = {ground, cones, things};
    return scene;
}

void play_in_window(const SpriteSheet& art) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(window_size.width, window_size.height, "Thief", nullptr, nullptr);
    if (!window) throw std::runtime_error("no window with OpenGL 3.3 could be opened");
    glfwMakeContextCurrent(window);
    load_opengl(glfwGetProcAddress);
    static Heist heist;
    const auto press = [](auto*, unsigned key) { key == 'r' ? void(heist = {}) : heist.play(char(key)); };
    glfwSetCharCallback(window, press);
    for (Renderer renderer; !glfwWindowShouldClose(window); glfwWaitEvents()) {
        Size viewport;
        glfwGetFramebufferSize(window, &viewport.width, &viewport.height);
        renderer.draw(picture_of(heist, art, viewport));
        glfwSwapBuffers(window);
        glfwSetWindowTitle(window, heist.news());
    }
    glfwTerminate();
}

void play_headless(const SpriteSheet& art, std::string_view moves, std::ofstream out) {
    Heist heist;
    for (const char key : moves) heist.play(key);
    const HeadlessContext context;
    const RenderTarget target(window_size);
    Renderer().draw(picture_of(heist, art, window_size));
    out << encode_png(read_pixels(window_size)) << std::flush;
    if (!out) throw std::runtime_error("the picture cannot be written");
    std::cout << heist.news() << '\n';
}

int main(int argc, char** argv) try {
    if (argc != 1 && argc != 3) throw std::runtime_error("usage: thief [MOVES OUT.png]");
    const auto read = [](std::ifstream file) { return std::string(std::istreambuf_iterator(file), {}); };
    const Atlas atlas{decode_image(read(std::ifstream(ART_FOLDER "/sprites.png")), "sprites.png"), {16, 16}};
    const SpriteSheet art = read_sprite_sheet(atlas, read(std::ifstream(ART_FOLDER "/sprites.toml")));
    argc == 1 ? play_in_window(art) : play_headless(art, argv[1], std::ofstream(argv[2]));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
