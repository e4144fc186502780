#include "colony/app/display/captures.hpp"

#include "colony/app/display/host.hpp"
#include "gloam/import/png.hpp"
#include "gloam/render/target.hpp"

namespace colony {
namespace {

constexpr double trace_ms = 5000;

} // namespace

void Captures::act(Action action) {
    if (action != Action::screenshot && action != Action::trace && action != Action::recording) return;
    // What is wanted is the game, and not the menu that asked for it.
    const bool closes_menu = game_.state.menu == Menu::tools;
    if (closes_menu) game_.state.menu = Menu::none;
    if (action == Action::screenshot) frames_to_screenshot_ = closes_menu ? 2 : 1;
    if (action == Action::recording) give(".gloam", [&] { return game_.playthrough().recording_so_far(); });
    if (action != Action::trace || trace_) return;
    frontend_.trace_to(&trace_.emplace());
    game_.state.announce("Tracing. Play on.", trace_ms / 1000);
}

void Captures::after_drawing() {
    if (frames_to_screenshot_ > 0 && --frames_to_screenshot_ == 0)
        give(".png", [&] { return encode_png(read_pixels(game_.state.camera.viewport)); });
}

void Captures::after_frame(double began_ms, double ended_ms) {
    // The frame that asked for the trace is not all in it.
    if (!trace_ || trace_->counts.empty()) return;
    trace_->frames.push_back({"frame", began_ms, ended_ms});
    if (ended_ms - trace_->frames.front().began_ms < trace_ms) return;
    frontend_.trace_to(nullptr);
    give(".json", [&] { return chrome_trace(*trace_); });
    trace_.reset();
}

void Captures::give(std::string_view extension, const std::function<std::string()>& make) try {
    game_.state.announce(hand_over(extension, make()));
} catch (const Error& error) {
    game_.state.announce(error);
}

} // namespace colony
