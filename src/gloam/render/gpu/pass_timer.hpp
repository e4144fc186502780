#pragma once

#include <array>

#include "gloam/core/timings.hpp"
#include "gloam/render/gpu/gl_object.hpp"

namespace gloam {

/// Times the passes of a frame, and names them in frame debuggers.
/// A GPU is timed by queries that are read frames later, and only once they are ready. A software driver's
/// queries miss its real work, and OpenGL ES has none, so there each pass is finished and timed by the wall
/// clock.
class PassTimer {
public:
    explicit PassTimer(bool by_wall_clock) : by_wall_clock_(by_wall_clock) {}

    /// Updates `timings` as results arrive. With none, passes are only named.
    void begin_frame(Timings* timings);
    void begin_pass(std::string_view name);
    void end_pass();

private:
    struct Query {
        std::string_view pass;
        double issued_ms = 0;
        GlObject object{GlObject::Kind::query};
    };
    struct Frame {
        std::vector<Query> queries;
        std::size_t used = 0;
    };

    /// Returns false if the GPU has not got that far.
    bool collect(Frame& frame);

    bool by_wall_clock_;
    Timings* timings_ = nullptr;
    std::string_view pass_;
    double pass_began_ms_ = 0;
    double gpu_busy_until_ms_ = 0;
    std::array<Frame, 4> frames_;
    std::size_t frame_ = 0;
};

} // namespace gloam
