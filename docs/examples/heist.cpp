// A heist in real time, on a Tiled map. Take the power cell from the vault, and get back to the boat.
#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <gloam/import/files.hpp>
#include <gloam/inspect/windows.hpp>
#include <gloam/level/motion.hpp>
#include <gloam/render/driver.hpp>

using namespace gloam;

constexpr LevelView view{.side = LevelSide::player};
const SheetFiles art{ART "/sprites.png", {16, 16}, ART "/sprites.toml"};

struct Guard {
    LevelViewerId id;
    LevelSpriteId body;
    std::vector<glm::vec2> round, path{};
    float suspicion = 0; // At 1 it gives chase.
};

struct Heist {
    Level level = load_level(MAPS "/vault.tmx", {.sprites = load_sprite_sheet(art), .hour = 23});
    LevelViewerId thief = level.add_viewer(LevelViewer::player(level.marker("start").at));
    LevelSpriteId body = level.add_sprite({.name = "prowler", .carried_by = thief});
    LevelSpriteId loot = level.add_sprite({.at = level.marker("loot").at, .name = "item.power_cell"});
    LevelLampId flashlight =
        level.add_lamp({.colour = {255, 244, 210}, .radius = 11, .arc = 36_deg, .carried_by = thief});
    std::vector<Guard> guards;
    std::string news = "Take the power cell from the vault";

    Heist() {
        level.reveal(LevelSide::player); // The thief has studied the plans.
        for (const LevelMarker& patrol : level.markers("guard")) {
            const auto id = level.add_viewer({.at = patrol.points[0], .arc = 90_deg, .name = patrol.name});
            guards.push_back({id, level.add_sprite({.name = "sentry", .carried_by = id}), patrol.points});
        }
    }

    bool is_near(glm::vec2 at) const { return glm::distance(level[thief].at, at) < 0.8F; }

    void move_thief(glm::vec2 way, glm::vec2 aim, float seconds) {
        LevelViewer& me = level[thief];
        if (way != glm::vec2()) me.at = level.walk(me.at, glm::normalize(way) * 3.6F * seconds);
        me.facing = facing_towards(me.at, aim);
        level[body].frames_per_second = way == glm::vec2() ? 0 : 8;
        if (!level[loot].carried_by && is_near(level[loot].at)) {
            level[loot] = {.at = {0, 0.4F}, .name = "item.power_cell", .carried_by = thief};
            news = "Now back to the boat";
        }
        if (level[loot].carried_by && is_near(level.marker("start").at)) news = "You got away!";
    }

    void use_door() {
        for (const Tile side : sides) {
            const Tile door = tile_under(level[thief].at) + side;
            if (!level.door_at(door)) continue;
            level.is_open(door) ? level.shut_door(door, 0.3F) : level.open_door(door, 0.3F);
            const std::vector<LevelViewerId> heard = level.make_noise(level[thief].at, 5);
            for (Guard& guard : guards) {
                if (std::ranges::count(heard, guard.id) == 0) continue;
                guard.path = level.path(level[guard.id].at, centre_of(door));
                level.emote(guard.id, "What was that?");
            }
        }
    }

    void move_guard(Guard& guard, float seconds) {
        LevelViewer& eyes = level[guard.id];
        const glm::vec2 prey = level[thief].at;
        const Detection detection = level.detect(guard.id, prey);
        const bool sees = detection.seen();
        guard.suspicion =
            std::clamp(guard.suspicion + (sees ? 3 * detection.strength() : -0.4F) * seconds, 0.F, 2.F);
        const bool chases = guard.suspicion >= 1;
        if (sees) level.emote(guard.id, chases ? "Stop, thief!" : "?", chases ? Rgb{255, 96, 84} : white, 1);
        if (sees && chases) guard.path = level.path(eyes.at, prey, {.straighten = true});
        if (guard.path.empty()) {
            std::rotate(guard.round.begin(), guard.round.begin() + 1, guard.round.end());
            guard.path = level.path(eyes.at, guard.round.front());
        }
        const float speed = chases ? 3.2F : sees ? 0 : 1.3F;
        if (sees) eyes.facing = turned_towards(eyes.facing, facing_towards(eyes.at, prey), 200 * seconds);
        level.follow(guard.id, guard.path, speed * seconds, sees ? 0 : 200 * seconds);
        level[guard.body].frames_per_second = 4 * speed;
        if (chases && is_near(eyes.at)) news = "Caught!";
    }
};

int main() {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(1280, 720, "Heist", nullptr, nullptr);
    glfwMakeContextCurrent(window);
    load_opengl(glfwGetProcAddress);
    ImGui::CreateContext();
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    Renderer renderer;
    Profiler profiler(renderer);
    LevelOverlays overlays;
    Heist game;

    for (bool instruments = false; !glfwWindowShouldClose(window); glfwSwapBuffers(window)) {
        const float seconds = profiler.next_frame();
        glfwPollEvents();
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplGlfw_NewFrame();
        ImGui::NewFrame();
        const ImGuiIO& io = ImGui::GetIO();
        const auto held = [&](int key) { return glfwGetKey(window, key) == GLFW_PRESS; };
        const glm::vec2 mouse = glm::vec2(io.MousePos.x, io.MousePos.y) * io.DisplayFramebufferScale.x;
        Size size;
        glfwGetFramebufferSize(window, &size.width, &size.height);
        const Camera camera = game.level.camera(size, 48, game.level[game.thief].at);
        const glm::vec2 pointed_at = ImGui::IsMousePosValid() ? camera.to_ground(mouse) : camera.centre;
        for (const ImWchar key : io.InputQueueCharacters) {
            if (key == 'r') game = {};
            if (key == 'e') game.use_door();
            if (key == 'f') game.level[game.flashlight].on ^= true;
            if (key == 'p') instruments = !instruments;
        }
        const float played = game.news.ends_with('!') ? 0 : seconds;
        game.move_thief({held('D') - held('A'), held('S') - held('W')}, pointed_at, played);
        for (Guard& guard : game.guards) game.move_guard(guard, played);
        game.level.advance(seconds);
        profiler.lap("game");

        Scene& scene = game.level.scene(camera, view);
        for (const Guard& guard : game.guards) overlays.add_path(guard.path);
        overlays.paint(game.level, view, scene);
        scene.labels.push_back({game.news + "\nWASD moves, F flashlight, E door, P instruments", {16, 12}});
        const float light = float(game.level.light_at(game.level[game.thief].at).level()) / 255;
        scene.labels.push_back({.text = "Light on you", .at = {16, size.height - 48}, .meter = light});
        if (!io.WantCaptureMouse && ImGui::IsMousePosValid())
            scene.labels.push_back(TextLabel::tooltip(game.level.describe(pointed_at, view), mouse));
        profiler.lap("scene");
        overlays.note_uploads(profiler.draw(scene));
        if (instruments) profiler_window(profiler);
        if (instruments) overlays_window(overlays);
        ImGui::Render();
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glfwSetWindowTitle(window, game.news.c_str());
    }
}
