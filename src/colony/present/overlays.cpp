#include "colony/present/overlays.hpp"

#include "gloam/field/earshot.hpp"

namespace colony {
namespace {

using Swatch = Legend::Swatch;

constexpr Swatch exposure_swatches[] = {{{70, 200, 240}, "the colony would see"},
                                        {{255, 76, 68}, "a raider would see"},
                                        {{220, 130, 250}, "both would"}};
constexpr Swatch flow_swatches[] = {{white, "a source"}, {{96, 200, 240}, "one colour for each source"}};
constexpr Swatch path_swatches[] = {{{150, 235, 255}, "a settler's route"},
                                    {{255, 110, 100}, "a raider's, while it is seen"}};
constexpr Swatch power_swatches[] = {{{255, 224, 70}, "gives watts"},
                                     {{110, 230, 90}, "stores, per cent"},
                                     {{70, 200, 240}, "draws watts"},
                                     {{255, 140, 30}, "shed or failing"},
                                     {{110, 110, 130}, "off"}};
constexpr Swatch height_swatches[] = {
    {{40, 70, 160}, "lowest in view"}, {{90, 190, 130}, "midway"}, {{250, 240, 210}, "highest in view"}};
constexpr Rgb source_colours[] = {{96, 200, 240}, {250, 190, 80},  {150, 230, 110}, {200, 150, 250},
                                  {80, 225, 190}, {245, 235, 130}, {130, 150, 255}, {245, 160, 210}};

OverlayMark flow_mark(const World& world, Need need, Tile tile) {
    if (world.player().faction) return {};
    const FlowMap& flow_map = world.player().flow_to(need);
    const std::optional<Flow> flow = flow_map.at(tile);
    if (!flow) return {};
    if (flow->distance == 0) return {white};
    constexpr int fades_over_tiles = 40;
    const Rgb colour = source_colours[scramble(std::uint64_t(flow->source)) % std::size(source_colours)];
    const int tiles_away = std::min(int(flow->distance / straight_cost), fades_over_tiles);
    return {.wash = scaled(colour, 3 * fades_over_tiles / 2 - tiles_away, 3 * fades_over_tiles / 2),
            .arrow = flow_map.downhill(world.player().map.passage, tile)};
}

OverlayMark power_mark(const World& world, const Machine& machine) {
    const MachineKind& kind = *world.content->rules_of(machine.kind).machine;
    if (kind.stores_watt_hours > 0)
        return {power_swatches[1].colour, world.side(machine.side).power.ledger.percent()};
    if (kind.generates_watts > 0) return {power_swatches[0].colour, output_watts(kind, world.level.daylight)};
    if (kind.draws_watts == 0) return {};
    const bool troubled =
        machine.switched_on && world.side(machine.side).power.supply_to(machine.kind) != Supply::steady;
    return {power_swatches[troubled          ? 3
                           : machine.running ? 2
                                             : 4]
                .colour,
            machine.running ? kind.draws_watts : 0};
}

} // namespace

Legend legend_of(Overlay overlay) {
    constexpr std::string_view flow_note = "Darker is farther. Arrows show the next step.";
    switch (overlay) {
        case Overlay::light: return {"Light", light_swatches, "Zoom in for the level of each known tile."};
        case Overlay::bands: return {"Bands", band_swatches};
        case Overlay::exposure:
            return {"Exposure", exposure_swatches, "The number is how many would see a creature there."};
        case Overlay::fog: return {"Fog of war", fog_swatches};
        case Overlay::flow_food: return {"Flow to food", flow_swatches, flow_note};
        case Overlay::flow_water: return {"Flow to water", flow_swatches, flow_note};
        case Overlay::paths: return {"Paths", path_swatches};
        case Overlay::power: return {"Power", power_swatches};
        case Overlay::noise: return {"Noise", noise_swatches, "Where each recent sound can be heard."};
        case Overlay::height: return {"Height", height_swatches, "The number is a tile's lowest corner."};
        case Overlay::chunks: return {"Chunks", chunk_swatches, "32 by 32 tiles each."};
        case Overlay::overdraw: return {"Overdraw", overdraw_swatches};
    }
    return {};
}

void OverlayPainter::paint(const Vantage& vantage, const Overlays& overlays, Stage& stage) {
    Overlays washed = overlays;
    washed.reset(std::size_t(Overlay::chunks)).reset(std::size_t(Overlay::overdraw));
    stage.overlays().opacity = washed.any() ? 0.6F : 0;
    places_ = washed.any() ? stage.scene.tiles_in_use() : Rect{};
    if (places_.empty()) return;
    stride_ = stage.stride;
    marks_.assign(places_.size().area(), {});
    each_overlay(washed, [&](Overlay overlay) { mark_overlay(vantage, overlay, stage.board_tiles()); });

    for (const Tile chunk : chunks_over(places_)) {
        ChunkOf<Cell> cells{};
        for (const Tile place : tiles_of_chunk(chunk).clipped(places_)) {
            if (const std::optional<Rgb> wash = marks_[index_of(place)].wash)
                cells[index_in_chunk(place)] = {.sprite = {}, .paper = *wash};
        }
        stage.overlays().cells.assign(chunk, cells);
    }
}

void OverlayPainter::mark(Tile tile, const OverlayMark& added) {
    const Tile place{tile.x / stride_, tile.y / stride_};
    if (!places_.contains(place)) return;
    OverlayMark& mark = marks_[index_of(place)];
    if (added.wash) mark.wash = mixed(mark.wash.value_or(*added.wash), *added.wash, 1, 2);
    if (added.number) mark.number = added.number;
    if (added.arrow) mark.arrow = added.arrow;
}

void OverlayPainter::mark_overlay(const Vantage& vantage, Overlay overlay, const Rect& tiles) {
    const World& world = vantage.world;
    const auto mark_each_tile = [&](auto&& mark_of) {
        for (const Tile place : places_) mark(place * stride_, mark_of(place * stride_));
    };
    switch (overlay) {
        case Overlay::light:
        case Overlay::bands:
            known_light_.cast(vantage, tiles);
            return mark_each_tile([&](Tile tile) {
                if (!vantage.knows(tile)) return OverlayMark{};
                const Rgb sun = vantage.is_shadowed(tile) ? Rgb{} : world.level.daylight.sun;
                const int level =
                    TileLight{world.level.daylight.sky_and_flash(), sun, known_light_.at(vantage, tile)}
                        .level();
                if (overlay == Overlay::light)
                    return OverlayMark{colour_along(light_swatches, level, 255), level};
                return OverlayMark{band_swatches[std::size_t(band_of(level))].colour};
            });
        case Overlay::exposure: return mark_exposure(vantage, tiles);
        case Overlay::fog:
            return mark_each_tile([&](Tile tile) {
                return OverlayMark{fog_swatches[std::size_t(vantage.side.map.fog.at(tile))].colour};
            });
        case Overlay::flow_food:
            return mark_each_tile([&](Tile tile) { return flow_mark(world, Need::food, tile); });
        case Overlay::flow_water:
            return mark_each_tile([&](Tile tile) { return flow_mark(world, Need::water, tile); });
        case Overlay::paths: {
            walkers_.clear();
            world.each_within<Creature>(tiles.grown(chunk_side), [&](EntityId id, const Creature& creature) {
                if (vantage.sees(creature)) walkers_.push_back(id);
            });
            std::ranges::sort(walkers_);
            for (const EntityId id : walkers_) {
                const Walker& walker = world.entities.get<Walker>(id);
                const Rgb colour = path_swatches[vantage.owns(world.side_of(id).id) ? 0 : 1].colour;
                Tile at = world.place_of(id) + (walker.past_halfway() ? Tile{} : step_of(walker.heading));
                for (auto step = walker.route.rbegin(); step != walker.route.rend();
                     at = at + step_of(*step++))
                    mark(at, {.wash = colour, .arrow = *step});
                if (!walker.route.empty()) mark(at, {white});
            }
            return;
        }
        case Overlay::power:
            return world.each_within<Machine>(tiles, [&](EntityId id, const Machine& machine) {
                if (vantage.reveal || vantage.owns(machine.side))
                    mark(world.place_of(id), power_mark(world, machine));
            });
        case Overlay::noise:
            for (const Envelope<Noise>& sent : world.bus.pending<Noise>()) {
                const int radius = world.radius_of(sent.message.sound);
                if (!tiles.grown(radius).contains(sent.message.at) || !vantage.shows(sent)) continue;
                const Earshot earshot(vantage.opacity(), sent.message.at, radius);
                for (const Tile tile : Rect::around(sent.message.at, radius)) {
                    if (const auto away = earshot.distance_to(tile))
                        mark(tile, {colour_along(noise_swatches, int(*away * 8), radius * 8)});
                }
            }
            return;
        case Overlay::height: {
            int lowest = std::numeric_limits<int>::max();
            int highest = std::numeric_limits<int>::min();
            for (const Tile place : places_) {
                if (!vantage.knows(place * stride_)) continue;
                lowest = std::min(lowest, world.board.height_at(place * stride_));
                highest = std::max(highest, world.board.height_at(place * stride_));
            }
            return mark_each_tile([&](Tile tile) {
                const int height = world.board.height_at(tile);
                return vantage.knows(tile)
                           ? OverlayMark{colour_along(height_swatches, height - lowest, highest - lowest),
                                         height}
                           : OverlayMark{};
            });
        }
        default: return;
    }
}

void OverlayPainter::mark_exposure(const Vantage& vantage, const Rect& tiles) {
    const World& world = vantage.world;
    watchers_.assign(marks_.size(), {});
    world.each_within<Eyes>(tiles.grown(View::near_radius), [&](EntityId id, const Eyes& eyes) {
        if (!vantage.sees(id)) return;
        for (const Tile tile :
             Rect::around(eyes.basis.at, eyes.basis.radius).clipped(tiles).clipped(world.board.size())) {
            const bool may_see = vantage.sees(tile) || !vantage.owns(eyes.side);
            if (tile.x % stride_ == 0 && tile.y % stride_ == 0 && may_see &&
                vantage.would_spot(eyes, tile, 100))
                ++watchers_[index_of({tile.x / stride_, tile.y / stride_})][vantage.owns(eyes.side) ? 0 : 1];
        }
    });
    for (const Tile place : places_) {
        const auto [ours, theirs] = watchers_[index_of(place)];
        if (ours + theirs > 0)
            mark(place * stride_, {exposure_swatches[theirs == 0 ? 0
                                                     : ours == 0 ? 1
                                                                 : 2]
                                       .colour,
                                   ours + theirs});
    }
}

} // namespace colony
