// A level from a Tiled map.

#include <fmt/format.h>

#include "gloam/core/budget.hpp"
#include "gloam/import/hex_colour.hpp"
#include "gloam/import/tiled/disk_files.hpp"
#include "gloam/import/tiled/mural.hpp"
#include "gloam/import/tiled/walls/judge.hpp"
#include "gloam/import/tiled/walls/properties.hpp"
#include "gloam/level/state.hpp"
#include "gloam/level/tiled_survey.hpp"

namespace gloam {
namespace {

/// What a class or a layer means by its name. Walls and water are left to inference, which also knows of
/// bridges.
tiled::ClassDefaults roles_of(const std::map<char32_t, LevelKind>& legend) {
    const auto only = [](std::string_view name, const std::string& value) {
        return tiled::Properties{
            {std::make_shared<const tiled::PropertyTable>(tiled::PropertyTable{{std::string(name), value}})}};
    };
    tiled::ClassDefaults roles{{"roof", only("roof", "true")}};
    for (const auto& [character, kind] : legend) {
        const std::string name = tiled::lower_case(kind.name);
        if (name != "floor" && name != "wall" && name != "water")
            roles.emplace(name, only(implied_kind, name));
    }
    return roles;
}

void give_role_by_name(tiled::Layer& layer, const tiled::ClassDefaults& roles) {
    for (const std::string& label : layer.labels) {
        const std::string name = tiled::plain_name(label);
        auto role = roles.find(name);
        if (role == roles.end() && name.ends_with('s')) role = roles.find(name.substr(0, name.size() - 1));
        if (role != roles.end()) layer.properties = role->second.with(layer.properties);
    }
}

bool has_any_wall(const Level& level) {
    for (const Tile tile : Rect::of(level.size())) {
        if (level.blocks_sight(tile)) return true;
    }
    return false;
}

LevelLamp lamp_of(const LevelMarker& marker, const tiled::Properties& properties) {
    LevelLamp lamp{.at = marker.at, .facing = marker.facing};
    lamp.radius =
        int(std::lround(number_in(properties, "radius", 0, Sweep::max_radius).value_or(lamp.radius)));
    lamp.flicker = number_in(properties, "flicker", 0, 1).value_or(lamp.flicker);
    lamp.arc = number_in(properties, "arc", 0, 360).value_or(lamp.arc);
    for (const std::string_view name : {"color", "colour"}) {
        const std::optional<std::string> word = word_in(properties, name);
        const std::optional<Rgba> colour = hex_colour(word.value_or(""), true);
        if (word && !colour) throw Error(fmt::format("{} is \"{}\", and must be like #ff9a30", name, *word));
        if (colour) lamp.colour = colour->rgb;
    }
    return lamp;
}

LevelMarker marker_of(const tiled::Object& object, const tiled::Properties& properties, Budget& budget) {
    LevelMarker marker{object.name, tiled::lower_case(object.type), object.middle(),
                       float(facing_degrees_in(properties).value_or(0))};
    budget.spend(object.outline.size() * sizeof(glm::vec2));
    if (object.shape != tiled::Shape::point && !object.tile) marker.points = object.outline;
    for (const auto& table : properties.tables) {
        for (const auto& [name, value] : *table) {
            budget.spend(name.size() + value.size() + 128);
            if (name != implied_kind) marker.properties[name] = value;
        }
    }
    return marker;
}

} // namespace

Level load_level(const std::filesystem::path& file, LevelOptions options, const Level::FileReader& read) {
    tiled::DiskFiles disk(file, !read);
    const tiled::ReadFile read_any = read ? read : std::ref(disk);
    const std::map<char32_t, LevelKind> legend = legend_of(options);
    const tiled::ClassDefaults roles = roles_of(legend);
    for (const auto& [name, role] : roles) disk.classes[name] = role.with(disk.classes[name]);
    tiled::Map map = tiled::read_map(file, read_any, disk.classes);
    return tiled::within(file.string(), [&] {
        Level level(map.size, std::move(options));
        Level::State& state = *level.state_;
        const tiled::FoundWalls walls = tiled::guess_walls(map);
        if (!walls.sources.empty())
            state.notes.push_back(fmt::format("taken for walls: {}", fmt::join(walls.sources, ", ")));
        for (tiled::Layer& layer : map.layers) give_role_by_name(layer, roles);
        survey(map, walls, legend, state.place.terrain);

        Budget marker_bytes{256 << 20, "bytes of markers"};
        for (tiled::Layer& layer : map.layers) {
            // The picture looks under a roof.
            layer.visible = layer.visible && flag_in(layer.properties, "roof") != true;
            for (const tiled::Object& object : layer.objects) {
                if (object.name.empty() && object.type.empty()) continue;
                tiled::within(layer.title() + ": " + object.title(), [&] {
                    const tiled::Properties properties = layer.properties.with(object.properties);
                    LevelMarker& marker =
                        state.markers.emplace_back(marker_of(object, properties, marker_bytes));
                    const std::string word =
                        marker.type.empty() ? tiled::lower_case(marker.name) : marker.type;
                    if (word != "lamp" && word != "light") return;
                    if (!map.size.contains(Sample(marker.at, false).tile))
                        return map.warnings.add(object.title() + " is off the map, so it gives no light");
                    marker.lamp = level.add_lamp(lamp_of(marker, properties));
                });
            }
        }
        const auto is_door = [&](const tiled::Properties& properties) {
            const LevelKind* kind = kind_named(properties, legend);
            return kind && kind->door;
        };
        state.mural = tiled::paint_mural(map, read_any, {is_door, tiled::lies_overhead});
        if (disk.note) state.notes.push_back(*disk.note);
        if (!has_any_wall(level))
            map.warnings.add(
                "nothing blocks sight: name a layer \"Walls\", or give it the properties blocks_movement and "
                "blocks_sight");
        for (const std::string& warning : map.warnings.all()) {
            state.notes.push_back(warning);
            const std::string message = file.string() + ": " + warning;
            state.place.options.on_warning ? state.place.options.on_warning(message)
                                           : fmt::print(stderr, "gloam: {}\n", message);
        }
        return level;
    });
}

} // namespace gloam
