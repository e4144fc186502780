#include "colony/app/cli/link_options.hpp"

#include <fmt/format.h>

#include <sstream>

#include "colony/app/cli/option_values.hpp"
#include "colony/files/text_lines.hpp"
#include "colony/net/wire/limits.hpp"
#include "colony/net/wire/plain_text.hpp"

namespace colony {
namespace {

constexpr std::string_view with_values[] = {
    "seed",    "terrain", "size",    "settlers", "sides", "time", "weather", "difficulty",
    "mission", "side",    "tactics", "ticks",    "view",  "yaw",  "pitch",   "style",
    "zoom",    "centre",  "scale",   "overlay",  "panel", "menu", "cones",   "effects"};
constexpr std::string_view without_values[] = {"empty",  "peaceful", "solution", "autopilot",
                                               "reveal", "unlit",    "paused",   "touch"};

constexpr int largest_linked_side = 512;
constexpr int most_settlers = 1000;
constexpr std::int64_t most_ticks = 3 * ticks_per_day;
constexpr std::int64_t most_settler_ticks = 2'000'000;

/// Other sites add these to a link as it is shared.
bool is_tracker(std::string_view name) {
    return name.starts_with("utm_") || name.ends_with("clid");
}

std::optional<std::string> option_for(std::string_view parameter) {
    const std::string_view name = parameter.substr(0, parameter.find('='));
    const std::string_view value = parameter.substr(std::min(name.size() + 1, parameter.size()));
    if (is_tracker(name)) return std::nullopt;
    const auto is_named = [&](std::string_view known) { return is_keyword(name, known); };
    if (const auto found = std::ranges::find_if(without_values, is_named); found != std::end(without_values))
        return fmt::format("--{}={}", *found, value.empty() ? "true" : value);
    const auto found = std::ranges::find_if(with_values, is_named);
    if (found == std::end(with_values)) {
        throw Error(
            fmt::format("'{}' is not an option that an address can hold. These are: {}, {}, join, name, role",
                        name, fmt::join(with_values, ", "), fmt::join(without_values, ", ")));
    }
    // With nothing after its sign, an option would take the next for its value.
    if (value.empty()) throw Error(fmt::format("{} needs a value", *found));
    return fmt::format("--{}={}", *found, value);
}

/// Returns whether it is one of those that fill in the form for joining.
bool fill_form(std::string_view parameter, TogetherForm& form) {
    const std::string_view name = parameter.substr(0, parameter.find('='));
    const std::string_view value = parameter.substr(std::min(name.size() + 1, parameter.size()));
    if (is_keyword(name, "join")) {
        form.address = net::parse_address(value).url();
    } else if (is_keyword(name, "name")) {
        net::require_plain("a name", value, net::max_name_characters);
        form.name = value;
    } else if (is_keyword(name, "role")) {
        form.role = net::Role(choice_from(value, net::role_names));
    } else {
        return false;
    }
    return true;
}

void refuse_long_waits(const WorldArguments& world) {
    const std::int64_t settlers =
        std::int64_t(world.founding.settlers.value_or(world.content->camp.settlers)) *
        world.founding.colonies;
    if (settlers > most_settlers)
        throw Error(fmt::format("settlers: an address is limited to {} in all", most_settlers));
    if (const Size size = world.recipe().size; std::max(size.width, size.height) > largest_linked_side)
        throw Error(fmt::format("size: an address is limited to {0}x{0} tiles", largest_linked_side));
    if (const std::int64_t limit =
            std::min(most_ticks, most_settler_ticks / std::max<std::int64_t>(settlers, 1));
        world.ticks > limit)
        throw Error(fmt::format("ticks: with {} settlers, an address is limited to {}", settlers, limit));
}

} // namespace

Invocation read_link(const std::vector<std::string>& parameters) {
    std::vector<std::string> arguments{"play"};
    TogetherForm form;
    for (const std::string& parameter : parameters) {
        if (fill_form(parameter, form)) continue;
        if (std::optional<std::string> option = option_for(parameter))
            arguments.push_back(std::move(*option));
    }
    if (!form.address.empty()) arguments.emplace_back("--menu=together");
    form.joins_at_once = !form.address.empty() && !form.name.empty();
    std::ostringstream unused;
    // Only --help and --version give nothing, and neither can be among these.
    Invocation given = read_command_line(std::move(arguments), unused).value();
    refuse_long_waits(given.world);
    given.view.start.together = std::move(form);
    return given;
}

} // namespace colony
