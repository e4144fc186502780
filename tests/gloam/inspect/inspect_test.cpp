#include <imgui_internal.h>
#include <nlohmann/json.hpp>

#include "gloam/inspect/bus_panel.hpp"
#include "gloam/inspect/windows.hpp"
#include "gloam/level/levels.hpp"
#include "gloam/render/studio.hpp"

namespace gloam {
namespace {

using testing::HasSubstr;

/// Dear ImGui with no back end.
class Interface {
public:
    Interface() {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().DisplaySize = {1600, 1200};
        ImGui::GetIO().Fonts->Build();
    }
    ~Interface() { ImGui::DestroyContext(); }

    /// All the text that a frame shows.
    static std::string text_of(auto&& draw) {
        std::string text;
        for (int frame = 0; frame < 3; ++frame) {
            ImGui::NewFrame();
            ImGui::SetNextWindowSize({900, 900});
            ImGui::Begin("host");
            ImGui::LogToBuffer();
            draw();
            text = GImGui->LogBuffer.c_str();
            ImGui::LogFinish();
            ImGui::End();
            ImGui::Render();
        }
        return text;
    }
};

struct Shout {
    static constexpr std::string_view type_name = "Shout";
    std::string words;
    glm::vec2 at;
    std::optional<float> loudness;

    static void fields(auto& self, auto&& visit) {
        visit("words", self.words);
        visit("at", self.at);
        visit("loudness", self.loudness);
    }
};

struct Bell {
    static constexpr std::string_view type_name = "Bell";
};

TEST(BusPanel, ListsAHostsOwnMessagesAsText) {
    const Interface interface;
    MessageBus<Shout, Bell> bus;
    bus.post(EntityId(7, 1), Shout{"100%s ##sure", {1.5F, 2}, 0.25F}, 9);
    bus.tombstone<Bell>(bus.post({}, Bell{}));
    BusPanel panel;
    const std::string text = Interface::text_of([&] { panel.draw(bus, 2); });
    EXPECT_THAT(text, HasSubstr("words 100%s ##sure, at 1.5,2, loudness 0.25"));
    EXPECT_THAT(text, HasSubstr("entity 7"));
    EXPECT_THAT(text, HasSubstr("tombstone"));
    EXPECT_THAT(text, HasSubstr("0.5")) << "one in two seconds";
}

TEST(Profiler, TracesAHostsStagesAndTheRenderersPasses) {
    Studio studio;
    Level level(Size{8, 8});
    const Scene& scene = level.scene(level.camera({64, 64}));
    studio.draw(scene);
    Profiler profiler(*studio.renderer);
    const std::string file = testing::TempDir() + "profiler-trace.json";
    EXPECT_THAT([&] { profiler.save_trace(file); }, refuses("call start_trace first"));
    profiler.start_trace();
    for (int frame = 0; frame < 12; ++frame) {
        EXPECT_LE(profiler.next_frame(0.001F), 0.001F);
        profiler.lap("a \"quoted\" stage");
        Stopwatch(profiler.systems()).lap("guards");
        profiler.draw(scene);
    }
    profiler.next_frame();
    EXPECT_THAT([&] { profiler.save_trace("/absent/trace.json"); }, refuses("cannot be written"));
    profiler.save_trace(file);
    std::map<std::string, int> counts;
    const auto trace = nlohmann::json::parse(text_of_file(file));
    for (const auto& event : trace.at("traceEvents")) ++counts[event.at("name").get<std::string>()];
    std::filesystem::remove(file);
    for (const char* name : {"frame", "a \"quoted\" stage", "guards", "draw", "draw calls"})
        EXPECT_EQ(counts[name], 12) << name;
    EXPECT_GT(counts["shading"], 0);
    EXPECT_EQ(profiler.profile().frame_ms.size(), 12U);

    const Interface interface;
    EXPECT_THAT(
        Interface::text_of([&] { draw_profile(profiler.profile()); }),
        testing::AllOf(HasSubstr("ms median"), HasSubstr("guards"), HasSubstr(profiler.profile().driver)));
}

TEST(LevelOverlays, WashEachTileAsTheRulesHaveIt) {
    Studio studio;
    Random random(3);
    Level level = random_level(random, {20, 14});
    for (const auto viewer : level.viewers()) level[viewer].cone.reset();
    const Camera camera = level.camera({480, 336});
    const glm::vec2 source = level[level.viewers()[0]].at;
    level.make_noise(source, 6);
    const auto wash_of = [&](LevelOverlay overlay) {
        LevelOverlays overlays;
        overlays.show(overlay);
        overlays.add_path(std::vector{glm::vec2(3.5F, 4.5F)});
        Scene& scene = level.scene(camera, players_view);
        const Image bare = studio.draw(scene);
        overlays.paint(level, players_view, scene);
        EXPECT_FALSE(same(studio.draw(scene), bare)) << legend_of(overlay).title;
        return std::get<CellLayer>(scene.layers[3]).cells;
    };
    const auto bands = wash_of(LevelOverlay::bands);
    const auto exposure = wash_of(LevelOverlay::exposure);
    const auto noise = wash_of(LevelOverlay::noise);
    const auto fog = wash_of(LevelOverlay::fog);
    const auto paths = wash_of(LevelOverlay::paths);
    for (const Tile tile : Rect::of(level.size())) {
        const glm::vec2 at = centre_of(tile);
        EXPECT_EQ(bands[tile].paper, band_swatches[std::size_t(level.light_at(at).band())].colour);
        EXPECT_EQ(exposure[tile].paper == legend_of(LevelOverlay::exposure).swatches[0].colour,
                  !level.seen_by(LevelSide::guards, at).empty());
        EXPECT_EQ(noise[tile].sprite != SpriteId::none, level.sound_distance(source, at, 6).has_value());
        EXPECT_EQ(fog[tile].paper,
                  fog_swatches[std::size_t(level.knowledge(LevelSide::player, tile))].colour);
        EXPECT_EQ(paths[tile].sprite != SpriteId::none, (tile == Tile{3, 4}));
    }
    for (const LevelOverlay overlay :
         {LevelOverlay::light, LevelOverlay::blocking, LevelOverlay::chunks, LevelOverlay::overdraw})
        wash_of(overlay);
}

} // namespace
} // namespace gloam
