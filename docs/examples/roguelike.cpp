// A game of turns, in glyphs. Walking into a door opens it, and walking into a fire puts it out.
#include <GLFW/glfw3.h>
#include <gloam/level/level.hpp>
#include <gloam/level/motion.hpp>
#include <gloam/render/driver.hpp>
#include <gloam/render/renderer.hpp>

using namespace gloam;

constexpr std::string_view plan = R"(
    #########   ###################
    #.......#####.......#.........#
    #.@.....+...+...*...+...o...$.#
    #.......##.##.......#.....*...#
    #..*....##.##..o....###=###+###
    ####.#####.##.......#..""""...#
       #.#   #.####+#####.~~~~""..#
    ####.#####.#.....o..+.~~~~~.*.#
    #..........#.#.#.#..#..~~~"...#
    #.>..""".*.+........#""......o#
    ###############################)";
const LevelKind brazier{.name = "brazier", .blocks_movement = true, .glyph = U'☼', .ink = white};

struct Game {
    Level level{plan, {.glyphs = TextFont::built_in_glyphs(), .by_tile = true, .day = {{0, {22, 28, 56}}}}};
    LevelViewerId hero = level.add_viewer(LevelViewer::player(level.marker("@").at));
    LevelLampId torch = level.add_lamp({.radius = 5, .flicker = 1, .carried_by = hero, .on = false});
    LevelSpriteId gem =
        level.add_sprite({.at = level.marker("$").at, .glyph = U'♦', .tint = {{0, 230, 255}}});
    std::map<LevelViewerId, std::vector<glm::vec2>> orcs; // Each with the way that it is going.
    std::string news = "Find the gem";

    Game() {
        level.add_sprite({.glyph = '@', .carried_by = hero});
        level.add_sprite({.at = level.marker(">").at, .glyph = '>', .scenery = true});
        for (const LevelMarker& fire : level.markers("*")) {
            level.set_kind(tile_under(fire.at), brazier);
            level.add_lamp({.at = fire.at, .radius = 6, .flicker = 1});
        }
        for (const LevelMarker& orc : level.markers("o")) {
            const auto id = level.add_viewer({.at = orc.at, .facing = 180_deg, .arc = 90_deg, .radius = 8});
            level.add_sprite({.glyph = 'o', .tint = {{255, 130, 110}}, .carried_by = id});
            orcs[id] = {};
        }
    }

    void play(unsigned key) {
        if (news.ends_with('!')) return;
        glm::vec2& at = level[hero].at;
        const glm::vec2 next = at + glm::vec2((key == 'd') - (key == 'a'), (key == 's') - (key == 'w'));
        if (key == 't') level[torch].on = !level[torch].on;
        if (level.is_open(tile_under(next))) at = next;
        if (level.door_at(tile_under(next))) level.open_door(tile_under(next));
        for (const LevelLampId lamp : level.lamps())
            if (level[lamp].at == next) level[lamp].on = false;
        if (level[gem].at == at) level[gem] = {.glyph = ' ', .carried_by = hero};
        if (level[gem].carried_by)
            news = at == level.marker(">").at ? "You got away!" : "Now find the stairs";
        for (auto& [orc, path] : orcs) move_orc(orc, path);
    }

    void move_orc(LevelViewerId id, std::vector<glm::vec2>& path) {
        LevelViewer& orc = level[id];
        if (level.sees(id, level[hero].at)) {
            level.emote(id, "!", {255, 90, 80});
            path = level.path(orc.at, level[hero].at);
        }
        if (path.empty()) orc.facing += 15;
        level.follow(id, path, 1);
        if (orc.at == level[hero].at) news = "Caught!";
    }
};

int main() {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(1280, 560, "Roguelike", nullptr, nullptr);
    glfwMakeContextCurrent(window);
    load_opengl(glfwGetProcAddress);
    static Game game;
    glfwSetCharCallback(window, [](auto*, unsigned key) { key == 'r' ? void(game = {}) : game.play(key); });
    for (Renderer renderer; !glfwWindowShouldClose(window); glfwWaitEventsTimeout(0.03)) {
        Size size;
        glfwGetFramebufferSize(window, &size.width, &size.height);
        game.level.advance(0.03F);
        Scene& scene = game.level.scene(game.level.camera(size), {.side = LevelSide::player});
        scene.labels.push_back({game.news + "\nWASD moves, T torch, space waits, R restarts", {20, 8}});
        renderer.draw(scene);
        glfwSwapBuffers(window);
        glfwSetWindowTitle(window, game.news.c_str());
    }
}
