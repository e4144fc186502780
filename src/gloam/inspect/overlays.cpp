#include "gloam/inspect/overlays.hpp"

#include "gloam/field/earshot.hpp"

namespace gloam {
namespace {

using Swatch = Legend::Swatch;

constexpr Swatch exposure_swatches[] = {{{255, 76, 68}, "seen"}, {{230, 190, 90}, "in view, but hidden"}};
constexpr Swatch blocking_swatches[] = {{{230, 80, 200}, "stops feet and sight"},
                                        {{70, 200, 240}, "stops feet"},
                                        {{255, 184, 76}, "stops sight"},
                                        {{110, 230, 90}, "cover"},
                                        {{70, 60, 150}, "roofed"}};
constexpr Swatch path_swatches[] = {{{150, 235, 255}, "on a path that the host has added"}};
/// In pixels a tile: room for three digits.
constexpr float smallest_numbers = 22;

std::optional<Rgb> blocking_wash(const Level& level, Tile tile) {
    const LevelKind& kind = level.kind_at(tile);
    const bool feet = !level.is_open(tile);
    const bool sight = level.blocks_sight(tile);
    if (!feet && !sight && !kind.cover && !level.is_roofed(tile)) return std::nullopt;
    return blocking_swatches[feet ? !sight : sight ? 2 : kind.cover ? 3 : 4].colour;
}

} // namespace

Legend legend_of(LevelOverlay overlay) {
    switch (overlay) {
        case LevelOverlay::light: return {"Light", light_swatches, "Zoom in for each tile's level."};
        case LevelOverlay::bands: return {"Bands", band_swatches};
        case LevelOverlay::exposure:
            return {"Exposure", exposure_swatches, "By other sides. The number is how many."};
        case LevelOverlay::blocking: return {"Blocking", blocking_swatches};
        case LevelOverlay::fog: return {"Fog of war", fog_swatches};
        case LevelOverlay::noise: return {"Noise", noise_swatches, "Where each recent sound can be heard."};
        case LevelOverlay::paths: return {"Paths", path_swatches};
        case LevelOverlay::chunks: return {"Chunks", chunk_swatches, "32 by 32 tiles each."};
        case LevelOverlay::overdraw: return {"Overdraw", overdraw_swatches};
    }
    return {};
}

void LevelOverlays::add_path(std::span<const glm::vec2> path) {
    if (shows(LevelOverlay::paths)) std::ranges::transform(path, std::back_inserter(path_tiles_), tile_under);
}

void LevelOverlays::note_uploads(const FrameStats& stats) {
    uploaded_ = stats.uploaded_chunks;
}

LevelOverlays::Mark LevelOverlays::mark_of(LevelOverlay overlay, const Level& level, const LevelView& view,
                                           Tile tile) {
    switch (overlay) {
        case LevelOverlay::light: {
            const int light = level.light_at(centre_of(tile)).level();
            return {colour_along(light_swatches, light, 255), light};
        }
        case LevelOverlay::bands:
            return {band_swatches[std::size_t(level.light_at(centre_of(tile)).band())].colour};
        case LevelOverlay::blocking: return {blocking_wash(level, tile)};
        case LevelOverlay::fog:
            return {
                fog_swatches[std::size_t(view.side ? level.knowledge(*view.side, tile) : Knowledge::visible)]
                    .colour};
        default: return {};
    }
}

void LevelOverlays::mark(Tile tile, const Mark& added) {
    if (!tiles_.contains(tile)) return;
    Mark& mark = marks_[tiles_.size().index_of(tile - Tile{tiles_.left, tiles_.top})];
    if (added.wash) mark.wash = mixed(mark.wash.value_or(*added.wash), *added.wash, 1, 2);
    if (added.number) mark.number = added.number;
}

void LevelOverlays::mark_events(const Level& level) {
    for (const Tile tile : path_tiles_) mark(tile, {path_swatches[0].colour});
    for (const LevelNoise& noise : level.noises()) {
        const Tile source = tile_under(noise.at);
        const Rect near = Rect::around(source, noise.radius).clipped(level.size());
        if (!shows(LevelOverlay::noise) || near.clipped(tiles_).empty()) continue;
        const Tile first{near.left, near.top};
        Opacity walls(near.size());
        for (const Tile tile : near) walls.set(tile - first, level.blocks_sight(tile));
        const Earshot earshot(walls, source - first, noise.radius);
        for (const Tile tile : near) {
            if (const std::optional<float> away = earshot.distance_to(tile - first))
                mark(tile, {colour_along(noise_swatches, int(*away * 8), noise.radius * 8)});
        }
    }
}

void LevelOverlays::paint(const Level& level, const LevelView& view, Scene& scene) {
    const auto is_overlays = [](const Layer& layer) {
        return std::holds_alternative<CellLayer>(layer) && std::get<CellLayer>(layer).name == "overlays";
    };
    const auto found = std::ranges::find_if(scene.layers, is_overlays);
    if (found == scene.layers.end()) throw Error("overlays are painted on a scene that a Level has made");
    scene.show_overdraw = shows(LevelOverlay::overdraw);
    tiles_ = shown_.any() ? scene.tiles_in_use() : Rect{};
    if (tiles_.empty()) return path_tiles_.clear();

    marks_.assign(tiles_.size().area(), {});
    const std::vector<LevelViewerId> viewers =
        shows(LevelOverlay::exposure) ? level.viewers() : std::vector<LevelViewerId>();
    for (const Tile tile : tiles_) {
        for (std::size_t overlay = 0; overlay < shown_.size(); ++overlay) {
            if (shown_[overlay]) mark(tile, mark_of(LevelOverlay(overlay), level, view, tile));
        }
        int in_view = 0;
        int seen = 0;
        for (const LevelViewerId viewer : viewers) {
            if (level[viewer].side == view.side) continue;
            const Detection detection = level.detect(viewer, centre_of(tile), view.exposure_percent);
            in_view += detection.in_view();
            seen += detection.seen();
        }
        if (in_view > 0)
            mark(tile,
                 seen > 0 ? Mark{exposure_swatches[0].colour, seen} : Mark{exposure_swatches[1].colour});
    }
    mark_events(level);
    path_tiles_.clear();

    auto& layer = std::get<CellLayer>(*found);
    layer.opacity = scene.show_overdraw ? 0 : 0.6F;
    for (const Tile chunk : chunks_over(tiles_)) {
        ChunkOf<Cell> cells{};
        for (const Tile tile : tiles_of_chunk(chunk).clipped(tiles_)) {
            const Mark& mark = marks_[tiles_.size().index_of(tile - Tile{tiles_.left, tiles_.top})];
            if (mark.wash) cells[index_in_chunk(tile)] = {.sprite = {}, .paper = *mark.wash};
            if (mark.number && scene.camera.zoom >= smallest_numbers)
                scene.labels.push_back({.text = std::to_string(*mark.number),
                                        .pivot = {0.5F, 0.5F},
                                        .ground = centre_of(tile),
                                        .scale = scene.camera.zoom >= 3 * smallest_numbers ? 1 : 0.5F});
        }
        layer.cells.assign(chunk, cells);
        // A wash would itself be uploaded, so chunks have a label.
        if (!shows(LevelOverlay::chunks)) continue;
        const auto uploads = std::ranges::count(uploaded_, chunk);
        const Rect part = tiles_of_chunk(chunk).clipped(tiles_.grown(-scene.margin()));
        if (part.empty()) continue;
        scene.labels.push_back({.text = "chunk " + std::to_string(chunk.x) + "," + std::to_string(chunk.y) +
                                        ": " + std::to_string(uploads) + " uploads",
                                .pivot = {0.5F, 0.5F},
                                .colour = uploads > 0 ? chunk_swatches[0].colour : white,
                                .card = Rgba{{20, 22, 40}},
                                .ground = glm::vec2(part.left + part.right, part.top + part.bottom) / 2.F});
    }
}

} // namespace gloam
