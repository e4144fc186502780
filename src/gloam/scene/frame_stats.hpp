#pragma once

#include <cstdint>

#include "gloam/core/tile.hpp"
#include "gloam/core/timings.hpp"

namespace gloam {

/// What it took to draw one frame.
struct FrameStats {
    int draw_calls = 0;
    std::int64_t instances = 0;
    std::int64_t uploaded_bytes = 0;
    std::vector<Tile> uploaded_chunks; ///< Once for each layer that had to send it.
    Timings passes;                    ///< On a GPU, these lag a few frames behind.
};

} // namespace gloam
