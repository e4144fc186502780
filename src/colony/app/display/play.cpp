#include "colony/app/display/play.hpp"

#include <cmath>

#include "colony/app/cli/stop_signals.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/app/display/captures.hpp"
#include "colony/app/display/host.hpp"
#include "colony/app/display/sound_output.hpp"
#include "colony/app/game/imports.hpp"
#include "colony/app/game/live_files.hpp"
#include "colony/app/input/input.hpp"
#include "colony/app/settings/settings_keeper.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {
namespace {

/// A longer gap is a stall, and the game does not race to make it up.
constexpr double longest_frame_seconds = 0.25;
constexpr double refresh_ms = 500;
constexpr Size smallest_layout{1024, 600};
constexpr Size smallest_touch_layout{1000, 440};

/// Passes the window's input on to ImGui as well.
struct ImGuiInput {
    explicit ImGuiInput(Window& source) : window(source) { window.attach_interface(); }
    ~ImGuiInput() { window.detach_interface(); }
    ImGuiInput(const ImGuiInput&) = delete;
    ImGuiInput& operator=(const ImGuiInput&) = delete;

    Window& window;
};

class GameLoop : public Program {
public:
    GameLoop(Playthrough playthrough, const WorldArguments& arguments, const ViewArguments& view,
             std::ostream& errors)
        : settings_(view, errors),
          scale_option_(view.start.settings.scale_percent),
          art_(standard_art(view.tileset)),
          window_(view.resolution, ViewArguments::default_resolution),
          game_(std::move(playthrough), arguments, view, art_, window_.framebuffer(),
                map_scale(starts_with_touch(view))),
          files_(game_, art_, arguments, view.tileset) {
        settings_.start(game_.state);
        game_.state.in_page = is_in_page();
        game_.state.touch = starts_with_touch(view);
        // A tablet has many pixels and a small battery.
        game_.start_interactive(frontend_.profile.software || prefers_touch() ? Effects::on : Effects::high);
        apply_settings();
        if (const std::optional<Replay>& replay = game_.playthrough().replay();
            replay && replay->has_other_rules())
            game_.state.announce("This was recorded under other rules, and may not go as it did.",
                                 UiState::long_notice_seconds);
    }

    bool frame() override {
        if (should_stop()) {
            game_.saves.close();
            if (stop_signal() != 0) throw Stopped();
            return false;
        }
        try {
            play_frame();
        } catch (...) {
            // The fault is the thing to report, but the game need not go with it.
            (void)game_.saves.save_before_leaving();
            throw;
        }
        return true;
    }

    void suspend() override {
        if (game_.playthrough().has_unsaved_progress()) game_.saves.save_in(SaveSlot::left);
        if (!game_.state.before_play) game_.state.paused = true;
        began_ms_.reset();
    }

private:
    [[nodiscard]] static bool starts_with_touch(const ViewArguments& view) {
        return view.start.touch || prefers_touch();
    }

    [[nodiscard]] bool should_stop() {
        if (stop_signal() != 0) return true;
        const bool was_closed = window_.take_close_request();
        return (std::exchange(wants_to_quit_, false) || was_closed) && game_.saves.save_before_leaving();
    }

    void play_frame() {
        const double seconds = time_last_frame();
        const bool had_touch = game_.state.touch;
        input_.update(window_, game_, seconds, on_action_);
        if (game_.state.touch != had_touch) label_keys();
        for (const std::string& file : window_.take_dropped()) files_.open(file);
        import_files();
        // A page has no command line to ask for a recording, so a fault there must already be in one.
        if (is_in_page() && !game_.state.before_play) game_.playthrough().keep_recording();
        draw(seconds);
        sound_.play(game_, settings_.in_force(), seconds);
        if (settings_.follow(game_.state)) apply_settings();
    }

    /// Returns the seconds that the game should run on for.
    double time_last_frame() {
        const double now_ms = wall_clock_ms();
        const std::optional<double> began_ms = std::exchange(began_ms_, now_ms);
        if (!began_ms) return 0;
        record(now_ms - *began_ms, now_ms);
        captures_.after_frame(*began_ms, now_ms);
        if (frontend_.profile.software || is_in_page()) settings_.note_frame(game_.state, now_ms - *began_ms);
        return std::min((now_ms - *began_ms) / 1000, longest_frame_seconds);
    }

    void import_files() {
        std::string news;
        for (const std::string& file : take_imported()) {
            if (!news.empty()) news += '\n';
            try {
                news += import_file(file, game_.state.settings);
            } catch (const Error& error) {
                news += error.what();
            }
        }
        if (news.empty()) return;
        game_.saves.list_saves_for_menu();
        game_.state.announce(news, UiState::long_notice_seconds);
    }

    /// The one at which the layout just fits.
    [[nodiscard]] float largest_scale(bool touch) const {
        const Size room = window_.framebuffer();
        const Size layout = touch ? smallest_touch_layout : smallest_layout;
        return std::min(float(room.width) / float(layout.width), float(room.height) / float(layout.height));
    }

    /// A page may be any size, and so the interface shrinks to fit it.
    [[nodiscard]] float usual_scale(bool touch) const {
        if (!is_in_page()) return window_.content_scale();
        // Each change of size draws the fonts again, so it goes by steps.
        return std::clamp(std::floor(largest_scale(touch) / window_.content_scale() * 25) / 25, 0.36F, 1.F) *
               window_.content_scale();
    }

    [[nodiscard]] float scale(bool touch) const {
        const std::optional<int> percent = settings_.in_force().scale_percent;
        if (!percent) return usual_scale(touch);
        // A browser's pixels are finer than its units, and the player means the units.
        if (is_in_page())
            return std::min(float(*percent) / 100 * window_.content_scale(),
                            std::max(largest_scale(touch), usual_scale(touch)));
        if (percent == scale_option_) return float(*percent) / 100;
        // Any larger, and the buttons that would undo the choice could leave the screen.
        const Size room = window_.framebuffer();
        const int tenths_that_fit =
            std::min(room.width * 10 / smallest_layout.width, room.height * 10 / smallest_layout.height);
        return float(std::min(*percent, std::max(100, 10 * tenths_that_fit))) / 100;
    }

    /// On a phone the map starts smaller than the interface, or too little of it would show.
    [[nodiscard]] float map_scale(bool touch) const {
        if (!is_in_page()) return scale(touch);
        return std::min(scale(touch), float(window_.framebuffer().height) / float(smallest_layout.height));
    }

    void apply_settings() {
        // A page can fill the screen only at the moment that the player asks.
        if (!is_in_page()) window_.set_full_screen(settings_.in_force().full_screen);
        window_.set_vsync(settings_.in_force().vsync);
        label_keys();
    }

    void label_keys() {
        frontend_.keys =
            game_.state.touch
                ? KeyLabels{.touch = true}
                : Keymap(settings_.in_force().keys).labels([this](int key) { return window_.key_name(key); });
    }

    void act(Action action) {
        wants_to_quit_ |= action == Action::quit && !is_in_page();
        if (action == Action::full_screen && is_in_page()) window_.set_full_screen(!window_.is_full_screen());
        if (action == Action::full_screen && !is_in_page()) game_.state.settings.full_screen ^= true;
        if (action == Action::reload_shaders) reload_shaders();
        if (action == Action::stored_files) show_stored_files();
        captures_.act(action);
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
        frontend_.set_scale(scale(game_.state.touch), window_.pixel_ratio(), game_.state.touch);
        window_.feed_interface();
        input_.feed_interface();
        for (const Action action : frontend_.frame(game_, seconds)) act(action);
        captures_.after_drawing();
        Stopwatch watch(&frontend_.totals.stages);
        window_.swap();
        watch.lap("swap");
        retitle();
    }

    void retitle() {
        const World& world = game_.world();
        Line title = world.mission ? Line("Gloam: mission {}, {}", world.mission->name,
                                          outcome_names[std::size_t(world.side(first_side).outcome)])
                                   : Line("Gloam: seed {}, day {}, {:02}:00", world.seed, world.clock.day(),
                                          world.clock.time().ticks / ticks_per_hour);
        if (is_in_page() && game_.state.before_play) title = Line("Gloam");
        if (const net::Client* client = game_.playthrough().client().get()) {
            title.append(", as {}", client->room().own.name);
            if (client->room().pace.awaited > 0) title.append(", waiting");
            if (const std::optional<std::uint64_t> hash = client->final_hash())
                title.append(", ended with hash {:016x}", *hash);
        }
        if (game_.state.paused) title.append(", paused");
        if (std::string_view(title) == title_) return;
        title_ = title;
        window_.set_title(title_.c_str());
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
    SoundOutput sound_;
    Input input_;
    Captures captures_{game_, frontend_};
    std::function<void(Action)> on_action_ = [this](Action action) { act(action); };
    bool wants_to_quit_ = false;
    std::optional<double> began_ms_; ///< Of the latest frame.
    double next_refresh_ms_ = 0;
    Line title_;
};

} // namespace

void play(Playthrough playthrough, const WorldArguments& world, const ViewArguments& view,
          std::ostream& errors) {
    run_program(std::make_unique<GameLoop>(std::move(playthrough), world, view, errors));
}

} // namespace colony
