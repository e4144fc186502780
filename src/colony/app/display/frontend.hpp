#pragma once

#include "colony/app/game/game.hpp"
#include "colony/ui/interface.hpp"
#include "gloam/inspect/frame_trace.hpp"
#include "gloam/render/renderer.hpp"
#include "gloam/render/texture.hpp"

namespace colony {

/// Draws a game, map and interface, into the bound framebuffer of the current context.
/// It owns the ImGui context, so there can be only one at a time.
class Frontend {
public:
    Frontend();
    ~Frontend();
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;

    /// `scale` is the display's content scale, and `pixel_ratio` the framebuffer's pixels to a window's unit.
    void set_scale(float scale, float pixel_ratio, bool touch);

    /// Lets `seconds` pass in the game, draws it, and returns the actions that buttons asked for.
    const std::vector<Action>& frame(Game& game, double seconds);
    /// ImGui sizes a window from what it held a frame before, so a single picture needs this first.
    void lay_out(Game& game);

    /// Reads them from a folder. Returns the error, if there is one; the old shaders then stay.
    std::string reload_shaders(const std::filesystem::path& folder);

    /// Logs all but the frames themselves, until it is called with null.
    void trace_to(FrameTrace* trace);

    KeyLabels keys;
    FrameProfile profile; ///< What the profiler's panel shows.
    FrameTotals totals;   ///< Since it was last restarted.
    bool always_time_passes = false;

private:
    void build_interface(Game& game, double seconds, std::span<const Tile> uploaded_chunks);
    void refresh_minimap(Game& game);

    std::shared_ptr<const Atlas> uploaded_;
    Texture sprites_;
    Texture minimap_;
    Image minimap_image_;
    std::uint64_t minimap_stamp_ = 0;
    Renderer renderer_;
    Interface interface_;
    Theme theme_;
    float pixel_ratio_ = 0;
    Requests requests_;
    FrameTrace* trace_ = nullptr;
};

} // namespace colony
