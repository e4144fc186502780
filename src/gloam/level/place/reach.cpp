#include "gloam/level/place/reach.hpp"

#include <glm/common.hpp>

#include "gloam/level/motion.hpp"

namespace gloam {
namespace {

constexpr float ring_radius = 1.5F;
/// In tiles: a beam fades over this much outside its wedge.
constexpr float beam_edge = 0.09F;

/// As the renderer has them: nothing blocks off the map.
Walls walls_near(const Rect& tiles, const Terrain& terrain) {
    const Rect held = tiles.grown(1);
    Walls walls{{held.left, held.top}, Opacity(held.size()), terrain.doors_ajar()};
    const Rect on_map = held.clipped(terrain.size());
    for (int y = on_map.top; y < on_map.bottom; ++y) {
        for (int x = on_map.left; x < on_map.right; x += 32) {
            const std::uint32_t within = ~0U >> std::max(0, x + 32 - on_map.right);
            walls.opacity.set_bits(Tile{x, y} - walls.first, terrain.core.opacity().word({x, y}) & within);
        }
    }
    return walls;
}

} // namespace

Sample::Sample(glm::vec2 point, bool by_tile) {
    // Whatever lies farther off than this is off the map all the same.
    const Tile texel = tile_under(glm::clamp(point, -1e4F, 1e4F) * float(texels_per_tile));
    tile = {texel.x >> 4, texel.y >> 4};
    middle = by_tile ? centre_of(tile) : centre_of(texel) / float(texels_per_tile);
    is_centre = by_tile || (((texel.x + 1) & 14) == 8 && ((texel.y + 1) & 14) == 8);
}

void Reach::aim(const Sweep& sweep, const Terrain& terrain) {
    const bool same_sweep = std::exchange(aimed_, digest_of(sweep)) == digest_of(sweep);
    if (std::exchange(edits_, terrain.edits()) == terrain.edits() && same_sweep) return;
    const Rect tiles = Outline::tiles(sweep);
    const std::uint64_t changes = terrain.changes().within(tiles.grown(1));
    if (std::exchange(changes_, changes) == changes && same_sweep) return;

    sweep_ = sweep;
    facing_ = heading_of(sweep.facing_degrees);
    half_arc_ = {std::sin(glm::radians(sweep.arc_degrees / 2)),
                 std::cos(glm::radians(sweep.arc_degrees / 2))};
    directions_ = std::size_t(8 * Outline::steps_per_slope(sweep.radius, Sample::texels_per_tile));
    entries_.resize(Outline::entries_for(sweep.radius, Sample::texels_per_tile));
    thread_local Outline tracer;
    tracer.trace(sweep, walls_near(tiles, terrain), Sample::texels_per_tile, entries_);
    settled_ = tracer.settled();
}

float Reach::inside_wedge(glm::vec2 offset) const {
    if (sweep_.arc_degrees >= 360) return 1;
    const float ahead = glm::dot(offset, facing_);
    const float aside = std::abs(offset.x * facing_.y - offset.y * facing_.x);
    const float in_wedge = ahead * half_arc_.x - aside * half_arc_.y;
    if (sweep_.least_width == 0 || half_arc_.y <= 0) return in_wedge;
    return std::max(std::min(ahead, in_wedge), sweep_.least_width / 2 - std::max(-ahead, aside));
}

Reach::Answer Reach::at(glm::vec2 offset, float slack) const {
    const float squared = glm::dot(offset, offset);
    if (!sweep_.all_round || squared > ring_radius * ring_radius) {
        const float radius = float(sweep_.radius) + slack;
        if (squared > radius * radius) return Answer::too_far;
        if (inside_wedge(offset) < 0) return Answer::outside_arc;
    }
    return Outline::is_clear(std::span(entries_).first(directions_), offset) ? Answer::reached
                                                                             : Answer::blocked;
}

Reach::Answer Reach::at(const Sample& sample, float slack) const {
    if (!is_ruled(sample)) return at(offset_to(sample), slack);
    const Rect tiles = Outline::tiles(sweep_);
    if (tiles.contains(sample.tile) &&
        entries_[directions_ + tiles.size().index_of(sample.tile - Tile{tiles.left, tiles.top})] != 0)
        return Answer::reached;
    return std::max(at(offset_to(sample), 0), Answer::blocked);
}

Rgb Reach::light_on(const Sample& sample, Rgb colour) const {
    if (is_ruled(sample))
        return at(sample) == Answer::reached
                   ? Lamp{tile_under(sweep_.at), colour, sweep_.radius}.light_at(sample.tile)
                   : Rgb{};
    const glm::vec2 offset = offset_to(sample);
    const float squared = glm::dot(offset, offset);
    if (squared > float(sweep_.radius * sweep_.radius)) return {};
    const float lit = Outline::unshaded(std::span(entries_).first(directions_), offset) *
                      std::clamp(1 + inside_wedge(offset) / beam_edge, 0.F, 1.F);
    const auto limit = float((sweep_.radius + 1) * (sweep_.radius + 1));
    const float left = limit - squared;
    const auto share_of = [&](int channel) {
        return int(std::floor(float(channel) * (left * left / (limit * limit)) + 0.001F) * lit + 0.001F);
    };
    return clamped_rgb(share_of(colour.r), share_of(colour.g), share_of(colour.b));
}

View Reach::tiles(const Terrain& terrain, bool by_tile) const {
    const Tile own = tile_under(sweep_.at);
    if (by_tile)
        return see(terrain.core.opacity(), {own, sweep_.radius},
                   Cone(sweep_.facing_degrees, sweep_.arc_degrees, sweep_.all_round));
    View view(Outline::tiles(sweep_).clipped(terrain.size()));
    for (const Tile tile : view.bounds()) {
        const glm::vec2 middle = centre_of(tile) - sweep_.at;
        // These stop short of the corners, where a seal between two walls passes.
        const auto is_reached = [&](Tile step) {
            return at(middle + 0.42F * glm::vec2(step.x, step.y), 0) == Answer::reached;
        };
        if (tile == own || is_reached({}) || std::ranges::any_of(neighbours, is_reached)) view.insert(tile);
    }
    return view;
}

} // namespace gloam
