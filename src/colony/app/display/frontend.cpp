#include "colony/app/display/frontend.hpp"

#include "colony/app/display/assets.hpp"
#include "colony/present/map/minimap.hpp"
#include "colony/ui/widgets/imgui_versions.hpp"
#include "gloam/core/hash.hpp"
#include "gloam/import/files.hpp"
#include "gloam/render/driver.hpp"

namespace colony {

Frontend::Frontend() {
    const Driver driver = current_driver();
    profile.driver = driver.name;
    profile.software = driver.software;
    profile.embedded = driver.embedded;
    // A view of nothing but unknown ground is no mistake here.
    renderer_.on_warning({});
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplOpenGL3_Init(driver.embedded ? "#version 300 es" : "#version 330 core");
}

Frontend::~Frontend() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Frontend::set_scale(float scale, float pixel_ratio, bool touch) {
    if (pixel_ratio == pixel_ratio_ && scale / pixel_ratio == theme_.scale && touch == theme_.touch) return;
    pixel_ratio_ = pixel_ratio;
    theme_ = apply_theme(embedded_asset("text.ttf"), scale / pixel_ratio, pixel_ratio, touch);
    fonts_changed(pixel_ratio);
}

const std::vector<Action>& Frontend::frame(Game& game, double seconds) {
    Stopwatch watch(&totals.stages);
    game.advance(seconds, &totals.systems);
    watch.lap("simulate");
    requests_.actions.clear();
    if (game.state.camera.viewport.empty()) return requests_.actions;

    const Scene& scene = game.present();
    watch.lap("present");
    renderer_.time_passes(always_time_passes || trace_ || game.state.shows(Panel::profiler));
    const FrameStats& stats = renderer_.draw(scene);
    totals.add(stats);
    if (trace_) trace_->counts.push_back({wall_clock_ms(), stats.draw_calls, stats.uploaded_bytes});
    watch.lap("render");
    build_interface(game, seconds, stats.uploaded_chunks);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    game.carry_out(requests_);
    watch.lap("interface");
    return requests_.actions;
}

void Frontend::trace_to(FrameTrace* trace) {
    trace_ = trace;
    totals.stages.log_to(trace ? &trace->stages : nullptr);
    totals.systems.log_to(trace ? &trace->systems : nullptr);
    renderer_.log_passes_to(trace ? &trace->passes : nullptr);
}

void Frontend::lay_out(Game& game) {
    for (int pass = 0; pass < 3; ++pass) build_interface(game, 0, {});
}

std::string Frontend::reload_shaders(const std::filesystem::path& folder) try {
    renderer_.reload_shaders(shaders_in(folder));
    return {};
} catch (const Error& error) {
    return error.what();
}

void Frontend::refresh_minimap(Game& game) {
    constexpr int every_ticks = ticks_per_second / 2;
    const Session& session = game.shown();
    const World& world = *session.world;
    Hasher inputs;
    inputs.add(world.clock.now.number / every_ticks);
    inputs.add(game.state.view.reveal);
    inputs.add(game.worlds_opened());
    inputs.add(game.state.paused ? world.player().map.changes.within(world.board.tiles()) +
                                       std::uint64_t(world.clock.now.number)
                                 : 0);
    if (std::exchange(minimap_stamp_, inputs.result()) == inputs.result()) return;
    paint_minimap({{world, game.state.view.reveal}, session.presenter.art()}, minimap_image_);
    minimap_.upload(minimap_image_);
}

void Frontend::build_interface(Game& game, double seconds, std::span<const Tile> uploaded_chunks) {
    if (game.state.hud && game.state.menu != Menu::new_game && !game.state.before_play) refresh_minimap(game);
    Session& session = game.shown();
    Camera camera = game.state.camera;
    const Relief relief = session.presenter.relief(camera);
    const Rect tiles =
        camera.visible_tiles(relief.lowest, relief.highest).clipped(session.world->board.size());
    camera.viewport = {int(float(camera.viewport.width) / pixel_ratio_),
                       int(float(camera.viewport.height) / pixel_ratio_)};
    camera.zoom /= pixel_ratio_;

    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {float(camera.viewport.width), float(camera.viewport.height)};
    io.DisplayFramebufferScale = {pixel_ratio_, pixel_ratio_};
    io.DeltaTime = std::max(float(seconds), 1e-4F); // ImGui aborts on 0.
    requests_.commands.clear();
    requests_.jump_to.reset();
    requests_.point_at.reset();
    requests_.text.reset();
    requests_.says = false;
    requests_.load.reset();
    requests_.upgrade.reset();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    const SpriteSheet& sheet = session.presenter.art().sheet;
    if (std::exchange(uploaded_, sheet.atlas) != sheet.atlas) sprites_.upload(sheet.atlas->image);
    const Pictures pictures{&sheet, ImTextureID(sprites_.name()), ImTextureID(minimap_.name())};
    interface_.draw(
        {*session.world, game.state, requests_, theme_, keys, session.presenter, pictures, pixel_ratio_,
         camera, tiles, session.tick_fraction(), session.playthrough.client().get()},
        session.bubbles, profile, uploaded_chunks);
    ImGui::Render();
}

} // namespace colony
