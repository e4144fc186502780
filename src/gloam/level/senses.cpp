// A level's answers about light, sight and sound.

#include <fmt/core.h>

#include "gloam/field/earshot.hpp"
#include "gloam/level/state.hpp"

namespace gloam {
namespace {

constexpr int loudest = 200;
constexpr std::size_t most_noises = 64;
constexpr std::array<std::string_view, 3> band_names{"dark", "dim", "lit"};

/// Nothing for a sound off the map.
std::optional<Earshot> earshot_of(const Place& place, glm::vec2 at, int radius) {
    if (radius < 0 || radius > loudest)
        throw Error(fmt::format("a sound has a radius of {}, which must be from 0 to {}", radius, loudest));
    const Tile source = place.sample(at).tile;
    if (!place.terrain.size().contains(source)) return std::nullopt;
    return Earshot(place.terrain.core.opacity(), source, radius);
}

} // namespace

float Detection::strength() const {
    if (reason != Reason::in_range) return seen() ? 1 : 0;
    return std::clamp(1 - 0.8F * (distance - 1.5F) / std::max(float(range) - 1.5F, 0.1F), 0.2F, 1.F);
}

std::string Detection::explain() const {
    const auto at_range = [&](std::string_view words) {
        return fmt::format("{} at {:.1f} tiles, seen from {}", words, distance, range);
    };
    switch (reason) {
        case Reason::too_close: return "seen: too close to hide";
        case Reason::in_range: return at_range(fmt::format("seen: {}", band_names[std::size_t(band)]));
        case Reason::too_dark: return at_range("hidden: too dark");
        case Reason::in_cover: return at_range("hidden: in cover");
        case Reason::hiding: return at_range("hidden: keeping low");
        case Reason::out_of_range: return at_range("hidden: out of range");
        case Reason::blocked: return "hidden: something is in the way";
        case Reason::outside_arc: return "hidden: looking the other way";
        case Reason::too_far: return "hidden: too far away";
        case Reason::eyes_shut: return "hidden: eyes shut";
    }
    return {};
}

LevelLight Level::light_at(glm::vec2 point) const {
    return state_->place.light_on(state_->place.sample(point));
}

Detection Level::detect(LevelViewerId viewer, glm::vec2 point, int exposure_percent) const {
    const Place& place = state_->place;
    return place.detect(place.viewers.at(viewer), place.sample(point), exposure_percent);
}

glm::vec2 Level::eye_of(LevelViewerId viewer) const {
    const LevelViewer& part = (*this)[viewer];
    check_numbers("a viewer", part.at, part.facing);
    return state_->place.mounted(part.at, part.facing).value_or(part.at);
}

std::vector<LevelViewerId> Level::seen_by(LevelSide side, glm::vec2 point, int exposure_percent) const {
    std::vector<LevelViewerId> found;
    state_->place.viewers.each([&](LevelViewerId id, const PlacedViewer& viewer) {
        if (viewer.part.side == side && sees(id, point, exposure_percent)) found.push_back(id);
    });
    return found;
}

bool Level::blocks_sight(Tile tile) const {
    return state_->place.terrain.is_opaque(tile);
}

bool Level::has_line_of_sight(glm::vec2 from, glm::vec2 to) const {
    const Place& place = state_->place;
    const Sample target = place.sample(to);
    const float distance =
        std::min(glm::distance(place.sample(from).middle, target.middle), float(Sweep::max_radius));
    const PlacedViewer eye{
        {.at = from, .arc = 360, .radius = std::min(int(distance) + 2, Sweep::max_radius)}};
    return place.detect(eye, target, 100).in_view();
}

Knowledge Level::knowledge(LevelSide side, Tile tile) const {
    return size().contains(tile) ? state_->memory_of(side).fog().at(tile) : Knowledge::unknown;
}

void Level::reveal(LevelSide side) {
    state_->memory_of(side).reveal(state_->place);
}

std::string Level::describe(glm::vec2 point, const LevelView& view) const {
    const Shown shown = state_->shown_to(view);
    const Place& place = state_->place;
    const Sample sample = place.sample(point);
    const TileState state = shown.state_at(sample.tile);
    if (state.kind == KindIndex::nothing) return {};
    const LevelKind& kind = place.terrain[state.kind];
    std::string text = fmt::format("{}{}{}",
                                   !kind.door   ? ""
                                   : state.open ? "open "
                                                : "shut ",
                                   kind.name, state.roofed && !kind.blocks_sight ? ", indoors" : "");
    place.viewers.each([&](LevelViewerId, const PlacedViewer& viewer) {
        if (glm::distance(viewer.part.at, point) < 0.6F && shown.makes_out(viewer.part))
            text.insert(0, viewer.part.name + '\n');
    });
    // Part of a tile may be in sight, and this point not.
    bool in_sight = !view.side || (shown.sees(sample.tile) && place.terrain.is_opaque(sample.tile));
    place.viewers.each([&](LevelViewerId id, const PlacedViewer&) {
        in_sight = in_sight || (shown.owns(id) && detect(id, point).in_view());
    });
    if (!in_sight) return text + "\nout of sight";
    if (place.terrain.is_opaque(sample.tile)) return text;

    const LevelLight light = place.light_on(sample);
    text += fmt::format("\n{} ({})", band_names[std::size_t(light.band())], light.level());
    place.viewers.each([&](LevelViewerId id, const PlacedViewer& viewer) {
        const Detection detection = place.detect(viewer, sample, view.exposure_percent);
        if (detection.in_view() && !shown.owns(id) && shown.makes_out(viewer.part))
            text += fmt::format("\nby {}, {}", viewer.part.name, detection.explain());
    });
    return text;
}

std::optional<float> Level::sound_distance(glm::vec2 from, glm::vec2 to, int radius) const {
    const std::optional<Earshot> earshot = earshot_of(state_->place, from, radius);
    return earshot ? earshot->distance_to(state_->place.sample(to).tile) : std::nullopt;
}

std::vector<LevelViewerId> Level::make_noise(glm::vec2 at, int radius, LevelSide side) {
    const Place& place = state_->place;
    const std::optional<Earshot> earshot = earshot_of(place, at, radius);
    if (!earshot) return {};
    if (state_->noises.size() == most_noises) state_->noises.erase(state_->noises.begin());
    state_->noises.push_back({at, radius});
    const auto distance_to = [&](LevelViewerId id) {
        return earshot->distance_to(place.sample(eye_of(id)).tile);
    };
    std::vector<LevelViewerId> heard = viewers();
    std::erase_if(heard, [&](LevelViewerId id) { return (*this)[id].side != side || !distance_to(id); });
    std::ranges::sort(heard, {}, [&](LevelViewerId id) { return std::pair(*distance_to(id), id); });
    return heard;
}

const std::vector<LevelNoise>& Level::noises() const {
    return state_->noises;
}

} // namespace gloam
