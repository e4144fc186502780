#include "gloam/scene/outline.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace gloam {
namespace {

constexpr Outline::Entry farthest_entry = 0xFFF;
constexpr Outline::Entry wide_open = farthest_entry | farthest_entry << 12;
constexpr float nearest_depth = 1e-3F;
/// In steps. Many texels lie exactly between two directions, and a shader's division may round either way.
constexpr float tie_breaker = 0.0037F;
/// The share of a free arm, from its tip, through which a soft edge may pass.
constexpr float soft_share = 0.6F;

/// An offset as depth and sideways distance in one of the four quarters.
glm::vec2 in_quarter(glm::vec2 offset, int quarter) {
    const glm::vec2 turned = quarter < 2 ? offset : glm::vec2(offset.y, offset.x);
    return {quarter % 2 == 0 ? turned.x : -turned.x, turned.y};
}

Outline::Entry packed_depth(float depth) {
    return Outline::Entry(std::min(depth * Outline::depths_per_tile, float(farthest_entry)));
}

/// The entry for the way to a point, and the point's depth.
std::pair<Outline::Entry, float> entry_towards(std::span<const Outline::Entry> directions, glm::vec2 offset) {
    const int quarter = std::abs(offset.y) > std::abs(offset.x) ? 2 + (offset.y < 0) : (offset.x < 0);
    const glm::vec2 turned = in_quarter(offset, quarter);
    const std::size_t count = directions.size() / 4;
    const auto step =
        std::size_t((turned.y / std::max(turned.x, nearest_depth) + 1) * float(count) / 2 + tie_breaker);
    return {directions[std::size_t(quarter) * count + std::min(step, count - 1)], turned.x};
}

} // namespace

void Outline::trace(const Sweep& sweep, const Walls& walls, int detail, std::span<Entry> entries) {
    const Tile own = tile_under(sweep.at);
    const Rect area = tiles(sweep);
    at_ = sweep.at;
    steps_per_slope_ = steps_per_slope(sweep.radius, detail);
    settled_ = sweep.at == centre_of(own);
    steps_.assign(std::size_t(8 * steps_per_slope_), {float(farthest_entry), float(farthest_entry), 0});

    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; x += 32) {
            const std::uint32_t bits =
                walls.opacity.word(Tile{x, y} - walls.first) & ~0U >> std::max(0, x + 32 - area.right);
            for_each_bit({x, y}, bits, [&](Tile tile) {
                // What lies out of range is never seen, so it must leave no notch in the rim.
                const glm::vec2 offset = centre_of(tile) - at_;
                const float reach = float(sweep.radius) + 0.75F;
                if (tile != own && offset.x * offset.x + offset.y * offset.y <= reach * reach)
                    block_tile(walls, tile);
            });
        }
    }
    for (const DoorAjar& door : walls.doors) {
        if (!area.contains(door.at) || door.at == own) continue;
        settled_ = false;
        for (const Tile side : sides) {
            const glm::vec2 arm = glm::vec2(side.x, side.y) / 2.F;
            if (walls.opaque(door.at + side))
                block(centre_of(door.at) + arm * door.open, centre_of(door.at) + arm, Edge::firm);
        }
    }

    // What lies in full shadow softens no edge, or a hidden wall would show.
    for (const auto& [step, depth, inset] : fringes_) {
        if (depth < step->soft) step->inset = std::max(step->inset, inset);
    }
    fringes_.clear();

    std::ranges::transform(steps_, entries.begin(), [](const Step& step) {
        return packed_depth(step.hard) | packed_depth(step.soft) << 12 |
               Entry(std::min(step.inset * insets_per_step, 255.F)) << 24;
    });
    if (settled_) answer_centres(sweep, walls, entries.subspan(steps_.size()));
}

/// A diamond casts the shadow of its two diagonals. Tiles that touch only at a corner are joined.
void Outline::block_tile(const Walls& walls, Tile tile) {
    const Tile own = tile_under(at_);
    const auto opaque = [&](Tile step) { return tile + step != own && walls.opaque(tile + step); };
    if (std::ranges::all_of(neighbours, opaque)) return;
    const glm::vec2 centre = centre_of(tile);
    for (const Tile side : sides) {
        // A door's leaf carries the wall on, so no soft edge may slip between the two.
        const bool joined = opaque(side) || (tile + side != own &&
                                             std::ranges::count(walls.doors, tile + side, &DoorAjar::at) > 0);
        block(centre, centre + glm::vec2(side.x, side.y) / 2.F, joined ? Edge::firm : Edge::free_end);
    }
    for (const Tile corner : {Tile{-1, 1}, Tile{1, 1}}) {
        if (opaque(corner) && !opaque({corner.x, 0}) && !opaque({0, 1}))
            block(centre, centre_of(tile + corner), Edge::seal);
    }
}

void Outline::block(glm::vec2 from, glm::vec2 to, Edge edge) {
    const std::size_t count = steps_.size() / 4;
    for (int quarter = 0; quarter < 4; ++quarter) {
        block_quarter(std::span(steps_).subspan(std::size_t(quarter) * count, count),
                      in_quarter(from - at_, quarter), in_quarter(to - at_, quarter), edge);
    }
}

void Outline::block_quarter(std::span<Step> steps, glm::vec2 from, glm::vec2 to, Edge edge) {
    if ((from.y > from.x && to.y > to.x) || (from.y < -from.x && to.y < -to.x)) return;
    if (from.x <= nearest_depth && to.x <= nearest_depth) return;
    const glm::vec2 along = to - from;
    const auto scale = float(steps_per_slope_);
    // Where a point of the line falls among the steps, whose middles are whole numbers.
    const auto step_of_point = [&](glm::vec2 point) {
        if (point.x < nearest_depth)
            point = {nearest_depth, from.y + along.y * (nearest_depth - from.x) / along.x};
        return std::clamp((point.y / point.x + 1) * scale - 0.5F, -1e4F, 1e4F);
    };
    const float root = step_of_point(from);
    const float tip = step_of_point(to);
    const float soft_reach =
        edge == Edge::free_end ? std::abs(tip - step_of_point(to - along * soft_share)) : -1;
    // A hair more on each side leaves no crack where two arms meet.
    const int first = std::max(0, int(std::ceil(std::min(root, tip) - 0.01F)));
    const int last = std::min(int(steps.size()) - 1, int(std::floor(std::max(root, tip) + 0.01F)));
    const float moment = from.x * along.y - from.y * along.x;
    const float least = std::min(from.x, to.x);
    const float most = std::max(from.x, to.x);
    // Floor lies on both sides of a seal, so it is met at the nearer side of each step.
    const float margin = edge == Edge::seal ? std::abs(along.x) / (2 * scale) : 0;
    for (int i = first; i <= last; ++i) {
        const float slope = (float(i) + 0.5F) / scale - 1;
        const float met = std::abs(moment) / (std::abs(along.y - slope * along.x) + margin + 1e-9F);
        const float depth = std::max(0.F, std::clamp(met, least, most));
        Step& step = steps[std::size_t(i)];
        step.hard = std::min(step.hard, depth);
        if (const float inset = std::abs(float(i) - tip); inset < soft_reach) {
            fringes_.push_back({&step, depth, inset});
        } else {
            step.soft = std::min(step.soft, depth);
        }
    }
}

void Outline::answer_centres(const Sweep& sweep, const Walls& walls, std::span<Entry> entries) const {
    const Viewer viewer{tile_under(sweep.at) - walls.first, sweep.radius};
    const View view =
        sweep.arc_degrees >= 360
            ? see(walls.opacity, viewer)
            : see(walls.opacity, viewer,
                  Cone(sweep.facing_degrees, sweep.arc_degrees, sweep.all_round, sweep.least_width));
    const Rect area = Rect::around(viewer.at, sweep.radius + 1);
    std::ranges::fill(entries, 0);
    view.for_each_tile([&](Tile tile) {
        // The rules see a wall, but nothing reaches its centre.
        if (tile == viewer.at || !walls.opacity[tile])
            entries[area.size().index_of(tile - Tile{area.left, area.top})] = wide_open;
    });
}

bool Outline::is_clear(std::span<const Entry> directions, glm::vec2 offset) {
    const auto [entry, depth] = entry_towards(directions, offset);
    return packed_depth(depth) < (entry & farthest_entry);
}

// This mirrors shaders/outline.glsl and shaders/lamps.frag.
float Outline::unshaded(std::span<const Entry> directions, glm::vec2 offset) {
    const auto [entry, depth] = entry_towards(directions, offset);
    const float hard = float(entry & farthest_entry) / depths_per_tile;
    if (depth < hard) return 1;
    if (depth >= float(entry >> 12 & farthest_entry) / depths_per_tile) return 0;
    const float steps = float(directions.size()) / 8;
    const float inset =
        float(entry >> 24) / insets_per_step * depth * depth / (steps * std::max(glm::length(offset), 1e-4F));
    const float penumbra = std::min(0.06F + 0.06F * (depth - hard), 0.45F / (hard + 0.6F));
    return std::max(0.F, 1 - inset / std::max(penumbra, 0.05F));
}

CoarseOutline::CoarseOutline(std::span<const Outline::Entry> directions) {
    const std::size_t count = directions.size();
    for (std::size_t sector = 0; sector < depths_.size(); ++sector) {
        Outline::Entry most = 0;
        for (std::size_t i = sector * count / depths_.size(); i * depths_.size() < (sector + 1) * count; ++i)
            most = std::max(most, directions[i] >> 12 & farthest_entry);
        depths_[sector] = std::uint8_t(most * 4 / Outline::depths_per_tile);
    }
}

bool CoarseOutline::may_reach(glm::vec2 corner) const {
    for (int quarter = 0; quarter < 4; ++quarter) {
        const glm::vec2 one = in_quarter(corner, quarter);
        const glm::vec2 other = in_quarter(corner + 1.F, quarter);
        const glm::vec2 least = glm::min(one, other);
        const glm::vec2 most = glm::max(one, other);
        if (most.x <= 0 || least.y > most.x || most.y < -most.x) continue;
        if (least.x < 1) return true;
        const auto sector_of = [](float slope) {
            return std::clamp(int((slope + 1) * sectors / 2), 0, sectors - 1);
        };
        const int last = sector_of(most.y / (most.y > 0 ? least.x : most.x));
        for (int sector = sector_of(least.y / (least.y > 0 ? most.x : least.x)); sector <= last; ++sector) {
            if (float(depths_[std::size_t(quarter * sectors + sector)] + 1) >= least.x * 4) return true;
        }
    }
    return false;
}

} // namespace gloam
