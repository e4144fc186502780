#include "gloam/inspect/profiler.hpp"

#include <utility>

#include "gloam/core/error.hpp"
#include "gloam/import/files.hpp"
#include "gloam/render/driver.hpp"

namespace gloam {

Profiler::Profiler(Renderer& renderer)
    : renderer_(renderer),
      profile_{.driver = current_driver().name,
               .software = current_driver().software,
               .embedded = current_driver().embedded} {}

Profiler::~Profiler() {
    log_to(nullptr);
}

void Profiler::log_to(FrameTrace* trace) {
    logging_ = trace != nullptr;
    totals_.stages.log_to(trace ? &trace->stages : nullptr);
    totals_.systems.log_to(trace ? &trace->systems : nullptr);
    renderer_.log_passes_to(trace ? &trace->passes : nullptr);
}

float Profiler::next_frame(float longest) {
    constexpr double renewal_ms = 500;
    if (began_ms_) watch_.lap("other");
    const double now_ms = wall_clock_ms();
    watch_ = Stopwatch(&totals_.stages);
    const std::optional<double> began_ms = std::exchange(began_ms_, now_ms);
    if (logging_) trace_->frames.push_back({"frame", *began_ms, now_ms});
    log_to(trace_ && trace_->frames.size() < FrameTrace::most_frames ? trace_.get() : nullptr);
    if (!began_ms) return 0;

    profile_.add_frame(now_ms - *began_ms);
    if (now_ms >= renewed_ms_ + renewal_ms) {
        renewed_ms_ = now_ms;
        profile_.totals = totals_;
        for (Timings* copied : {&profile_.totals.stages, &profile_.totals.systems}) copied->log_to(nullptr);
        totals_.restart();
    }
    return std::min(float(now_ms - *began_ms) / 1000, longest);
}

const FrameStats& Profiler::draw(const Scene& scene, bool over_host) {
    lap("other");
    renderer_.time_passes(std::exchange(wants_passes_, false) || logging_);
    stats_ = over_host ? &renderer_.draw_over(scene) : &renderer_.draw(scene);
    totals_.add(*stats_);
    if (logging_) trace_->counts.push_back({wall_clock_ms(), stats_->draw_calls, stats_->uploaded_bytes});
    lap("draw");
    return *stats_;
}

void Profiler::start_trace() {
    log_to(nullptr);
    trace_ = std::make_unique<FrameTrace>();
}

void Profiler::save_trace(const std::filesystem::path& file) {
    if (!trace_) throw Error("there is no trace to save: call start_trace first");
    save_bytes(chrome_trace(*trace_), file);
    log_to(nullptr);
    trace_.reset();
}

} // namespace gloam
