#pragma once

#include <string>

#include "gloam/scene/frame_stats.hpp"

namespace gloam {

/// The costs of a run of frames.
struct FrameTotals {
    int frames = 0;
    std::int64_t draw_calls = 0;
    std::int64_t instances = 0;
    std::int64_t uploaded_bytes = 0;
    Timings systems; ///< Of a simulation, within one stage.
    Timings stages;  ///< Of the frame, on the processor.
    Timings passes;  ///< Of the renderer.

    [[nodiscard]] double per_frame(double total) const { return frames == 0 ? 0 : total / frames; }
    /// Counts a frame whose systems and stages have been timed already.
    void add(const FrameStats& stats);
    void restart();
};

/// What the profiler shows.
struct FrameProfile {
    static constexpr std::size_t frames_shown = 180;

    std::string driver;
    bool software = false;
    std::vector<float> frame_ms; ///< Oldest first.
    FrameTotals totals;
    bool embedded = false; ///< As in Driver.

    /// It keeps only the latest `frames_shown`.
    void add_frame(double ms);
};

/// The value that `percent` of them do not exceed; 0 if there are none. Reorders them.
[[nodiscard]] float percentile(std::span<float> values, int percent);

} // namespace gloam
