#include "gloam/render/gpu/pass_timer.hpp"

namespace gloam {

void PassTimer::begin_frame(Timings* timings) {
    timings_ = timings;
    if (!timings_) return;
    if (by_wall_clock_) {
        timings_->restart();
        glFinish();
        return;
    }
    const std::size_t oldest = (frame_ + 1) % frames_.size();
    if (collect(frames_[oldest])) {
        frame_ = oldest;
    } else {
        timings_ = nullptr; // Leave this frame untimed, rather than wait.
    }
}

bool PassTimer::collect(Frame& frame) {
    if (frame.used == 0) return true;
    GLint ready = GL_FALSE;
    glGetQueryObjectiv(frame.queries[frame.used - 1].object, GL_QUERY_RESULT_AVAILABLE, &ready);
    if (ready == GL_FALSE) return false;
    timings_->restart();
    for (const Query& query : std::span(frame.queries).first(std::exchange(frame.used, 0))) {
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(query.object, GL_QUERY_RESULT, &nanoseconds);
        // The query gives only a length, so the span starts as early as the GPU could have.
        const double began_ms = std::max(query.issued_ms, gpu_busy_until_ms_);
        gpu_busy_until_ms_ = began_ms + double(nanoseconds) / 1e6;
        timings_->add({query.pass, began_ms, gpu_busy_until_ms_});
    }
    return true;
}

void PassTimer::begin_pass(std::string_view name) {
    if (GLAD_GL_KHR_debug)
        glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, GLsizei(name.size()), name.data());
    if (!timings_) return;
    if (by_wall_clock_) {
        pass_ = name;
        pass_began_ms_ = wall_clock_ms();
        return;
    }
    Frame& frame = frames_[frame_];
    if (frame.used == frame.queries.size()) frame.queries.emplace_back();
    Query& query = frame.queries[frame.used++];
    query.pass = name;
    query.issued_ms = wall_clock_ms();
    glBeginQuery(GL_TIME_ELAPSED, query.object);
}

void PassTimer::end_pass() {
    if (timings_ && by_wall_clock_) {
        glFinish();
        timings_->add({pass_, pass_began_ms_, wall_clock_ms()});
    } else if (timings_) {
        glEndQuery(GL_TIME_ELAPSED);
    }
    if (GLAD_GL_KHR_debug) glPopDebugGroup();
}

} // namespace gloam
