#include "colony/app/display/play.hpp"

#include <GLFW/glfw3.h>

#include <thread>

#include "colony/app/cli/stop_signals.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/app/display/frontend.hpp"
#include "colony/app/game/live_files.hpp"
#include "colony/app/input/input.hpp"
#include "colony/app/settings/settings_keeper.hpp"
#include "colony/files/write_file.hpp"
#include "colony/ui/widgets/imgui_versions.hpp"
#include "colony/ui/widgets/widgets.hpp"
#include "gloam/import/png.hpp"
#include "gloam/render/target.hpp"

namespace colony {
namespace {

/// A longer gap is a stall, and the game does not race to make it up.
constexpr double longest_frame_seconds = 0.25;
/// Only matters where the driver does not wait for the display.
constexpr double shortest_frame_ms = 4;
constexpr double refresh_ms = 500;
constexpr Size smallest_layout{1024, 600};

/// Passes the window's input on to ImGui as well.
struct ImGuiInput {
    explicit ImGuiInput(const Window& window) { ImGui_ImplGlfw_InitForOpenGL(window.handle(), true); }
    ~ImGuiInput() { ImGui_ImplGlfw_Shutdown(); }
    ImGuiInput(const ImGuiInput&) = delete;
    ImGuiInput& operator=(const ImGuiInput&) = delete;
};

void save_screenshot(Game& game) {
    std::filesystem::path file;
    for (int number = 1; file.empty() || std::filesystem::exists(file); ++number)
        file = fmt::format("gloam-{}.png", number);
    try {
        write_file(file, encode_png(read_pixels(game.state.camera.viewport)));
        game.state.announce("Saved " + std::filesystem::absolute(file).string());
    } catch (const Error& error) {
        game.state.announce(error);
    }
}

class Loop {
public:
    Loop(Playthrough playthrough, const WorldArguments& arguments, const ViewArguments& view,
         std::ostream& errors)
        : settings_(view, errors),
          scale_option_(view.start.settings.scale_percent),
          art_(standard_art(view.tileset)),
          window_(view.resolution, ViewArguments::default_resolution),
          game_(std::move(playthrough), arguments, view, art_, window_.framebuffer(), scale()),
          files_(game_, art_, arguments, view.tileset) {
        settings_.start(game_.state);
        game_.start_interactive(frontend_.profile.software ? Effects::on : Effects::high);
        apply_settings();
        if (const std::optional<Replay>& replay = game_.playthrough().replay();
            replay && replay->has_other_rules())
            game_.state.announce("This was recorded under other rules, and may not go as it did.",
                                 UiState::long_notice_seconds);
    }

    void run() {
        try {
            play_until_stopped();
        } catch (...) {
            // The fault is the thing to report, but the game need not go with it.
            (void)game_.saves.save_before_leaving();
            throw;
        }
        game_.saves.close();
        if (stop_signal() != 0) throw Stopped();
    }

private:
    [[nodiscard]] bool should_stop() {
        if (stop_signal() != 0) return true;
        if (glfwWindowShouldClose(window_.handle()) == GLFW_FALSE) return false;
        glfwSetWindowShouldClose(window_.handle(), GLFW_FALSE);
        return game_.saves.save_before_leaving();
    }

    void play_until_stopped() {
        const std::function<void(Action)> on_action = [this](Action action) { act(action); };
        double seconds = 0;
        for (double began_ms = wall_clock_ms(); !should_stop();) {
            input_.update(window_, game_, seconds, on_action);
            for (const std::string& file : window_.take_dropped()) files_.open(file);
            draw(seconds);
            if (settings_.follow(game_.state)) apply_settings();
            std::this_thread::sleep_for(
                std::chrono::duration<double, std::milli>(began_ms + shortest_frame_ms - wall_clock_ms()));
            const double ended_ms = wall_clock_ms();
            record(ended_ms - began_ms, ended_ms);
            if (frontend_.profile.software) settings_.note_software_frame(game_.state, ended_ms - began_ms);
            seconds = std::min((ended_ms - std::exchange(began_ms, ended_ms)) / 1000, longest_frame_seconds);
        }
    }

    [[nodiscard]] float scale() const {
        const std::optional<int> percent = settings_.in_force().scale_percent;
        if (!percent) return window_.content_scale();
        if (percent == scale_option_) return float(*percent) / 100;
        // Any larger, and the buttons that would undo the choice could leave the screen.
        const Size room = window_.framebuffer();
        const int tenths_that_fit =
            std::min(room.width * 10 / smallest_layout.width, room.height * 10 / smallest_layout.height);
        return float(std::min(*percent, std::max(100, 10 * tenths_that_fit))) / 100;
    }

    void apply_settings() {
        window_.set_full_screen(settings_.in_force().full_screen);
        window_.set_vsync(settings_.in_force().vsync);
        label_keys();
    }

    void label_keys() {
        frontend_.keys =
            Keymap(settings_.in_force().keys).labels([this](int key) { return window_.key_name(key); });
    }

    void act(Action action) {
        if (action == Action::quit) glfwSetWindowShouldClose(window_.handle(), GLFW_TRUE);
        if (action == Action::full_screen) game_.state.settings.full_screen ^= true;
        if (action == Action::reload_shaders) reload_shaders();
        wants_screenshot_ |= action == Action::screenshot;
        game_.act(action);
    }

    void reload_shaders() {
        const char* folder = std::getenv("GLOAM_SHADERS");
        UiState& state = game_.state;
        state.shader_error = frontend_.reload_shaders(folder ? folder : "shaders");
        state.announce(state.shader_error.empty() ? "Shaders reloaded"
                                                  : state.shader_error + " The old shaders stay.");
    }

    void draw(double seconds) {
        game_.resize(window_.framebuffer());
        frontend_.set_scale(scale(), window_.pixel_ratio());
        ImGui_ImplGlfw_NewFrame();
        for (const Action action : frontend_.frame(game_, seconds)) act(action);
        if (std::exchange(wants_screenshot_, false)) save_screenshot(game_);
        Stopwatch watch(&frontend_.totals.stages);
        glfwSwapBuffers(window_.handle());
        watch.lap("swap");
        retitle();
    }

    void retitle() {
        const World& world = game_.world();
        const Line title("Gloam: seed {}, day {}, {:02}:00{}", world.seed, world.clock.day(),
                         world.clock.time().ticks / ticks_per_hour, game_.state.paused ? ", paused" : "");
        if (std::string_view(title) == title_) return;
        title_ = title;
        glfwSetWindowTitle(window_.handle(), title_.c_str());
    }

    void record(double frame_ms, double now_ms) {
        frontend_.profile.add_frame(frame_ms);
        if (now_ms < next_refresh_ms_) return;
        next_refresh_ms_ = now_ms + refresh_ms;
        frontend_.profile.totals = frontend_.totals;
        frontend_.totals.restart();
        files_.poll();
        // The player may have changed keyboard layout.
        label_keys();
    }

    SettingsKeeper settings_;
    std::optional<int> scale_option_;
    Art art_;
    Window window_;

    Frontend frontend_;
    ImGuiInput imgui_input_{window_};
    Game game_;
    LiveFiles files_;
    Input input_;
    bool wants_screenshot_ = false;
    double next_refresh_ms_ = 0;
    Line title_;
};

} // namespace

void play(Playthrough playthrough, const WorldArguments& world, const ViewArguments& view,
          std::ostream& errors) {
    Loop(std::move(playthrough), world, view, errors).run();
}

} // namespace colony
