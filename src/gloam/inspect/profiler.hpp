#pragma once

#include <filesystem>

#include "gloam/inspect/frame_profile.hpp"
#include "gloam/inspect/frame_trace.hpp"
#include "gloam/render/renderer.hpp"

namespace gloam {

/// Times a host's frames, their stages and the renderer's passes. It needs no Dear ImGui.
class Profiler {
public:
    /// The renderer must outlive it.
    explicit Profiler(Renderer& renderer);
    ~Profiler();
    Profiler(const Profiler&) = delete;
    Profiler& operator=(const Profiler&) = delete;

    /// Call at the start of each frame. Returns the seconds since the last, but at most `longest`, so that a
    /// stall makes nothing jump. Time that no lap has taken goes to the stage "other".
    float next_frame(float longest = 0.1F);
    /// Charges the time since the last lap to a stage. `name` must be a literal.
    void lap(std::string_view name) { watch_.lap(name); }
    /// For a Stopwatch of your own, to time the parts of a stage.
    [[nodiscard]] Timings* systems() { return &totals_.systems; }

    /// Renderer::draw, or `draw_over`, counted and timed as the stage "draw".
    const FrameStats& draw(const Scene& scene, bool over_host = false);
    /// Passes slow a software driver when they are timed, so they are only while tracing, and in the draw
    /// after this.
    void time_next_passes() { wants_passes_ = true; }

    /// The last 180 frames' times, and totals that are renewed twice a second.
    [[nodiscard]] const FrameProfile& profile() const { return profile_; }
    /// Of the latest draw.
    [[nodiscard]] const FrameStats& stats() const { return *stats_; }

    /// From the next frame on, and for up to FrameTrace::most_frames.
    void start_trace();
    [[nodiscard]] bool is_tracing() const { return trace_ != nullptr; }
    /// Ends the trace, and writes it for Perfetto. If that throws Error, the trace goes on.
    void save_trace(const std::filesystem::path& file);

private:
    void log_to(FrameTrace* trace);

    Renderer& renderer_;
    FrameProfile profile_;
    FrameTotals totals_;
    Stopwatch watch_{&totals_.stages};
    FrameStats no_stats_;
    const FrameStats* stats_ = &no_stats_;
    std::unique_ptr<FrameTrace> trace_;
    bool logging_ = false;
    bool wants_passes_ = false;
    std::optional<double> began_ms_;
    double renewed_ms_ = 0;
};

} // namespace gloam
