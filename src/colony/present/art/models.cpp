#include "colony/present/art/models.hpp"

namespace colony {
namespace {

constexpr Rect whole_tile{0, 0, 16, 16};
constexpr int alpha_per_sixteenth = 8;

/// Each texel that has no top yet starts a box, which grows under all that is at least as high.
std::vector<Box> boxes_of(const Atlas& atlas, SpriteId heights, Box box) {
    const auto height_at = [&](Tile texel) {
        const Tile scaled{texel.x * atlas.cell.width / whole_tile.right,
                          texel.y * atlas.cell.height / whole_tile.bottom};
        return atlas.image[atlas.corner_of(heights) + scaled].alpha / alpha_per_sixteenth;
    };
    std::vector<Box> boxes;
    Grid<std::uint8_t> topped(whole_tile.size());
    for (const Tile texel : whole_tile) {
        const int height = height_at(texel);
        if (height == 0 || topped[texel] != 0) continue;
        Rect run = Rect::around(texel, 0);
        const auto fits = [&](const Rect& more) {
            bool all = more.clipped(whole_tile) == more;
            for (const Tile other : more) all = all && height_at(other) >= height;
            return all;
        };
        while (fits({run.right, run.top, run.right + 1, run.bottom})) ++run.right;
        while (fits({run.left, run.bottom, run.right, run.bottom + 1})) ++run.bottom;
        for (const Tile under : run) {
            if (height_at(under) == height) topped[under] = 1;
        }
        box.extent = {std::uint8_t(run.left), std::uint8_t(run.top), std::uint8_t(run.right),
                      std::uint8_t(run.bottom)};
        box.high = std::int8_t(std::min(height, 16));
        boxes.push_back(box);
    }
    return boxes;
}

} // namespace

std::optional<Model> Model::find(const SpriteSheet& sheet, const std::string& name) {
    const SpriteSet* heights = sheet.find(name + ".heights");
    const SpriteSet* tops = sheet.find(name + ".plan");
    const SpriteSet* sides = sheet.find(name + ".elevation");
    if (!heights || !tops || !sides) return std::nullopt;
    Model model;
    for (std::size_t frame = 0; frame < heights->frames.size(); ++frame) {
        model.frames_.push_back(
            boxes_of(*sheet.atlas, heights->frame(frame),
                     {.top_sprite = tops->frame(frame), .side_sprite = sides->frame(frame)}));
    }
    model.plan_glow_ = sheet.find(name + ".plan.glow");
    model.elevation_glow_ = sheet.find(name + ".elevation.glow");
    return model;
}

void Model::add(std::size_t frame, Tile at, std::uint8_t flags, std::vector<Box>& boxes) const {
    for (Box box : frames_[frame % frames_.size()]) {
        box.at = at;
        box.flags = flags;
        boxes.push_back(box);
    }
}

void Model::add_glow(std::size_t frame, Tile at, std::vector<Box>& boxes) const {
    if (!plan_glow_ && !elevation_glow_) return;
    const std::size_t first = boxes.size();
    add(frame, at, Quad::unlit, boxes);
    for (Box& box : std::span(boxes).subspan(first)) {
        box.faces = std::uint8_t((plan_glow_ ? Box::top : 0) | (elevation_glow_ ? Box::all - Box::top : 0));
        if (plan_glow_) box.top_sprite = plan_glow_->frame(frame % frames_.size());
        if (elevation_glow_) box.side_sprite = elevation_glow_->frame(frame % frames_.size());
    }
}

} // namespace colony
