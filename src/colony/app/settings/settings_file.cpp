#include "colony/app/settings/settings_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "colony/app/input/key_names.hpp"
#include "colony/app/input/keymap.hpp"
#include "colony/files/toml/toml_table.hpp"
#include "colony/files/user_folders.hpp"
#include "colony/files/write_file.hpp"
#include "gloam/import/read_file.hpp"

namespace colony {
namespace {

constexpr int settings_format = 1;
constexpr std::size_t largest_file = 1 << 20;

constexpr std::pair<std::string_view, bool Settings::*> switches[] = {
    {"full_screen", &Settings::full_screen},
    {"vsync", &Settings::vsync},
    {"reduced_motion", &Settings::reduced_motion},
    {"high_contrast", &Settings::high_contrast},
    {"hints", &Settings::hints}};

constexpr std::pair<std::string_view, int Settings::*> volumes[] = {
    {"volume", &Settings::volume},
    {"effects_volume", &Settings::effects_volume},
    {"ambience_volume", &Settings::ambience_volume},
    {"music_volume", &Settings::music_volume}};

void read_key(const TomlValue& value, Action action, KeyChoices& choices) {
    const std::optional<int> key = key_named(value.text());
    if (!key)
        value.fail(fmt::format(R"(must name a key such as "W", "F5" or "Space", not "{}")", value.text()));
    for (const auto& [other, keys] : choices) {
        if (std::ranges::count(keys, *key) == 0) continue;
        if (other == action) return;
        if (compete_for_keys(action, other))
            value.fail(fmt::format("cannot share {} with keys.{}", key_name(*key), name_of(other).id));
    }
    choices[action].push_back(*key);
}

KeyChoices read_keys(const TomlTable& table) {
    KeyChoices choices;
    for (const ActionName& name : action_names()) {
        const std::optional<TomlValue> value = table.find(name.id);
        if (!value) continue;
        choices[name.action] = {};
        for (const TomlValue& key : value->one_or_more()) read_key(key, name.action, choices);
    }
    return choices;
}

Effects read_effects(const TomlValue& value) {
    if (!value.is_boolean()) return value.choice<Effects>(effects_names);
    return value.boolean() ? Effects::on : Effects::off;
}

std::string listed(const std::vector<int>& keys) {
    std::string list;
    for (const int key : keys) {
        const std::string name = key_name(key);
        list += fmt::format(R"({}"{}")", list.empty() ? "" : ", ", name == "\\" ? "\\\\" : name);
    }
    return keys.size() == 1 ? list : "[" + list + "]";
}

} // namespace

Settings parse_settings(std::string text, std::string_view origin) {
    // Nothing in this file depends on letter case.
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = char(letter - 'A' + 'a');
    }
    Settings settings;
    read_toml(text, origin, [&](const TomlTable& root) {
        if (const auto format = root.find("format"); format && format->integer(1, INT_MAX) > settings_format)
            format->fail(fmt::format("is from a newer Gloam; this one reads format {}", settings_format));
        if (const auto scale = root.find("scale_percent")) settings.scale_percent = scale->integer(50, 400);
        if (const auto effects = root.find("effects")) settings.effects = read_effects(*effects);
        for (const auto& [name, member] : switches) {
            if (const auto value = root.find(name)) settings.*member = value->boolean();
        }
        for (const auto& [name, member] : volumes) {
            if (const auto value = root.find(name)) settings.*member = value->integer(0, 100);
        }
        if (const auto keys = root.find("keys")) settings.keys = read_keys(keys->table());
    });
    return settings;
}

std::string compose_settings(const Settings& settings) {
    const Settings defaults;
    std::string text = fmt::format("format = {}\n", settings_format);
    if (settings.scale_percent) text += fmt::format("scale_percent = {}\n", *settings.scale_percent);
    if (settings.effects) {
        // Releases that know nothing of "high" can still read the other two.
        constexpr std::string_view values[] = {"false", "true", R"("high")"};
        text += fmt::format("effects = {}\n", values[std::size_t(*settings.effects)]);
    }
    const auto add_changed = [&](const auto& table) {
        for (const auto& [name, member] : table) {
            if (settings.*member != defaults.*member)
                text += fmt::format("{} = {}\n", name, settings.*member);
        }
    };
    add_changed(switches);
    add_changed(volumes);
    if (!settings.keys.empty()) text += "\n[keys]\n";
    for (const auto& [action, keys] : settings.keys)
        text += fmt::format("{} = {}\n", name_of(action).id, listed(keys));
    return text;
}

Settings load_settings(const std::filesystem::path& file) {
    std::error_code unknown; // Whatever it is, reading the file will say so.
    if (std::filesystem::symlink_status(file, unknown).type() == std::filesystem::file_type::not_found)
        return {};
    return parse_settings(read_file(file, largest_file), file.string());
}

void save_settings(const std::filesystem::path& file, const Settings& settings) {
    create_folder(file.parent_path());
    write_file(file, compose_settings(settings));
}

} // namespace colony
