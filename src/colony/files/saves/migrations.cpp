#include "colony/files/saves/migrations.hpp"

#include <nlohmann/json.hpp>

#include "gloam/core/error.hpp"

// Each of these speaks only in the numbers and names of its own two formats, which the game's types leave
// behind.

namespace colony {
namespace {

namespace format_2 {

constexpr int the_colony = 1;
constexpr int the_raiders = 2;

Json take(Json& object, const char* key) {
    Json value = std::move(object.at(key));
    object.erase(key);
    return value;
}

Json& components(Json& world, const char* type) {
    return world.at("entities").at(type).at("values");
}

void set_in_each(Json& list, const char* field, const Json& value) {
    for (Json& one : list) one[field] = value;
}

void team_to_side(Json& object) {
    object["side"] = take(object, "team") == 0 ? the_colony : the_raiders;
}

/// Format 1 has four items, by name.
Json counted(const Json& items) {
    Json counts(16, 0);
    std::size_t index = 0;
    for (const char* name : {"wood", "stone", "scrap", "power_cell"}) counts[index++] = items.at(name);
    return {{"counts", counts}};
}

void migrate_entities(Json& world) {
    set_in_each(components(world, "job"), "post", nullptr);
    set_in_each(components(world, "site"), "hold_up", 0);
    set_in_each(components(world, "site"), "side", the_colony);
    set_in_each(components(world, "machine"), "side", the_colony);
    for (Json& eyes : components(world, "eyes")) team_to_side(eyes);
    for (Json& structure : components(world, "structure")) team_to_side(structure);
    for (Json& creature : components(world, "creature")) {
        const bool settler = creature.at("species") == 0;
        creature["side"] = settler ? the_colony : the_raiders;
        creature["hurt_by"] =
            creature.at("hurt_at").at("number") < 0 ? Json() : Json(settler ? the_raiders : the_colony);
    }
    for (const auto& [type, field] :
         {std::pair{"settler", "carried"}, {"site", "delivered"}, {"pile", "items"}}) {
        for (Json& one : components(world, type)) one[field] = counted(one.at(field));
    }
}

void migrate_messages(Json& bus) {
    for (const char* type : {"power_shed", "emote"}) {
        for (Json& sent : bus.at(type).at("pending")) sent.at("message")["side"] = the_colony;
    }
    for (const char* type : {"noise", "lamp_out"}) {
        for (Json& sent : bus.at(type).at("pending")) team_to_side(sent.at("message"));
    }
}

/// A bit for each tile, inside a margin, becomes a byte.
Json owners_from(const Json& built, std::size_t width, std::size_t height) {
    constexpr std::size_t margin = 16;
    constexpr std::size_t largest_side = 4096;
    const std::size_t row_bytes = (width + 2 * margin) / 8 + 8;
    const std::vector<std::uint8_t>& bits = built.get_binary();
    if (std::max(width, height) > largest_side || bits.size() != row_bytes * (height + 2 * margin))
        throw gloam::Error("is damaged: world.board.built does not fit the map");
    std::vector<std::uint8_t> owners;
    owners.reserve(width * height);
    for (std::size_t y = margin; y < height + margin; ++y) {
        for (std::size_t x = margin; x < width + margin; ++x)
            owners.push_back(bits[y * row_bytes + x / 8] >> x % 8 & 1);
    }
    return Json::binary(std::move(owners));
}

/// The same shape, with every number 0 and every list empty.
Json zeroed(const Json& value) {
    if (!value.is_object()) return value.is_array() ? Json::array() : Json(0);
    Json zero;
    for (const auto& [key, member] : value.items()) zero[key] = zeroed(member);
    return zero;
}

Json colony_from(Json& world) {
    Json side{{"stances", {1, 0}}, {"map", take(world, "colony")}, {"journal", take(world, "story")}};
    for (const char* key :
         {"home", "outcome", "power", "stores", "control", "settlers_arrived", "machines_built"})
        side[key] = take(world, key);
    side["journal"]["first_assault"] = nullptr;
    for (Json& items : side["stores"]) items = counted(items);
    side["intelligence"] = {
        {"watchers", Json::array()}, {"revision", 0}, {"assaults", Json(8, 0)}, {"camps", Json::array()}};
    return side;
}

Json raiders_from(Json known, const Json& colony) {
    Json side{{"stances", {0, 1}},
              {"outcome", 0},
              {"settlers_arrived", 0},
              {"machines_built", Json(256, 0)},
              {"power", zeroed(colony.at("power"))},
              {"journal", zeroed(colony.at("journal"))},
              {"control", zeroed(colony.at("control"))},
              {"intelligence", colony.at("intelligence")}};
    for (const char* key : {"tonight", "last_night", "first_sighting", "first_assault"})
        side["journal"][key] = nullptr;
    for (const char* key : {"held", "tapped"}) side["control"][key] = nullptr;
    for (const char* key : {"stock", "found", "spent"}) side["stores"][key]["counts"] = Json(16, 0);

    const Json camp = take(known, "camp");
    side["home"] = camp.is_null() ? colony.at("home") : camp;
    Json& intelligence = side["intelligence"];
    if (!camp.is_null()) intelligence["camps"].push_back(camp);
    intelligence["watchers"] = take(known, "watchers");
    intelligence["revision"] = take(known, "revision");
    intelligence["assaults"][0] = take(known, "attacks");
    side["map"] = std::move(known);
    return side;
}

/// An older game has no fort, and so keeps its camp and its goal.
void add_stealth(Json& world) {
    world["difficulty"] = 1;
    world["forts"] = Json::array();
    world["mission"] = nullptr;
    for (const char* type : {"duty", "body", "flare", "led"})
        world["entities"][type] = {{"owners", Json::array()}, {"values", Json::array()}};
    for (const char* field : {"knocked_out", "is_wary", "is_searching"})
        set_in_each(components(world, "creature"), field, false);
    set_in_each(components(world, "machine"), "swing_ticks", 0);
    for (const char* field : {"visits", "has_news"}) set_in_each(components(world, "raider"), field, false);
    for (const char* field : {"flasks", "flares", "gear", "wound_ticks"})
        set_in_each(components(world, "settler"), field, 0);
    set_in_each(components(world, "settler"), "burden", {{"bits", 0}});
    for (Json& side : world.at("sides")) {
        side["threat"] = nullptr;
        side["ruins"] = Json::array();
        side["intelligence"]["fixtures"] = Json::array();
        Json& tally = side["journal"]["tally"] = {{"part_home", nullptr}, {"part_unseen", false}};
        for (const char* key : {"enemies_killed", "taken_down", "settlers_died", "settlers_saved",
                                "survivors", "alarms", "thief"})
            tally[key] = 0;
    }
}

void migrate_world(Json& document) {
    document["game"] = 0;
    document["colonies"] = 1;
    document["player"] = the_colony;
    document["content_files"] = Json::object();
    document.erase("has_raider_map");

    Json& world = document.at("world");
    // An older game keeps its clear skies and its one moon.
    world["fixed_weather"] = 0;
    Json& board = world.at("board");
    board["owners"] = owners_from(take(board, "built"), document.at("width"), document.at("height"));
    migrate_entities(world);
    migrate_messages(world.at("bus"));
    Json colony = colony_from(world);
    Json raiders = raiders_from(take(world, "raiders"), colony);
    world["sides"].push_back(std::move(colony));
    world["sides"].push_back(std::move(raiders));
    for (Json& side : world.at("sides")) side["controls"] = Json::array({take(side, "control")});
    add_stealth(world);

    if (!document.contains("map_art")) return;
    document["map_art"]["animations"] = Json::array();
    document["map_art"]["frame"] = nullptr;
}

void migrate_recording(Json& document) {
    set_in_each(document.at("recording").at("commands"), "issuer", {{"side", the_colony}, {"seat", 0}});
}

} // namespace format_2

} // namespace

std::span<const Migration> migrations() {
    static constexpr Migration all[] = {{format_2::migrate_world, format_2::migrate_recording}};
    return all;
}

} // namespace colony
