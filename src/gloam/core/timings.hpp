#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace gloam {

/// Milliseconds on a clock that never goes back.
[[nodiscard]] double wall_clock_ms();

/// One run of a named piece of work, by `wall_clock_ms`.
struct TimeSpan {
    std::string_view name;
    double began_ms = 0;
    double ended_ms = 0;
};
using SpanLog = std::vector<TimeSpan>;

/// Time spent on the named parts of some work, in the order that they first ran.
class Timings {
public:
    struct Entry {
        std::string_view name;
        double ms = 0;
    };

    /// `name` must outlive this object: use a literal.
    void add(std::string_view name, double ms);
    void add(const TimeSpan& span);
    /// Keeps each span added from now on, until it is called with null.
    void log_to(SpanLog* log) { log_ = log; }
    /// Zeroes the times but keeps the names, so that a list on screen holds still.
    void restart();

    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }

private:
    std::vector<Entry> entries_;
    SpanLog* log_ = nullptr;
};

/// Charges the time since the last lap to a name. With no Timings it never reads the clock.
class Stopwatch {
public:
    explicit Stopwatch(Timings* timings) : timings_(timings), last_ms_(timings ? wall_clock_ms() : 0) {}

    void lap(std::string_view name);

private:
    Timings* timings_;
    double last_ms_;
};

} // namespace gloam
