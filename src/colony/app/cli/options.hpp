#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "colony/app/cli/invocation.hpp"
#include "colony/app/cli/option_values.hpp"

namespace colony {

using Text = const std::string&;

/// Declares the options of one subcommand.
class Options {
public:
    Options(CLI::App& command, Invocation& given) : command_(command), given_(given) {}

    /// An Error from `read` is reported under the option's name.
    CLI::Option* value(Text name, Text shape, Text help, const std::function<void(Text)>& read) {
        const auto read_each = [name, read](const CLI::results_t& texts) {
            try {
                for (Text text : texts) read(text);
            } catch (const Error& error) {
                throw Error(name + ": " + error.what());
            }
            return true;
        };
        return command_.add_option(name, read_each, help)->type_name(shape)->group(group_)->take_last();
    }

    template <class Enum>
    CLI::Option* choice(Text name, Enum& chosen, std::span<const std::string_view> names, Text help) {
        return value(name, joined(names, "|"), help,
                     [&chosen, names](Text text) { chosen = Enum(choice_from(text, names)); });
    }

    void choices(Text name, std::span<const std::string_view> names,
                 const std::function<void(std::size_t)>& choose) {
        value(name, "NAME,...", "Any of " + joined(names, ", "),
              [=](Text text) { choose(choice_from(text, names)); })
            ->delimiter(',')
            ->take_all();
    }

    CLI::Option* file(Text name, std::filesystem::path& path, Text help) {
        return value(name, "FILE", help, [&path](Text text) {
            if (text.empty()) throw Error("the name of a file is needed");
            path = text;
        });
    }

    CLI::Option* tile(Text name, Text help) {
        return value(name, "X,Y", help,
                     [&tiles = given_.tiles](Text text) { tiles.push_back(tile_from(text)); });
    }

    CLI::Option* flag(Text name, bool& set, Text help) {
        return command_.add_flag(name, set, help)->group(group_);
    }

    std::vector<CLI::Option*> options_in(Text group) {
        return command_.get_options([&](const CLI::Option* option) { return option->get_group() == group; });
    }

    CLI::Option* add_campaign();
    void add_world();
    void add_view();
    void add_processor();

private:
    void add_tileset();

    CLI::App& command_;
    Invocation& given_;
    std::string group_ = "Options";
};

} // namespace colony
