#include "gloam/inspect/frame_trace.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

namespace gloam {

std::string chrome_trace(const FrameTrace& trace) {
    constexpr int frame_track = 1;
    constexpr int pass_track = 2;
    const double origin_ms = trace.frames.empty() ? 0 : trace.frames.front().began_ms;
    // Ends are rounded, and not lengths, so that spans nest exactly.
    const auto microseconds = [&](double ms) { return std::llround((ms - origin_ms) * 1000); };

    const auto quoted = [](std::string_view name) {
        return nlohmann::json(name).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    };

    std::string json = R"({"displayTimeUnit":"ms","traceEvents":[)"
                       "\n"
                       R"({"ph":"M","pid":1,"name":"process_name","args":{"name":"gloam"}})";
    const auto add_event = [&](const std::string& fields) { json += ",\n{\"pid\":1," + fields + "}"; };
    const auto name_track = [&](int track, std::string_view name) {
        add_event(
            fmt::format(R"("ph":"M","tid":{},"name":"thread_name","args":{{"name":"{}"}})", track, name));
    };
    const auto add_spans = [&](const SpanLog& spans, std::string_view category, int track) {
        for (const TimeSpan& span : spans) {
            // A GPU reports late, on frames from before the trace.
            if (span.began_ms < origin_ms) continue;
            const long long began = microseconds(span.began_ms);
            add_event(fmt::format(R"("ph":"X","tid":{},"cat":"{}","name":{},"ts":{},"dur":{})", track,
                                  category, quoted(span.name), began, microseconds(span.ended_ms) - began));
        }
    };
    const auto add_count = [&](double at_ms, std::string_view name, std::int64_t value) {
        add_event(fmt::format(R"("ph":"C","name":"{}","ts":{},"args":{{"per frame":{}}})", name,
                              microseconds(at_ms), value));
    };

    name_track(frame_track, "Frames");
    name_track(pass_track, "Renderer passes");
    add_spans(trace.frames, "frame", frame_track);
    add_spans(trace.stages, "stage", frame_track);
    add_spans(trace.systems, "system", frame_track);
    add_spans(trace.passes, "pass", pass_track);
    for (const FrameTrace::Counts& counts : trace.counts) {
        add_count(counts.at_ms, "draw calls", counts.draw_calls);
        add_count(counts.at_ms, "bytes uploaded", counts.uploaded_bytes);
    }
    return json + "\n]}\n";
}

} // namespace gloam
