#include "gloam/level/place/place.hpp"

#include <fmt/core.h>

#include <glm/common.hpp>

#include "gloam/level/place/sun_shadow.hpp"

namespace gloam {
namespace {

constexpr int minutes_per_day = 24 * 60;
/// In tiles: two texels, so that no beam falls between them.
constexpr float narrowest_beam = 2.F / Sample::texels_per_tile;
/// These mirror shaders/view_cones.frag.
constexpr float cone_rim = 0.03F;
constexpr float arms_length = 1.5F;

constexpr LevelOptions::Hour temperate_day[] = {{4.7F, {30, 42, 88}},
                                                {6, {90, 78, 124}},
                                                {6.3F, {98, 92, 136}, {124, 76, 16}},
                                                {9, {110, 122, 156}, {145, 133, 92}},
                                                {16, {110, 122, 156}, {145, 133, 92}},
                                                {18.7F, {92, 90, 124}, {148, 96, 20}},
                                                {19, {88, 76, 120}},
                                                {20.3F, {30, 42, 88}}};

int minute_of(float hour) {
    if (!std::isfinite(hour)) throw Error("an hour is not a number");
    // A hair more, so that 6.3 is not a minute early.
    return int((std::fmod(double(hour), 24) + 24) * 60 + 0.01) % minutes_per_day;
}

void check_radius(std::string_view what, int radius) {
    if (radius < 0 || radius > Sweep::max_radius)
        throw Error(fmt::format("{} has a radius of {}, which must be from 0 to {}", what, radius,
                                Sweep::max_radius));
}

LevelKind floor_of(const LevelOptions& options) {
    const auto given = options.legend.find(U'.');
    return given == options.legend.end() ? kinds::floor() : given->second;
}

} // namespace

void check_numbers(std::string_view what, glm::vec2 point, float angle) {
    if (!std::isfinite(point.x + point.y + angle))
        throw Error(fmt::format("{} has a place or an angle that is not a number", what));
}

Place::Place(Size size, LevelOptions level_options)
    : options(std::move(level_options)), terrain(size, floor_of(options)) {
    if (!(options.sunrise >= 0 && options.sunrise + 0.1F < options.sunset && options.sunset < 24))
        throw Error("the sun must rise before it sets, and both between hours 0 and 24");
    if (options.day.empty()) options.day.assign(std::begin(temperate_day), std::end(temperate_day));
    for (const auto& [hour, sky, sun] : options.day) day_.push_back({minute_of(hour), sky, sun});
    std::ranges::stable_sort(day_, {}, &DayKey::at_ticks);
    terrain.core.sky_under_roofs_percent = std::clamp(options.sky_under_roofs_percent, 0, 100);
    set_hour(options.hour);
}

void Place::set_hour(float hour) {
    terrain.core.daylight = natural_light(
        {minutes_per_day, minute_of(options.sunrise), minute_of(options.sunset), day_}, minute_of(hour));
    hour_ = std::fmod(std::fmod(hour, 24.F) + (hour < 0 ? 24.F : 0.F), 24.F);
}

std::optional<glm::vec2> Place::mounted(glm::vec2 at, float facing) const {
    const Tile tile = Sample(at, false).tile;
    if (!terrain.size().contains(tile)) return std::nullopt;
    if (!terrain.is_opaque(tile)) return options.by_tile ? centre_of(tile) : at;
    // Where nothing else decides, it takes the south face, which is the one that shows from above.
    const glm::vec2 wanted = at - centre_of(tile) + 0.01F * heading_of(facing) + glm::vec2(0, 0.001F);
    std::optional<glm::vec2> best;
    for (const Tile side : sides) {
        const glm::vec2 outward(side.x, side.y);
        if (!terrain.is_opaque(tile + side) && (!best || glm::dot(wanted, outward) > glm::dot(wanted, *best)))
            best = outward;
    }
    if (!best) return std::nullopt;
    if (options.by_tile) return centre_of(tile) + *best;
    return glm::mix(at, centre_of(tile) + *best * (0.5F + narrowest_beam), glm::abs(*best));
}

std::optional<Light> Place::light_of(const LevelLamp& lamp) const {
    const auto [wanted, facing] = stance_of(lamp);
    check_numbers("a lamp", wanted, facing + lamp.arc + lamp.flicker);
    check_radius("a lamp", lamp.radius);
    const std::optional<glm::vec2> at = mounted(wanted, facing);
    if (!at || !lamp.on || lamp.colour == Rgb{}) return std::nullopt;
    Light light{{*at, lamp.radius}, lamp.colour, std::clamp(lamp.flicker, 0.F, 1.F)};
    if (lamp.arc >= 360) return light;
    light.sweep = {*at,
                   lamp.radius,
                   std::fmod(facing, 360.F),
                   std::max(lamp.arc, 0.F),
                   false,
                   options.by_tile ? 1 : narrowest_beam};
    light.haze = lamp.arc <= 90 ? 1 : 0;
    return light;
}

std::optional<Sweep> Place::sweep_of(const LevelViewer& viewer) const {
    check_numbers("a viewer", viewer.at, viewer.facing + viewer.arc);
    check_radius("a viewer", viewer.radius);
    const std::optional<glm::vec2> at = mounted(viewer.at, viewer.facing);
    if (!at || !viewer.eyes_open) return std::nullopt;
    if (viewer.arc >= 360) return Sweep{*at, viewer.radius};
    return Sweep{*at, viewer.radius, std::fmod(viewer.facing, 360.F), std::max(viewer.arc, 0.F),
                 viewer.senses_behind};
}

Sample Place::sample(glm::vec2 point) const {
    check_numbers("a query", point);
    return {point, options.by_tile};
}

Rgb Place::lamplight_on(const Sample& sample, bool only_fixed) const {
    Rgb sum;
    const auto is_near = [&](glm::vec2 at, int radius) {
        // One that is mounted or centred moves by up to a tile and a half. What is not a number is not far.
        const glm::vec2 offset = glm::abs(at - sample.middle);
        return !(offset.x > float(radius) + 2 || offset.y > float(radius) + 2);
    };
    const auto add = [&](const Light& light, Reach& reach) {
        reach.aim(light.sweep, terrain);
        sum = sum + reach.light_on(sample, light.colour);
    };
    lamps.each([&](LevelLampId, const PlacedLamp& lamp) {
        if (!is_near(stance_of(lamp.part).first, lamp.part.radius) || (only_fixed && !lamp.is_fixed()))
            return;
        if (const std::optional<Light> light = light_of(lamp.part)) add(*light, lamp.reach);
    });
    each_opening_near(Rect::around(sample.tile, 0), [&](Openings::Opening& opening) {
        if (is_near(opening.light.sweep.at, opening.light.sweep.radius)) add(opening.light, opening.reach);
    });
    return sum;
}

bool Place::is_shadowed(const Sample& sample) const {
    const std::optional<SkyRay>& ray = terrain.core.daylight.sun_ray;
    if (!ray || sample.is_centre || terrain.is_opaque(sample.tile))
        return terrain.core.is_shadowed(sample.tile);
    const Tile far = tile_under(sample.middle + glm::vec2(ray->towards.x, ray->towards.y) *
                                                    (float(SkyRay::longest_shadow) / SkyRay::unit));
    const Tile near = sample.tile;
    const Rect casters{std::min(near.x, far.x), std::min(near.y, far.y), std::max(near.x, far.x) + 1,
                       std::max(near.y, far.y) + 1};
    for (const Tile tile : casters.grown(1).clipped(terrain.size())) {
        if (shades_point(*ray, terrain.core.tile(tile).shadow_caster(), centre_of(tile) - sample.middle))
            return true;
    }
    return false;
}

LevelLight Place::light_on(const Sample& sample) const {
    const LevelCore& core = terrain.core;
    if (!terrain.size().contains(sample.tile)) return {};
    const auto on_centre = [&](Tile tile) { return lamplight_on({centre_of(tile), options.by_tile}); };
    const Rgb from_lamps = terrain.is_opaque(sample.tile) ? wall_light(core.opacity(), sample.tile, on_centre)
                                                          : lamplight_on(sample);
    if (is_indoors(sample.tile, terrain, [&](Tile tile) { return terrain.at(tile); }))
        return {core.sky_under_roofs(), {}, from_lamps};
    return {core.daylight.sky, is_shadowed(sample) ? Rgb{} : core.daylight.sun, from_lamps};
}

Detection Place::detect(const PlacedViewer& viewer, const Sample& sample, int exposure_percent) const {
    using enum Detection::Reason;
    const std::optional<Sweep> sweep = sweep_of(viewer.part);
    Detection result{viewer.part.eyes_open ? blocked : eyes_shut,
                     glm::distance(sweep ? sweep->at : viewer.part.at, sample.middle)};
    if (!sweep) return result;
    // Most pairs are far apart, and need no outline.
    if (result.distance > float(sweep->radius) + 2) return {too_far, result.distance};
    viewer.reach.aim(*sweep, terrain);
    result.distance = glm::length(viewer.reach.offset_to(sample));
    const Reach::Answer answer = viewer.reach.at(sample, cone_rim);
    if (answer == Reach::Answer::too_far) result.reason = too_far;
    if (answer == Reach::Answer::outside_arc) result.reason = outside_arc;
    if (answer != Reach::Answer::reached || terrain.is_opaque(sample.tile)) return result;

    const SightRules rules = rules_of(viewer.part);
    const bool cover = terrain.core.tile(sample.tile).cover;
    // The edge falls between the last centre in range and the first out of it.
    const auto within = [&](int range) {
        return result.distance * result.distance <= float(range) * float(range) + 0.5F;
    };
    result.band = light_on(sample).band();
    result.range = rules.range_for(result.band, cover, exposure_percent);
    result.reason = result.distance <= arms_length                                  ? too_close
                    : within(result.range)                                          ? in_range
                    : within(rules.range_for(result.band, false, exposure_percent)) ? in_cover
                    : within(rules.range_for(result.band, false, 100))              ? hiding
                    : within(rules.range_for(Band::lit, false, 100))                ? too_dark
                                                                                    : out_of_range;
    return result;
}

} // namespace gloam
