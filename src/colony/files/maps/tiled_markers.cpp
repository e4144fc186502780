#include "colony/files/maps/tiled_markers.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "colony/files/maps/tiled_terrain.hpp"
#include "colony/files/text_lines.hpp"
#include "colony/sim/content/content.hpp"
#include "gloam/core/budget.hpp"

namespace colony {
namespace {

using Role = Marker::Role;

constexpr std::array<std::string_view, 5> role_names{"lamp", "pod", "settler", "raider", "patrol"};

std::optional<Role> role_of(const tiled::Object& object, const tiled::Properties& properties) {
    const std::string word = tiled::lower_case(object.type.empty() ? object.name : object.type);
    const auto found = std::ranges::find(role_names, word);
    if (found != role_names.end()) return Role(found - role_names.begin());
    // A point has no picture, so the game must supply one.
    if (object.shape == tiled::Shape::point && word_in(properties, "kind")) return Role::thing;
    return std::nullopt;
}

std::optional<Direction> facing_in(const tiled::Properties& properties, std::string_view name = "facing") {
    const std::optional<int> degrees = tiled::facing_degrees_in(properties, name);
    return degrees ? std::optional(turned(Direction::east, (*degrees % 360 + 360 + 22) / 45)) : std::nullopt;
}

/// Tiled writes 0 for a reference to no object.
int patrol_id_in(const tiled::Properties& properties) {
    const std::optional<int> id = parse_integer(word_in(properties, "patrol").value_or("0"));
    if (!id) throw Error("patrol must be a reference to an object");
    return *id;
}

class Placer {
public:
    Placer(tiled::Map& map, const TileKinds& kinds, BitGrid found_walls, Landscape& landscape)
        : map_(map), kinds_(kinds), found_walls_(std::move(found_walls)), landscape_(landscape) {
        for (const tiled::Layer& layer : map.layers) {
            for (const tiled::Object& object : layer.objects) objects_[object.id] = &object;
        }
    }

    /// Runs one of the two below, and names the marker in what it has to say.
    void place(void (Placer::*step)(const Marker&), const Marker& marker) {
        title_ = map_.layers[marker.layer].title() + ": " + marker.object.title();
        tiled::within(
            title_, [&] { (this->*step)(marker); }, marker.object.line);
    }

    void place_object(const Marker& marker) {
        objects_[marker.object.id] = &marker.object;
        if (marker.role == Role::raider) walked_.insert(patrol_id_in(marker.object.properties));
        if (marker.role != Role::lamp && marker.role != Role::pod && marker.role != Role::thing) return;
        KindId kind = kind_in(marker.object.properties, kinds_);
        if (kind == KindId::none) kind = kinds_.named(marker.role == Role::pod ? "pod" : "brazier");
        const Tile at = tile_at(marker.object.middle());
        // A lamp inside a wall would shine out of both its sides.
        if (marker.role == Role::lamp && blocks_sight(landscape_.board.at(at), kinds_))
            throw Error(fmt::format("tile {},{} blocks sight, so no lamp can stand on it", at.x, at.y));
        landscape_.board.layer(kinds_[kind].layer)[at] = kind;
    }

    /// After every object has been placed.
    void place_creature(const Marker& marker) {
        const tiled::Object& object = marker.object;
        if (marker.role == Role::settler) return landscape_.settlers.push_back(open_tile_at(object.middle()));
        const bool unmanned = marker.role == Role::patrol && (object.id == 0 || !walked_.contains(object.id));
        if (marker.role != Role::raider && !unmanned) return;

        RaiderMark raider{.species = word_in(object.properties, "species").value_or(""),
                          .marker = object.title(),
                          .facing = facing_in(object.properties),
                          .name = tiled::lower_case(object.name),
                          .line = object.line};
        // Another game's map may have other uses for these.
        if (!landscape_.places.empty()) {
            raider.lantern = flag_in(object.properties, "lantern");
            raider.turns_to = facing_in(object.properties, "turns_to");
        }
        if (unmanned || object.shape == tiled::Shape::line) {
            raider.patrol = round_of(object);
            raider.at = raider.patrol.front();
        } else {
            raider.at = open_tile_at(object.middle());
            if (const int id = patrol_id_in(object.properties)) raider.patrol = round_of(id);
        }
        landscape_.raiders.push_back(std::move(raider));
    }

private:
    [[nodiscard]] Tile tile_at(glm::vec2 ground) {
        const Tile at = tile_under(ground);
        if (!landscape_.board.size().contains(at))
            throw Error(fmt::format("tile {},{} is off the map", at.x, at.y));
        if (found_walls_[at]) clear(at);
        return at;
    }

    /// The map's author put something here on purpose, and the wall was only inferred.
    void clear(Tile at) {
        found_walls_.set(at, false);
        Board& board = landscape_.board;
        Pictured& pictured = landscape_.art.pictured[at];
        if (board.objects[at] == kinds_.named("wall")) board.objects[at] = pictured.object = KindId::none;
        if (board.features[at] == kinds_.named("obstacle"))
            board.features[at] = pictured.feature = KindId::none;
        const Tile cell = map_.cell_of(at);
        map_.warnings.add(
            fmt::format("{}: it stands in cell {},{}, which was taken for a wall and is now open", title_,
                        cell.x, cell.y));
    }

    [[nodiscard]] Tile open_tile_at(glm::vec2 ground) {
        const Tile at = tile_at(ground);
        if (footing_of(landscape_.board.at(at), kinds_) != Footing::walkable)
            throw Error(fmt::format("tile {},{} blocks movement, so nobody can stand on it", at.x, at.y));
        return at;
    }

    [[nodiscard]] std::vector<Tile> round_of(int id) {
        const auto found = objects_.find(id);
        if (found == objects_.end())
            throw Error(fmt::format("its patrol is object {}, which is not in the map", id));
        return tiled::within(found->second->title(), [&] { return round_of(*found->second); });
    }

    /// A closed shape is walked round, and a line there and back.
    [[nodiscard]] std::vector<Tile> round_of(const tiled::Object& route) {
        stops_.spend(route.outline.size());
        std::vector<Tile> stops;
        for (const glm::vec2 point : route.outline) stops.push_back(open_tile_at(point));
        if (route.shape == tiled::Shape::line && stops.front() != stops.back()) {
            for (std::size_t i = stops.size() - 1; i-- > 1;) stops.push_back(stops[i]);
        }
        return stops;
    }

    tiled::Map& map_;
    const TileKinds& kinds_;
    BitGrid found_walls_;
    Landscape& landscape_;
    std::string title_; ///< Of the marker being placed.
    std::map<int, const tiled::Object*> objects_;
    std::set<int> walked_; ///< The patrols that some raider names.
    Budget stops_{1'000'000, "stops on patrols"};
};

} // namespace

std::vector<Marker> take_markers(tiled::Map& map) {
    std::vector<Marker> markers;
    for (tiled::Layer& layer : map.layers) {
        for (tiled::Object& object : std::exchange(layer.objects, {})) {
            tiled::Properties properties = layer.properties.with(object.properties);
            if (const std::optional<Role> role = role_of(object, properties)) {
                object.properties = std::move(properties);
                markers.push_back({*role, std::size_t(&layer - map.layers.data()), std::move(object)});
            } else {
                layer.objects.push_back(std::move(object));
            }
        }
    }
    return markers;
}

void place_markers(const std::vector<Marker>& markers, tiled::Map& map, const TileKinds& kinds,
                   const BitGrid& found_walls, Landscape& landscape) {
    Placer placer(map, kinds, found_walls, landscape);
    for (const auto step : {&Placer::place_object, &Placer::place_creature}) {
        for (const Marker& marker : markers) placer.place(step, marker);
    }
}

} // namespace colony
