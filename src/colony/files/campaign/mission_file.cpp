#include "colony/files/campaign/mission_file.hpp"

#include "colony/files/campaign/script_tables.hpp"
#include "colony/files/content/content_file.hpp"
#include "colony/files/content/rows.hpp"
#include "colony/files/maps/tiled_file.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_toml_bytes = 1 << 20;
constexpr std::size_t most_raiders = 200;

std::optional<Tile> tower_beside(Tile at, const MissionPlan& plan) {
    for (const Tile tile : Rect::around(at, 1).clipped(plan.land.board.size())) {
        const std::optional<MachineKind>& machine =
            plan.content->rules_of(plan.land.board.objects[tile]).machine;
        if (machine && machine->sweep_degrees > 0) return tile;
    }
    return std::nullopt;
}

Station station_for(const RaiderMark& mark, const MissionPlan& plan) {
    Station station;
    const Direction facing = mark.facing.value_or(Direction::south);
    // At each corner of a round it goes on looking the way that it came.
    for (std::size_t i = 0; i < mark.patrol.size(); ++i) {
        const Tile from = mark.patrol[(i + mark.patrol.size() - 1) % mark.patrol.size()];
        station.round.push_back({mark.patrol[i], direction_of(mark.patrol[i] - from)});
    }
    if (mark.patrol.empty()) {
        station.round = {{mark.at, facing}};
        if (mark.turns_to) station.round.push_back({mark.at, *mark.turns_to});
        station.tower = tower_beside(mark.at, plan);
    }
    station.lantern = mark.lantern.value_or(!mark.patrol.empty() || station.tower);
    station.watch = station.tower                             ? Watch::lookout
                    : mark.patrol.empty() && !station.lantern ? Watch::gate
                                                              : Watch::round;
    return station;
}

/// The raiders' creatures become the garrison, and any other faction's stay as marks. Returns the guards'
/// names.
std::vector<std::string> take_guards(const fs::path& map, MissionPlan& plan) {
    const Content& content = *plan.content;
    if (plan.land.raiders.size() > most_raiders)
        throw Error(fmt::format("{}: a mission is limited to {} raiders", map.string(), most_raiders));
    std::vector<std::string> names;
    for (RaiderMark& mark : std::exchange(plan.land.raiders, {})) {
        const std::optional<Species> species = mark.species.empty()
                                                   ? content.raider_that(Trait::patrols)
                                                   : find_named<Species>(content.creatures, mark.species);
        if (!species || !content.rules_of(*species).faction)
            throw Error(fmt::format("{}{}: {}: species is \"{}\", which is no faction's creature",
                                    map.string(), mark.line > 0 ? fmt::format(":{}", mark.line) : "",
                                    mark.marker, mark.species));
        if (content.rules_of(*species).faction != FactionId{}) {
            plan.land.raiders.push_back(std::move(mark));
            continue;
        }
        plan.guards.push_back({station_for(mark, plan), *species});
        names.push_back(mark.name);
    }
    return names;
}

Tile place_to_stand(const std::optional<Area>& area, std::string_view name, const TomlValue& blamed,
                    const MissionPlan& plan) {
    if (!area) blamed.fail(fmt::format("needs an object named \"{}\" on the map, to stand on", name));
    const Tile at = area->middle();
    if (footing_of(plan.land.board.at(at), plan.content->kinds) != Footing::walkable)
        blamed.fail(fmt::format("has \"{}\" on tile {},{}, where nobody can stand", name, at.x, at.y));
    return at;
}

void read_people(const TomlTable& root, const TomlValue& map, const std::string& hero, MissionPlan& plan) {
    const Content& content = *plan.content;
    const auto number = std::ranges::find(content.settlers.names, hero);
    if (number == content.settlers.names.end())
        root["content"].fail("has no settler named " + hero + ", the hero");
    plan.mission.hero = std::uint32_t(number - content.settlers.names.begin());
    plan.people = {{.number = plan.mission.hero,
                    .at = place_to_stand(area_named("start", plan.land), "start", map, plan),
                    .carries = read_items(root.find("carries"), content)}};
    for (const TomlValue& value : root.list_or_empty("person")) {
        const TomlTable table = value.table();
        const TomlValue name = table["name"];
        const Person person{
            read_person(name, content),
            place_to_stand(area_named(tiled::lower_case(name.text()), plan.land), name.text(), name, plan),
            table.flag("down"), table.flag("if_saved"), read_items(table.find("carries"), content)};
        if (std::ranges::count(plan.people, person.number, &Person::number) > 0)
            name.fail(fmt::format("\"{}\" is in the mission already", name.text()));
        plan.people.push_back(person);
    }
    plan.land.settlers.clear();
}

void read_setting(const TomlTable& root, MissionPlan& plan) {
    const auto time = root.find("time");
    plan.time = time ? time->time() : TimeOfDay{23 * ticks_per_hour};
    plan.mission.clock_percent = root.integer_or_zero("clock_percent", 100);
    if (const auto weather = root.find("weather")) plan.weather = weather->choice<Weather>(weather_names);
    if (const auto known = root.find("known")) plan.is_known = known->boolean();
    if (const auto in_hand = root.find("in_hand")) plan.in_hand = in_hand->boolean();
    if (const auto charge = root.find("charge_percent")) plan.charge_percent = charge->integer(0, 100);
    plan.mission.has_camp = root.flag("camp");
    if (plan.mission.has_camp &&
        std::ranges::count(plan.land.board.objects.values(), plan.content->camp.pod) == 0)
        root["camp"].fail("needs a pod on the map");
    plan.stock = read_items(root.find("stock"), *plan.content);
}

void read_medals(const TomlTable& root, Mission& mission) {
    const std::optional<TomlValue> listed = root.find("medals");
    if (!listed) {
        mission.medals = {Medal::unseen, Medal::harmless};
        if (std::ranges::any_of(mission.steps, &Step::optional)) mission.medals.push_back(Medal::thorough);
        return;
    }
    for (const TomlValue& value : listed->list()) {
        const auto medal = value.choice<Medal>(medal_names);
        if (std::ranges::count(mission.medals, medal) == 0) mission.medals.push_back(medal);
    }
}

} // namespace

std::string CampaignFiles::bytes_of(const fs::path& file, const TomlValue& blamed) const try {
    return read(file);
} catch (const Error& error) {
    throw Error(blamed.where() + ": " + error.what());
}

std::shared_ptr<const Content> CampaignFiles::content_in(const std::optional<TomlValue>& file) const {
    if (!file) return content;
    const fs::path path = folder / file->text();
    const std::string toml = bytes_of(path, *file);
    if (toml.size() > max_toml_bytes) file->fail("names a file of more than 1 MiB");
    return std::make_shared<const Content>(
        change_content(toml, path.string(), sprites, path.parent_path(), *content));
}

Chapter read_mission(const TomlValue& name, const CampaignFiles& files) {
    static constexpr std::string_view arts[] = {"game", "map"};
    const fs::path file = files.folder / (name.text() + ".toml");
    const std::string toml = files.bytes_of(file, name);
    if (toml.size() > max_toml_bytes) name.fail("names a file of more than 1 MiB");
    Chapter chapter;
    MissionPlan& plan = chapter.plan;
    read_toml(toml, file.string(), [&](const TomlTable& root) {
        plan.mission = {files.campaign, read_plain_name(name), root["title"].text(),
                        read_paragraphs(root.find("briefing")), read_paragraphs(root.find("debriefing"))};
        chapter.about = root.text_or_empty("about");
        plan.content = files.content_in(root.find("content"));
        const TomlValue map = root["map"];
        const fs::path map_file = files.folder / map.text();
        const auto read = [&](const fs::path& part) {
            return part == map_file ? files.bytes_of(part, map) : files.read(part);
        };
        const auto art = root.find("art");
        plan.land = read_mission_map(map_file, read, plan.content->kinds, art && art->choice<int>(arts) == 1);
        const std::vector<std::string> guard_names = take_guards(map_file, plan);
        read_setting(root, plan);
        read_people(root, map, files.hero, plan);
        read_steps(root, guard_names, plan);
        read_medals(root, plan.mission);
        read_solutions(root, plan);
    });
    return chapter;
}

} // namespace colony
