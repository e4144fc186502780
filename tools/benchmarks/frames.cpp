#include <fmt/core.h>
#include <imgui.h>

#include <cmath>

#include "colony/app/display/assets.hpp"
#include "colony/app/display/offscreen.hpp"
#include "colony/sim/creatures/loose_lights.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/perception/knowledge.hpp"
#include "colony/sim/tick.hpp"
#include "peer_console.hpp"

namespace bench {
namespace {

void fill_cells(Scene& scene, int frame) {
    TileMap<Cell>& layer = std::get<CellLayer>(scene.layers.front()).cells;
    for (const Tile chunk : chunks_over(scene.bounds)) {
        ChunkOf<Cell>& cells = layer.edit(chunk);
        for (const Tile tile : tiles_of_chunk(chunk).clipped(scene.bounds))
            cells[index_in_chunk(tile)] = changing_cell(tile, frame);
    }
}

Result measure_glyphs() {
    const std::shared_ptr<const Atlas> glyphs = colony::standard_art().glyphs(glyph_pixels);
    PeerConsole peer(*glyphs);
    const HeadlessContext context;
    const RenderTarget target(full_hd);
    Renderer renderer;
    Scene scene = night_scene(glyph_pixels);
    scene.layers.emplace_back(CellLayer{.atlas = glyphs});
    int frame = 0;
    const auto draw_next = [&] {
        fill_cells(scene, ++frame);
        light_tiles(scene, frame);
        renderer.draw(scene);
    };
    Result result = alternate_frames({[&] { context.make_current(); }, draw_next}, peer.drawer());

    scene.lighting.mode = LightMode::unlit;
    draw_next();
    const Image ours = read_pixels(full_hd);
    peer.make_current();
    peer.draw(frame);
    const double differing = share_differing(ours, read_pixels(full_hd));
    context.make_current();
    require(differing < 0.01,
            fmt::format("with our light off, {:.1f}% of the pixels differ", 100 * differing));
    return result;
}

Result measure_game() {
    PeerConsole peer(*colony::standard_art().glyphs(glyph_pixels));
    colony::WorldArguments world;
    world.founding.start = colony::parse_time("21:00");
    colony::ViewArguments view;
    view.resolution = full_hd;
    view.start.view.effects = Effects::off;
    colony::Offscreen game(make_world(world), world, view);
    return alternate_frames({[&] { game.context().make_current(); }, [&] { game.frame(); }}, peer.drawer());
}

/// Lights two fires, and sends a settler to and fro with a torch. Returns that settler.
EntityId liven_up(colony::World& world) {
    const auto open_tile_near = [&](Tile offset) {
        Tile tile = world.player().home + offset;
        while (!world.level.passage().is_open(tile) || world.board.objects[tile] != colony::KindId::none)
            ++tile.y;
        return tile;
    };
    for (const Tile offset : {Tile{0, -13}, Tile{14, 2}})
        require(!execute(world, colony::first_side,
                         colony::PlaceObject{open_tile_near(offset), world.kinds().named("brazier")}),
                "a fire was refused");
    survey(world, colony::first_side, world.player().home, world.content->camp.surveyed_radius);
    // By then the others have spread out, and stroll as they do in play.
    for (int i = 0; i < 5 * colony::ticks_per_second; ++i) tick(world);
    // A patrol stops to eat and drink, so it goes to the one who can last longest.
    const EntityId bearer = std::ranges::max(world.entities.owners<colony::Settler>(), {}, [&](EntityId id) {
        return std::ranges::min(world.entities.get<colony::Settler>(id).reserve_ticks);
    });
    set_torch(world, bearer, true);
    require(!execute(world, colony::first_side,
                     colony::Order{
                         .settlers = {bearer}, .task = colony::Task::patrol, .at = open_tile_near({12, -3})}),
            "the patrol was refused");
    return bearer;
}

Result measure_lit() {
    PeerConsole peer(*colony::standard_art().glyphs(glyph_pixels));
    colony::WorldArguments arguments;
    arguments.founding.start = colony::parse_time("21:00");
    std::unique_ptr<colony::World> world = make_world(arguments);
    const EntityId bearer = liven_up(*world);
    colony::Offscreen screen(std::move(world), arguments, {.resolution = full_hd});
    int frames = 0;
    int frames_walking = 0;
    const auto draw_next = [&] {
        // The camera goes round at about the speed of the keys.
        const float angle = float(frames++) / 30;
        screen.game().state.camera.drag(8.F * glm::vec2(std::cos(angle), std::sin(angle) * std::cos(angle)));
        screen.frame();
        frames_walking += screen.game().world().entities.get<colony::Walker>(bearer).stride_ticks > 0 ? 1 : 0;
    };
    Result result = alternate_frames({[&] { screen.context().make_current(); }, draw_next}, peer.drawer());
    require(2 * frames_walking > frames, "the torch mostly stood still");
    result.figures.push_back({"torch_moving_percent", 100.0 * frames_walking / frames});
    return result;
}

/// One side of a comparison between two of the game's own frames.
struct Shot {
    Projection projection = Projection::perspective;
    std::optional<float> zoom;
    std::optional<Size> map;
};

/// A game with contexts of its own, for OpenGL and for the interface, so that two can take turns.
class Rival {
public:
    Rival(colony::Terrain terrain, const char* time, bool reveal, const Shot& shot) {
        colony::WorldArguments world{.terrain = terrain, .size = shot.map};
        world.founding.start = colony::parse_time(time);
        // That is a degree and a half in each frame.
        colony::ViewArguments view{.resolution = full_hd, .zoom = shot.zoom, .orbit_degrees = 90};
        view.start.camera.projection = shot.projection;
        view.start.view.reveal = reveal;
        ImGui::SetCurrentContext(nullptr);
        screen_.emplace(make_world(world), world, view);
        interface_ = ImGui::GetCurrentContext();
    }
    ~Rival() { make_current(); }
    Rival(const Rival&) = delete;
    Rival& operator=(const Rival&) = delete;

    [[nodiscard]] Drawer drawer() {
        return {[this] { make_current(); }, [this] { screen_->frame(); }};
    }
    [[nodiscard]] double draw_calls() {
        const colony::FrameTotals totals = screen_->profile(60).totals;
        return totals.per_frame(double(totals.draw_calls));
    }

private:
    void make_current() const {
        screen_->context().make_current();
        ImGui::SetCurrentContext(interface_);
    }

    std::optional<colony::Offscreen> screen_;
    ImGuiContext* interface_ = nullptr;
};

Result measure_views(colony::Terrain terrain, const char* time, bool reveal, const Shot& ours,
                     const Shot& other) {
    Rival first(terrain, time, reveal, ours);
    Rival second(terrain, time, reveal, other);
    Result result = alternate_frames(first.drawer(), second.drawer());
    result.figures.push_back({"draw_calls", first.draw_calls()});
    return result;
}

} // namespace

Rows frame_rows() {
    using enum colony::Terrain;
    static constexpr Shot from_above{Projection::top_down};
    return {
        {"frame-glyphs", "1080p of lit 8-pixel cells, all changing; unlit OPENGL2", 2, measure_glyphs},
        {"frame-game", "1080p of the game at 21:00, effects off; the same libtcod frame", 0.5, measure_game},
        {"frame-lit", "the same with effects on, two fires, a moving torch and a panning camera", 1,
         measure_lit},
        {"frame-3d", "1080p of the game at 21:00 in 3D, orbiting; our own top-down frame", 0.5,
         [] { return measure_views(river, "21:00", false, {}, from_above); }},
        {"frame-3d-hills", "the same at noon in the highlands, with no fog", 0.5,
         [] { return measure_views(highlands, "12:00", true, {}, from_above); }},
        {"frame-3d-far", "the same, zoomed out to the top-down view's 32 pixels a tile", 0.5,
         [] { return measure_views(highlands, "12:00", true, {.zoom = 32}, from_above); }},
        {"frame-3d-4096", "the same on a 4096x4096 map; our 3D frame on 128x128", 0.8, [] {
             return measure_views(highlands, "12:00", true, {.map = Size{4096, 4096}}, {});
         }}};
}

} // namespace bench
