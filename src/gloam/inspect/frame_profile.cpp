#include "gloam/inspect/frame_profile.hpp"

namespace gloam {

void FrameTotals::add(const FrameStats& stats) {
    ++frames;
    draw_calls += stats.draw_calls;
    instances += stats.instances;
    uploaded_bytes += stats.uploaded_bytes;
    for (const Timings::Entry& pass : stats.passes.entries()) passes.add(pass.name, pass.ms);
}

void FrameTotals::restart() {
    frames = 0;
    draw_calls = instances = uploaded_bytes = 0;
    for (Timings* timings : {&systems, &stages, &passes}) timings->restart();
}

void FrameProfile::add_frame(double ms) {
    if (frame_ms.size() >= frames_shown) frame_ms.erase(frame_ms.begin());
    frame_ms.push_back(float(ms));
}

float percentile(std::span<float> values, int percent) {
    if (values.empty()) return 0;
    const auto chosen =
        values.begin() + std::max<std::ptrdiff_t>(0, (std::ssize(values) * percent + 99) / 100 - 1);
    std::ranges::nth_element(values, chosen);
    return *chosen;
}

} // namespace gloam
