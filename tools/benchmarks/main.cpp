#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "colony/app/cli/option_values.hpp"
#include "colony/sim/scheduler.hpp"
#include "gloam/core/error.hpp"
#include "gloam/field/sight_masks.hpp"
#include "harness.hpp"

namespace bench {
namespace {

struct Request {
    Rows rows;
    bool json = false;
    bool help = false;
};

Rows all_rows() {
    Rows rows;
    for (const auto family : {sight_rows, path_rows, frame_rows, light_rows, sprite_rows, smoothness_rows,
                              capacity_rows, tick_rows, generator_rows, serving_rows}) {
        std::ranges::move(family(), std::back_inserter(rows));
    }
    return rows;
}

Request read_arguments(std::span<char*> arguments) {
    const Rows all = all_rows();
    Request request;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string_view option = arguments[i];
        if (option == "--json") {
            request.json = true;
        } else if (option == "--help" || option == "-h") {
            request.help = true;
        } else if (option == "--kernel") {
            if (++i == arguments.size()) throw Error("--kernel: the name of a kernel is needed");
            choose_sight_kernel(arguments[i]);
        } else if (option == "--threads") {
            if (++i == arguments.size()) throw Error("--threads: a number is needed");
            colony::use_threads(int(colony::whole_number(arguments[i], 1, colony::max_threads)));
        } else if (option == "--only") {
            if (++i == arguments.size()) throw Error("--only: the name of a row is needed");
            const auto row = std::ranges::find(all, arguments[i], &Row::name);
            if (row == all.end())
                throw Error(fmt::format("--only: there is no row named '{}'", arguments[i]));
            if (std::ranges::count(request.rows, row->name, &Row::name) == 0) request.rows.push_back(*row);
        } else {
            throw Error(fmt::format("'{}' is not an option", option));
        }
    }
    if (request.rows.empty())
        std::ranges::copy_if(all, std::back_inserter(request.rows), std::not_fn(&Row::needs_gpu));
    return request;
}

void print_help(const Rows& rows) {
    fmt::print("Usage: tools/bench [--only NAME]... [--threads N] [--kernel NAME] [--json]\n\n");
    for (const Row& row : rows) fmt::print("  {:<20}{}\n", row.name, row.work);
}

void print_line(const Row& row, const Result& result) {
    fmt::print("{:<20}{:>10.3f}{:>10.3f}{:>8.2f}{:>6}  {}\n", row.name, result.ours_ms, result.peer_ms,
               result.ratio(), row.goal, row.work);
    for (const auto& [name, value] : result.figures) fmt::print("  {:<26}{:>12.6g}\n", name, value);
    std::fflush(stdout);
}

std::string json_member(const Row& row, const Result& result) {
    std::string text =
        fmt::format(R"(  "{}": {{"ours_ms": {:.6g}, "peer_ms": {:.6g}, "ratio": {:.6g}, "goal": {})",
                    row.name, result.ours_ms, result.peer_ms, result.ratio(), row.goal);
    for (const auto& [name, value] : result.figures) text += fmt::format(R"(, "{}": {:.6g})", name, value);
    return text + "}";
}

std::optional<Result> measure(const Row& row) try {
    return row.measure();
} catch (const std::exception& error) {
    fmt::print(stderr, "bench: {} failed: {}\n", row.name, error.what());
    return std::nullopt;
}

/// Returns whether every row did its work.
bool run(const Request& request) {
    if (!request.json)
        fmt::print("{:<20}{:>10}{:>10}{:>8}{:>6}  work\n", "row", "ours ms", "peer ms", "ratio", "goal");
    bool sound = true;
    std::string members;
    for (const Row& row : request.rows) {
        if (request.json) fmt::print(stderr, "Timing {}\n", row.name);
        const std::optional<Result> result = measure(row);
        if (!result) {
            sound = false;
        } else if (request.json) {
            members += (members.empty() ? "" : ",\n") + json_member(row, *result);
        } else {
            print_line(row, *result);
        }
    }
    if (request.json) fmt::print("{{\n{}\n}}\n", members);
    return sound;
}

} // namespace
} // namespace bench

int main(int count, char** arguments) try {
    const bench::Request request = bench::read_arguments({arguments + 1, arguments + count});
    if (!request.help) return bench::run(request) ? 0 : 1;
    bench::print_help(request.rows);
    return 0;
} catch (const gloam::Error& error) {
    fmt::print(stderr, "bench: {} (see --help)\n", error.what());
    return 2;
}
