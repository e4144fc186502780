#include "colony/present/overlays.hpp"

#include "gloam/core/random.hpp"

namespace colony {
namespace {

using Swatch = Legend::Swatch;

constexpr Swatch light_swatches[] = {{{40, 40, 150}, "dark: 0 to 63"},
                                     {{36, 160, 150}, "dim: 64 to 127"},
                                     {{255, 224, 70}, "lit: 128 to 255"}};
constexpr Swatch fog_swatches[] = {
    {{70, 30, 90}, "unknown"}, {{70, 110, 200}, "remembered"}, {{130, 235, 150}, "visible"}};
constexpr Swatch flow_swatches[] = {{white, "a source"}, {{96, 200, 240}, "one colour for each source"}};

constexpr Rgb source_colours[] = {{96, 200, 240}, {250, 190, 80},  {150, 230, 110}, {200, 150, 250},
                                  {80, 225, 190}, {245, 235, 130}, {130, 150, 255}, {245, 160, 210}};

OverlayMark light_mark(const Vantage& vantage, Tile tile) {
    if (!vantage.sees(tile)) return {};
    const int level = vantage.light(tile).level();
    const int within_band = level < 128 ? level % 64 : (level - 128) / 2;
    return {scaled(light_swatches[std::size_t(band_of(level))].colour, 96 + within_band, 160), level};
}

OverlayMark flow_mark(const World& world, Need need, Tile tile) {
    const FlowMap& flow_map = world.flow_to(need);
    const std::optional<Flow> flow = flow_map.at(tile);
    if (!flow) return {};
    if (flow->distance == 0) return {white};
    constexpr int fades_over_tiles = 40;
    const Rgb colour = source_colours[scramble(std::uint64_t(flow->source)) % std::size(source_colours)];
    const int tiles_away = std::min(int(flow->distance / straight_cost), fades_over_tiles);
    return {.wash = scaled(colour, 3 * fades_over_tiles / 2 - tiles_away, 3 * fades_over_tiles / 2),
            .arrow = flow_map.downhill(world.colony.passage, tile)};
}

} // namespace

OverlayMark overlay_mark(const Vantage& vantage, Overlay overlay, Tile tile) {
    switch (overlay) {
        case Overlay::light: return light_mark(vantage, tile);
        case Overlay::fog: return {fog_swatches[std::size_t(vantage.world.colony.fog.at(tile))].colour};
        case Overlay::flow_food: return flow_mark(vantage.world, Need::food, tile);
        case Overlay::flow_water: return flow_mark(vantage.world, Need::water, tile);
    }
    return {};
}

Legend legend_of(Overlay overlay) {
    constexpr std::string_view flow_note = "Darker is farther. Arrows show the next step.";
    switch (overlay) {
        case Overlay::light: return {"Light", light_swatches, "Zoom in for the level of each tile in sight."};
        case Overlay::fog: return {"Fog of war", fog_swatches};
        case Overlay::flow_food: return {"Flow to food", flow_swatches, flow_note};
        case Overlay::flow_water: return {"Flow to water", flow_swatches, flow_note};
    }
    return {};
}

void paint_overlays(const Vantage& vantage, const Overlays& overlays, Stage& stage) {
    stage.overlays().opacity = overlays.any() ? 0.55F : 0;
    if (overlays.none()) return;
    for (const Tile chunk : chunks_over(stage.scene.tiles_in_use())) {
        ChunkOf<Cell> cells{};
        for (const Tile place : tiles_of_chunk(chunk).clipped(stage.scene.bounds)) {
            Cell& cell = cells[index_in_chunk(place)];
            int washes = 0;
            each_overlay(overlays, [&](Overlay overlay) {
                const std::optional<Rgb> wash = overlay_mark(vantage, overlay, place * stage.stride).wash;
                if (wash) cell = {.sprite = {}, .paper = mixed(cell.paper, *wash, 1, ++washes)};
            });
        }
        stage.overlays().cells.assign(chunk, cells);
    }
}

} // namespace colony
