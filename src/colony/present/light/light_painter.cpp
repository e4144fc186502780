#include "colony/present/light/light_painter.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "colony/present/light/known_light.hpp"
#include "colony/present/things/figures.hpp"
#include "colony/sim/perception/detection.hpp"

namespace colony {
namespace {

using Manner = ViewCone::Manner;

/// In pixels a tile.
constexpr float smallest_cones = 6;
/// More of the colony's than this would be a smear, and slow. Those nearest the middle of the view are drawn.
constexpr std::size_t most_friendly_cones = 40;
/// With more than this in all, the renderer might have no room for their outlines.
constexpr std::size_t most_cones = 1000;
constexpr Rgb cordex_colour{110, 225, 245};

void add_lamps(const Vantage& vantage, float tick_fraction, Stage& stage) {
    each_shown_lamp(vantage, stage.board_tiles(), [&](const ShownLamp& shown) {
        const Lamp& lamp = shown.lamp;
        const glm::vec2 at =
            centre_of(lamp.at) + (shown.bearer ? drawn_place(vantage.world, shown.bearer, tick_fraction) -
                                                     centre_of(vantage.world.place_of(shown.bearer))
                                               : glm::vec2());
        // What needs no power is a flame.
        const bool burns = !shown.kind || shown.kind->draws_watts == 0;
        stage.lights().lamps.push_back(
            {.sweep = {at, lamp.radius, float(lamp.facing_degrees), float(lamp.arc_degrees)},
             .colour = lamp.colour,
             .flicker = burns ? 1.F : 0.F,
             .haze = lamp.arc_degrees < 360 ? 1.F : 0.F,
             .shown_on = shown.shown_on});
    });
    // The order of a sum decides its rounding, and must not follow what is unseen.
    std::ranges::sort(stage.lights().lamps, {}, [](const Light& light) {
        return std::tuple(light.sweep.at.y, light.sweep.at.x, light.shown_on);
    });
}

/// A door opens as someone steps into it, and is wide open once they reach its middle.
void add_doors(const Vantage& vantage, const Rect& tiles, float tick_fraction, Stage& stage) {
    const World& world = vantage.world;
    world.each_within<Creature>(tiles, [&](EntityId id, const Creature& creature) {
        const Tile at = world.place_of(id);
        const TileKind& kind = world.kinds()[world.board.objects[at]];
        if (!kind.opens || !kind.blocks_sight || !vantage.sees(creature) || !vantage.sees(at)) return;
        const glm::vec2 offset = glm::abs(drawn_place(world, id, tick_fraction) - centre_of(at));
        const float open = std::clamp(1.1F - 2 * std::max(offset.x, offset.y), 0.F, 1.F);
        std::vector<DoorAjar>& doors = stage.lights().doors;
        const auto same = std::ranges::find(doors, at, &DoorAjar::at);
        same == doors.end() ? doors.push_back({at, open}) : void(same->open = std::max(same->open, open));
    });
    std::erase_if(stage.lights().doors, [](const DoorAjar& door) { return door.open == 1; });
}

Sweep sweep_of(const World& world, const Eyes& eyes) {
    Sweep sweep{centre_of(eyes.basis.at), eyes.basis.radius};
    if (!eyes.basis.facing) return sweep;
    sweep.facing_degrees = float(degrees_of(*eyes.basis.facing));
    sweep.arc_degrees = float(world.content->settlers.cone_degrees);
    sweep.all_round = true;
    return sweep;
}

/// None if its cone is not shown.
std::optional<Manner> manner_of(const World& world, const ViewOptions& options, EntityId id,
                                const Eyes& eyes) {
    const bool hostile = eyes.side != world.origin.player;
    const bool chosen =
        options.is_selected(id) || world.control().settler == id || options.pointed_at == eyes.basis.at;
    const bool shown =
        options.cones == ConeMode::all || (options.cones == ConeMode::selected && (hostile || chosen));
    if (!shown || options.style == Style::blank) return std::nullopt;
    if (hostile) return Manner::threat;
    // A whole circle round a thief would hide the cones that matter.
    if (!eyes.basis.facing && world.entities.find<Settler>(id) && options.cones == ConeMode::all)
        return Manner::faint;
    // A squad's whole cones would hide the ground, as six always would.
    if (chosen && (options.selection.size() <= 2 || options.pointed_at == eyes.basis.at))
        return Manner::whole;
    return eyes.basis.facing ? Manner::calm : Manner::faint;
}

} // namespace

int exposure_in_mind(const World& world, const ViewOptions& options) {
    const EntityId mover = world.control().settler         ? world.control().settler
                           : options.selection.size() == 1 ? options.selection[0]
                                                           : EntityId{};
    return world.entities.find<Creature>(mover) ? exposure_percent(world, mover) : 100;
}

void LightPainter::paint(const Vantage& vantage, const ViewOptions& options, float tick_fraction,
                         Stage& stage) {
    Lights& lights = stage.lights();
    lights.lamps.clear();
    lights.cones.clear();
    lights.doors.clear();
    lights.eyes.clear();
    lights.fog_follows_eyes = false;
    if (stage.stride > 1 || stage.board_tiles().empty()) return;
    add_lamps(vantage, tick_fraction, stage);
    if (stage.distant || stage.scene.camera.zoom < smallest_cones) return;
    add_doors(vantage, stage.board_tiles().grown(longest_reach(*vantage.world.content)), tick_fraction,
              stage);
    gather_viewers(vantage, options, stage);
    add_cones(vantage, options, tick_fraction, stage);
}

void LightPainter::gather_viewers(const Vantage& vantage, const ViewOptions& options, Stage& stage) {
    const World& world = vantage.world;
    const Rect tiles = stage.board_tiles();
    Lights& lights = stage.lights();
    viewers_.clear();
    std::size_t friends = 0;
    world.each_within<Eyes>(tiles.grown(longest_reach(*world.content) + 1), [&](EntityId id,
                                                                                const Eyes& eyes) {
        const bool friendly = vantage.owns(eyes.side);
        if (!eyes.open || !(friendly || vantage.sees(id)) ||
            !tiles.grown(eyes.basis.radius + 1).contains(eyes.basis.at))
            return;
        if (friendly) lights.eyes.push_back(sweep_of(world, eyes));
        const std::optional<Manner> manner = manner_of(world, options, id, eyes);
        if (!manner) return;
        viewers_.push_back({id, *manner, glm::distance(centre_of(eyes.basis.at), stage.scene.camera.centre)});
        friends += friendly ? 1 : 0;
    });
    lights.fog_follows_eyes = !vantage.reveal && lights.eyes.size() <= most_friendly_cones;
    if (!lights.fog_follows_eyes) lights.eyes.clear();
    if (friends > most_friendly_cones || viewers_.size() > most_cones) {
        std::ranges::sort(viewers_, {}, [](const Viewer& viewer) {
            return std::tuple(viewer.manner < Manner::whole, viewer.away, viewer.id);
        });
        viewers_.resize(
            std::min(most_cones, viewers_.size() - friends + std::min(friends, most_friendly_cones)));
    }
    // The boldest lie on top.
    std::ranges::sort(viewers_, {}, [](const Viewer& viewer) { return std::pair(viewer.manner, viewer.id); });
}

void LightPainter::add_cones(const Vantage& vantage, const ViewOptions& options, float tick_fraction,
                             Stage& stage) {
    const World& world = vantage.world;
    const int exposure = exposure_in_mind(world, options);
    for (const auto& [id, manner, away] : viewers_) {
        const Eyes& eyes = world.entities.get<Eyes>(id);
        const Settler* settler = world.entities.find<Settler>(id);
        ViewCone cone{.sweep = sweep_of(world, eyes),
                      .colour = settler ? mixed(colour_of(*settler), white, 1, 8) : cordex_colour,
                      .manner = manner,
                      .friendly = vantage.owns(eyes.side)};
        // The cone travels and turns with its owner's sprite, while the fog stays where the rules have it.
        if (eyes.basis.at == world.place_of(id)) cone.sweep.at = drawn_place(world, id, tick_fraction);
        if (!cone.friendly && has_blind_side(world, id, exposure)) cone.sweep.all_round = false;
        if (const Gaze* gaze = world.entities.find<Gaze>(id); gaze && eyes.basis.facing)
            cone.sweep.facing_degrees = drawn_facing(*gaze, tick_fraction);
        for (const Band band : {Band::dark, Band::dim, Band::lit}) {
            const int percent = cone.friendly ? 100 : exposure;
            cone.range[std::size_t(band)] = world.level.spotting_range(band, false, percent);
            cone.range_in_cover[std::size_t(band)] = world.level.spotting_range(band, true, percent);
        }
        // Deeper than the colour of threat elsewhere, or over lamplight it would only look orange.
        if (!cone.friendly) cone.colour = multiplied(threat_colour(options), {232, 24, 210});
        // Nobody hides from someone who is trading blows, and the fight must be readable.
        const Creature* creature = world.entities.find<Creature>(id);
        const bool fights = creature && world.clock.now - creature->hurt_at < 2 * ticks_per_second;
        cone.strength = fights ? 0.3F : 1;
        stage.lights().cones.push_back(cone);
    }

    // Settlers' cones that lie on each other share the paint, so that a squad does not blot out its ground.
    for (ViewCone& cone : stage.lights().cones) {
        float crowd = 0;
        for (const ViewCone& other : stage.lights().cones) {
            if (!cone.friendly) break;
            if (other.manner == cone.manner)
                crowd += std::clamp(2 - glm::distance(other.sweep.at, cone.sweep.at) / 3, 0.F, 1.F);
        }
        cone.strength *= (options.high_contrast ? 1.4F : 1.F) * (cone.friendly ? std::pow(crowd, -0.6F) : 1);
    }
}

} // namespace colony
