#include "gloam/render/ground/outlines.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "gloam/core/error.hpp"

namespace gloam {
namespace {

/// It holds the eight tiles round an eye.
constexpr float ring_radius = 1.5F;
/// Lines and soft edges lie this far outside a wedge.
constexpr float edge_width = 0.2F;
constexpr std::size_t least_entries = 1 << 19;

} // namespace

bool Beam::may_touch(const Rect& tiles, float slack) const {
    slack += sweep.least_width / 2;
    const glm::vec2 half = glm::vec2(tiles.size().width, tiles.size().height) / 2.F;
    const glm::vec2 offset = glm::vec2(tiles.left, tiles.top) + half - sweep.at;
    const float away = glm::length(glm::max(glm::abs(offset) - half, 0.F)) - slack;
    if (away <= (sweep.all_round ? ring_radius : 0)) return true;
    return away <= float(sweep.radius) && inside_wedge(offset) > -glm::length(half) - slack;
}

float Beam::inside_wedge(glm::vec2 offset) const {
    if (half_arc_sine > 1) return 1;
    return glm::dot(offset, facing) * half_arc_sine -
           std::abs(offset.x * facing.y - offset.y * facing.x) * half_arc_cosine;
}

void Outlines::begin_frame(const Lights& lights, const Rect& tiles, int detail) {
    int radius = 0;
    std::size_t most_needed = 0;
    const auto count_in = [&](const Sweep& sweep) {
        if (Outline::tiles(sweep).clipped(tiles).empty()) return;
        radius = std::max(radius, sweep.radius);
        most_needed += 2 * Outline::entries_for(sweep.radius, detail);
    };
    for (const Light& lamp : lights.lamps) count_in(lamp.sweep);
    for (const ViewCone& cone : lights.cones) count_in(cone.sweep);
    for (const Sweep& eye : lights.eyes) count_in(eye);
    tiles_ = tiles;
    detail_ = detail;
    walls_.update(lights, tiles.grown(2 * (radius + 2)));

    // Patches hold places in the texture, so room is made now and never in the middle of a frame.
    if (used_ + most_needed <= entries_.size()) return;
    const std::size_t rows = std::max(least_entries, 2 * most_needed) / row_entries + 1;
    // A place must also be exact as a float.
    const auto most_rows = std::size_t(std::min(gl_integer(GL_MAX_TEXTURE_SIZE), (1 << 24) / row_entries));
    entries_.resize(std::max(entries_.size(), std::min(rows, most_rows) * row_entries));
    std::ranges::fill(table_, Traced{});
    used_ = sent_ = count_ = 0;
}

Beam Outlines::beam_of(const Sweep& sweep, const Walls& walls, ShownOn shown_on) const {
    Beam beam{sweep, &walls, shown_on,
              Digest::of(sweep.at, sweep.radius, sweep.facing_degrees, sweep.arc_degrees, sweep.all_round,
                         sweep.least_width, detail_, walls.digest(Outline::tiles(sweep)))};
    const float facing = glm::radians(sweep.facing_degrees);
    beam.facing = {std::cos(facing), -std::sin(facing)};
    if (sweep.arc_degrees >= 360) return beam;
    beam.half_arc_sine = std::sin(glm::radians(sweep.arc_degrees / 2));
    beam.half_arc_cosine = std::cos(glm::radians(sweep.arc_degrees / 2));
    return beam;
}

Outlines::Traced& Outlines::place_of(Digest digest) {
    for (auto i = std::size_t(digest.value());; ++i) {
        Traced& entry = table_[i & (table_.size() - 1)];
        if (entry.digest == digest || entry.digest == Digest{}) return entry;
    }
}

const Outlines::Traced& Outlines::traced(const Beam& beam) {
    if (const Traced& held = place_of(beam.outline); held.digest == beam.outline) return held;
    if (2 * ++count_ > table_.size()) {
        for (const Traced& held : std::exchange(table_, std::vector<Traced>(4 * table_.size()))) {
            if (held.digest != Digest{}) place_of(held.digest) = held;
        }
    }
    const std::size_t size = Outline::entries_for(beam.sweep.radius, detail_);
    if (used_ + size > entries_.size())
        throw Error("more lamps and cones are in view than this graphics driver can hold");
    const std::span<Outline::Entry> entries = std::span(entries_).subspan(used_, size);
    tracer_.trace(beam.sweep, *beam.walls, detail_, entries);
    const auto directions = std::size_t(8 * Outline::steps_per_slope(beam.sweep.radius, detail_));
    return place_of(beam.outline) = {beam.outline, std::exchange(used_, used_ + size), tracer_.settled(),
                                     CoarseOutline(entries.first(directions))};
}

std::pair<Rect, SweepData> Outlines::patch(const Beam& beam, const Page& page) {
    const Sweep& sweep = beam.sweep;
    const Traced& outline = traced(beam);
    Rect box{page.tiles.right, page.tiles.bottom, page.tiles.left, page.tiles.top};
    for (const Tile tile : Outline::tiles(sweep).clipped(page.tiles)) {
        if (box.contains(tile) || !beam.may_touch(Rect::around(tile, 0), edge_width) ||
            !outline.coarse.may_reach(glm::vec2(tile.x, tile.y) - sweep.at))
            continue;
        box = {std::min(box.left, tile.x), std::min(box.top, tile.y), std::max(box.right, tile.x + 1),
               std::max(box.bottom, tile.y + 1)};
    }
    return {box,
            {sweep.at - glm::vec2(box.left, box.top),
             {beam.facing, beam.half_arc_sine, beam.half_arc_cosine},
             {outline.first, Outline::steps_per_slope(sweep.radius, detail_), sweep.radius, outline.settled},
             mask_of(beam.shown_on),
             sweep.least_width / 2}};
}

bool Outlines::reaches(const Sweep& sweep, bool actual, glm::vec2 point) {
    if (!tiles_.contains(tile_under(point))) return false;
    const Beam beam = beam_of(sweep, actual ? walls_.actual() : walls_.remembered(), ShownOn::all_ground);
    const glm::vec2 offset = point - sweep.at;
    const auto directions = std::size_t(8 * Outline::steps_per_slope(sweep.radius, detail_));
    return beam.inside_wedge(offset) >= 0 &&
           Outline::is_clear(std::span(entries_).subspan(traced(beam).first, directions), offset);
}

void Outlines::bind(FrameStats& stats) {
    bind_texture(Unit::outlines, texture_);
    if (std::exchange(texture_entries_, entries_.size()) != entries_.size()) {
        allocate_texture(Unit::outlines, texture_, {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT},
                         {row_entries, int(entries_.size() / row_entries)});
        texture_.label("outlines");
    }
    if (sent_ == used_) return;
    const std::size_t first_row = std::exchange(sent_, used_) / row_entries;
    const std::size_t rows = (used_ - 1) / row_entries + 1 - first_row;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, GLint(first_row), row_entries, GLsizei(rows), GL_RED_INTEGER,
                    GL_UNSIGNED_INT, &entries_[first_row * row_entries]);
    stats.uploaded_bytes += std::int64_t(rows * row_entries * sizeof(Outline::Entry));
}

} // namespace gloam
