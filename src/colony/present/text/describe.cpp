#include "colony/present/text/describe.hpp"

#include <fmt/core.h>

#include <cmath>

#include "colony/present/light/known_light.hpp"
#include "colony/present/text/weather_words.hpp"
#include "colony/sim/economy/costs.hpp"
#include "colony/sim/economy/jobs.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/sim/perception/detection.hpp"

namespace colony {
namespace {

std::string progress_of(const World& world, const BuildSite& site) {
    const Side& side = world.side(site.side);
    switch (site.hold_up) {
        case HoldUp::unreachable: return "cannot be reached";
        case HoldUp::shuts_in_settler: return "waiting: it would cut a settler off from the pod";
        case HoldUp::shuts_in_site: return "waiting for the sites behind it";
        case HoldUp::none: break;
    }
    if (const Items lacking = shortfall_of(world, site); lacking.any())
        return "waiting for " + in_words(*world.content, lacking);
    if (const Items missing = cost_of(world, side, site.kind).beyond(site.delivered); missing.any())
        return "needs " + in_words(*world.content, missing) + " brought";
    return fmt::format(
        "{}% built{}",
        std::min(100, site.work / std::max(1, minutes_to_build(world, side, site.kind) * ticks_per_minute)),
        needs_part(*world.content, side, site.kind) ? ". Only one at a time can fit the core" : "");
}

void list_entities(const Vantage& vantage, TileReport& report) {
    const World& world = vantage.world;
    world.board.entities.each_at(report.at, [&](EntityId id) {
        const Creature* creature = world.entities.find<Creature>(id);
        const Pile* pile = world.entities.find<Pile>(id);
        if (creature && vantage.sees(*creature)) {
            report.entities.push_back({id, world.kind_of(id).name, name_of(world, id),
                                       std::string(activity_of(world, id)),
                                       health_percent(world, *creature)});
        } else if (const BuildSite* site = world.entities.find<BuildSite>(id); site && vantage.sees(id)) {
            report.entities.push_back({id, "site", name_of(world, id), progress_of(world, *site)});
        } else if (const Body* body = world.entities.find<Body>(id); body && vantage.sees(id)) {
            report.entities.push_back({id, "body", name_of(world, id), state_of(world, id, *body)});
        } else if (pile && vantage.sees(id)) {
            report.entities.push_back(
                {id, "pile", name_of(world, id), in_words(*world.content, pile->items)});
        }
    });

    const TileKind& kind = world.kinds()[report.stack.object];
    const KindRules& rules = world.content->rules_of(report.stack.object);
    if (!rules.machine && !rules.spawner && report.stack.owner == SideId::none) return;
    EntityReport& object =
        report.entities.emplace_back(EntityReport{{}, kind.name, kind.title, "out of sight"});
    if (report.known != Knowledge::visible) return;
    const EntityId machine = world.first_with<Machine>(report.at);
    const EntityId structure = world.first_with<Structure>(report.at);
    object.id = machine ? machine : structure;
    object.doing = machine ? state_of(world, world.entities.get<Machine>(machine)) : "";
    if (machine) object.name = name_of(world, machine);
    if (structure)
        object.health_percent =
            (world.entities.get<Structure>(structure).health * 100 + rules.health - 1) / rules.health;
}

/// Only a lamp that the player knows of is named.
std::string brightest_lamp(const Vantage& vantage, Tile tile, const TileLight& light) {
    const World& world = vantage.world;
    const bool seen = vantage.sees(tile);
    std::optional<ShownLamp> brightest;
    int most = 0;
    each_shown_lamp(vantage, Rect::around(tile, 0), [&](const ShownLamp& shown) {
        const int level = level_of(shown.lamp.light_at(tile));
        const bool counts =
            shown.shown_on == ShownOn::all_ground || (!seen && shown.shown_on == ShownOn::remembered_ground);
        // Ties go by place, since the store's order shifts when unseen things are removed.
        const auto place = [&](const ShownLamp& one) { return world.board.size().index_of(one.lamp.at); };
        const bool better = level > most || (level == most && brightest && place(shown) < place(*brightest));
        if (!counts || !better ||
            !shown.lamp.reach(seen ? world.level.opacity() : vantage.opacity()).contains(tile))
            return;
        most = level;
        brightest = shown;
    });
    if (!brightest || 4 * most < level_of(light.lamps)) return "an unseen light";
    if (const EntityId bearer = brightest->bearer) {
        if (world.entities.find<Flare>(bearer)) return "a flare";
        if (brightest->lamp.colour == world.content->stealth.part_light) return "the core";
        return brightest->lamp.radius == world.content->settlers.torch_radius ? "a torch" : "a lantern";
    }
    const Tile at = brightest->lamp.at;
    if (vantage.sees(at) || (vantage.owns(world.board.owners[at]) && world.first_with<Machine>(at)))
        return name_of(world, world.first_with<Machine>(at));
    return world.kinds()[vantage.stack(at).object].title;
}

std::string main_source(const Vantage& vantage, Tile tile, const TileLight& light) {
    const bool is_roofed = vantage.world.content->rules_of(vantage.stack(tile).ground).roofed;
    if (vantage.world.conditions.flashes && !is_roofed) return "lightning";
    const int natural = level_of(light.sky + light.sun);
    if (level_of(light.lamps) * 2 > natural && band_of(natural) != Band::lit)
        return brightest_lamp(vantage, tile, light);
    if (is_roofed) return "the sky, through a roof";
    if (light.sun != Rgb{}) return "the sun";
    if (vantage.world.is_night() && vantage.world.conditions.moon_percent > 0 &&
        band_of(natural) != Band::dark)
        return "the moon";
    return vantage.is_shadowed(tile) ? "the sky alone" : "the sky";
}

/// A tile that is out of sight is in none of the colony's views, whatever it remembers of the walls.
bool is_in_view(const Vantage& vantage, const Eyes& eyes, Tile tile) {
    return vantage.owns(eyes.side) ? eyes.view.contains(tile) : vantage.is_in_view(eyes, tile);
}

std::string sentence_for(const Vantage& vantage, const TileReport& report, EntityId viewer, bool sees,
                         int exposure_percent) {
    const World& world = vantage.world;
    const Eyes& eyes = world.entities.get<Eyes>(viewer);
    const std::string name = name_of(world, viewer);
    if (!eyes.open) return name + " is asleep.";
    if (!is_in_view(vantage, eyes, report.at)) {
        const bool faces_it =
            !eyes.basis.facing || world.level.cone(*eyes.basis.facing).contains(report.at - eyes.basis.at);
        return faces_it ? fmt::format("Something hides this from {}.", name) : name + " is facing away.";
    }
    if (!sees && is_behind(world, viewer, report.at))
        return name + " is unaware, and would not sense a sneak behind.";
    if (steps_between(eyes.basis.at, report.at) <= 1) return name + " sees this: it is right beside them.";
    const auto away = int(std::ceil(std::sqrt(distance_squared(eyes.basis.at, report.at))));
    const std::string light =
        fmt::format("lit {}% by {}{}", *report.light * 100 / 255, report.lit_by,
                    world.content->rules_of(report.stack.feature).cover ? ", in cover" : "");
    if (sees) return fmt::format("{} sees this: {}, {} tiles away.", name, light, away);
    return fmt::format("{} cannot make this out: {}, {} tiles away and seen only within {}.", name, light,
                       away, std::max(1, vantage.spotting_range(report.at, exposure_percent)));
}

/// Other sides are spoken of only while they are in sight.
void list_viewers(const Vantage& vantage, TileReport& report, int exposure_percent) {
    const auto exposure_to = [&](SideId side) { return vantage.owns(side) ? 100 : exposure_percent; };
    constexpr std::size_t most_others_explained = 2;
    const World& world = vantage.world;
    std::vector<std::tuple<int, int, EntityId>> viewers;
    std::vector<EntityId> seeing;
    world.each_within<Eyes>(Rect::around(report.at, Lamp::max_radius), [&](EntityId id, const Eyes& eyes) {
        const int away = distance_squared(eyes.basis.at, report.at);
        if (away == 0 || away > eyes.basis.radius * eyes.basis.radius) return;
        if (!vantage.owns(eyes.side) && !vantage.sees(id)) return;
        const bool in_view = is_in_view(vantage, eyes, report.at);
        const bool is_blind =
            has_blind_side(world, id, exposure_to(eyes.side)) && is_behind(world, id, report.at);
        const bool sees = in_view && !is_blind && vantage.would_spot(eyes, report.at, exposure_to(eyes.side));
        if (sees) seeing.push_back(id);
        // Others first, since they are the worry; then those who see it, and those who nearly do.
        const int nearly = sees ? 0 : in_view ? 1 : 2;
        viewers.emplace_back(nearly + (!vantage.owns(eyes.side) ? 0 : 3), away, id);
    });
    // The store's order shifts when unseen things die.
    std::ranges::sort(seeing);
    for (const EntityId id : seeing) report.seen_by.push_back(name_of(world, id));
    std::ranges::sort(viewers);
    for (const auto& [rank, away, id] : viewers) {
        const SideId side = world.entities.get<Eyes>(id).side;
        const bool ours = vantage.owns(side);
        if (!ours && report.why.size() == most_others_explained) continue;
        report.why.push_back(
            {ours, rank % 3 == 0, sentence_for(vantage, report, id, rank % 3 == 0, exposure_to(side))});
        if (ours) break;
    }
    if (viewers.empty())
        report.why.push_back({.sentence = vantage.sees(report.at) ? "Nobody is near enough to see this."
                                                                  : "Nobody that you know of can see this."});
    if (std::string weather = weather_on_senses(world); !weather.empty())
        report.why.push_back({.sentence = std::move(weather)});
}

} // namespace

TileReport describe(const Vantage& vantage, Tile tile, int exposure_percent) {
    const World& world = vantage.world;
    TileReport report{.at = tile, .known = vantage.knowledge(tile)};
    if (report.known == Knowledge::unknown) return report;
    report.stack = vantage.stack(tile);
    report.climate = world.board.climate[tile];
    report.height = world.board.height_at(tile);
    list_entities(vantage, report);
    const TileLight light = vantage.light(tile);
    report.light = light.level();
    report.lit_by = main_source(vantage, tile, light);
    if (!blocks_sight(report.stack, world.kinds())) list_viewers(vantage, report, exposure_percent);
    return report;
}

} // namespace colony
