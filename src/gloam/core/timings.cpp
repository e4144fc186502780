#include "gloam/core/timings.hpp"

#include <chrono>

namespace gloam {

double wall_clock_ms() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

void Timings::add(std::string_view name, double ms) {
    for (Entry& entry : entries_) {
        if (entry.name == name) {
            entry.ms += ms;
            return;
        }
    }
    entries_.push_back({name, ms});
}

void Timings::add(const TimeSpan& span) {
    add(span.name, span.ended_ms - span.began_ms);
    if (log_) log_->push_back(span);
}

void Timings::restart() {
    for (Entry& entry : entries_) entry.ms = 0;
}

void Stopwatch::lap(std::string_view name) {
    if (!timings_) return;
    const double now = wall_clock_ms();
    timings_->add({name, last_ms_, now});
    last_ms_ = now;
}

} // namespace gloam
