#pragma once

#include <cstdint>
#include <string>

#include "gloam/core/timings.hpp"

namespace gloam {

/// When each part of a run of frames happened.
struct FrameTrace {
    static constexpr int most_frames = 100'000;

    struct Counts {
        double at_ms = 0;
        int draw_calls = 0;
        std::int64_t uploaded_bytes = 0;
    };

    SpanLog frames;
    SpanLog stages;
    SpanLog systems;
    SpanLog passes;
    std::vector<Counts> counts;
};

/// Chrome's trace event format, in microseconds from the start of the first frame.
[[nodiscard]] std::string chrome_trace(const FrameTrace& trace);

} // namespace gloam
