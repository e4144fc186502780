#include "colony/ui/map/tool_preview.hpp"

#include <glm/common.hpp>

#include "colony/sim/economy/costs.hpp"
#include "colony/sim/economy/machines.hpp"
#include "colony/ui/hud/hud.hpp"
#include "colony/ui/hud/tooltip.hpp"
#include "colony/ui/map/map_marks.hpp"
#include "colony/ui/map/orders.hpp"

namespace colony {
namespace {

NaturalLight midnight(const World& world) {
    return daylight_at({}, world.content->day);
}

Power with_one_more(const World& world, KindId kind) {
    Power power = world.player().power;
    ++power.installed[std::size_t(kind)];
    const Energy room = watt_hours(world.content->rules_of(kind).machine->stores_watt_hours);
    power.ledger.capacity += room;
    return power;
}

/// How long full batteries carry everything through the dark.
std::int64_t endurance_minutes(const World& world, const Power& power) {
    std::int64_t watts = 0;
    for (const Circuit& circuit : power.circuits)
        watts += demand_watts(power, *world.content, circuit.kind, midnight(world));
    return power.ledger.capacity / std::max<std::int64_t>(watts, 1) / ticks_per_minute;
}

void draw_light_of(const Screen& screen, const Lamp& lamp) {
    const Vantage vantage = screen.vantage();
    lamp.reach(vantage.opacity()).for_each_tile([&](Tile tile) {
        const Band band = band_of(level_of(midnight(screen.world).sky + lamp.light_at(tile)));
        if (band == Band::dark || !vantage.knows(tile) || vantage.opacity()[tile]) return;
        fill_tile(screen, tile, packed(lamp.colour, band == Band::lit ? 0.4F : 0.18F));
    });
}

/// Returns whether the kind is made of boxes in this view.
bool draw_boxes_of(const Screen& screen, KindId kind, Tile tile) {
    const PaintContext context = screen.presenter.context(screen.camera);
    if (!context.modelled) return false;
    ChunkPicture picture;
    add_thing(context, tile, kind, 0, picture);
    // With no depth to go by, the lower are drawn first.
    std::ranges::sort(picture.walls, {}, &Box::high);
    const Atlas& atlas = *screen.pictures.sheet->atlas;
    const glm::vec2 cell(atlas.cell.width, atlas.cell.height);
    const glm::vec2 sheet(atlas.image.size().width, atlas.image.size().height);
    for (const Box& box : picture.walls) {
        std::array<ShownFace, 3> faces;
        for (const ShownFace& face :
             std::span(faces).first(faces_shown(box, screen.camera, screen.world.board, faces))) {
            const Tile corner = atlas.corner_of(face.sprite);
            const auto texel = [&](float x, float y) {
                return to_imgui((glm::vec2(corner.x, corner.y) +
                                 glm::clamp(glm::vec2(x, y) * cell, glm::vec2(0.5F), cell - 0.5F)) /
                                sheet);
            };
            const glm::vec4 part = face.part;
            ImGui::GetBackgroundDrawList()->AddImageQuad(
                screen.pictures.sprites, to_imgui(face.pixels[0]), to_imgui(face.pixels[1]),
                to_imgui(face.pixels[2]), to_imgui(face.pixels[3]), texel(part.x, part.y),
                texel(part.z, part.y), texel(part.z, part.w), texel(part.x, part.w), packed(white, 0.7F));
        }
    }
    return !picture.walls.empty();
}

void draw_watch_of(const Screen& screen, Tile post, Direction facing) {
    const Vantage vantage = screen.vantage();
    const Viewer viewer{
        post, std::min(screen.world.content->settlers.sight_radius, screen.world.level.sight_limit)};
    see(vantage.opacity(), viewer, screen.world.level.cone(facing)).for_each_tile([&](Tile tile) {
        if (!vantage.opacity()[tile]) fill_tile(screen, tile, packed(hue::cordex, 0.2F));
    });
    outline_tile(screen, post, packed(hue::cordex), 2);
}

void explain_building(const Screen& screen, KindId kind, const Forecast& forecast) {
    const World& world = screen.world;
    const KindRules& rules = world.content->rules_of(kind);
    text_in(screen.theme.body, world.kinds()[kind].title, hue::cordex);
    ImGui::SameLine();
    const Items cost = cost_of(world, world.player(), kind);
    const Items lacking = cost.beyond(world.player().stores.stock);
    item_row(screen, cost, lacking);
    text(world.kinds()[kind].about, hue::faint);
    world.content->each_item([&](Item item) {
        const ItemKind& wanted = world.content->rules_of(item);
        if (lacking[item] == 0 || wanted.foraged) return;
        text(Line("It will wait for {} more {}{}.", lacking[item],
                  lacking[item] == 1 ? wanted.title : wanted.plural,
                  wanted.salvage ? ", from wrecks"
                  : wanted.part  ? ", from the fort"
                                 : ""),
             hue::amber);
    });
    if (const int hours = minutes_to_build(world, world.player(), kind) / 60; hours > 1)
        text(Line("About {} hours of work, and more in the dark.", hours), hue::faint);
    if (!rules.machine) return;
    text(effect_on_power(world, kind));
    const Forecast after =
        forecast_power(with_one_more(world, kind), *world.content, world.clock.time(), world.prospects());
    if (after.empty_at) {
        text(Line("The batteries would be empty at {}.", to_string(*after.empty_at)), hue::amber);
    } else if (rules.machine->stores_watt_hours > 0 && after.lowest_percent < forecast.lowest_percent) {
        text("It starts empty, and the sun fills it.");
    } else if (after.lowest_percent != forecast.lowest_percent) {
        text(Line("Lowest charge {}%, in place of {}%.", after.lowest_percent, forecast.lowest_percent));
    }
    if (rules.machine->beam_degrees > 0 && !screen.state.touch)
        text(Line("{} turns it.", screen.keys[Action::rotate]), hue::amber);
}

std::string_view target_of(const Tool& tool) {
    switch (tool.mode) {
        case Tool::Mode::order:
            return tool.task == Task::guard    ? "where to stand guard"
                   : tool.task == Task::patrol ? "the far end of the patrol"
                                               : "where to sneak";
        case Tool::Mode::face: return "the way to face";
        case Tool::Mode::aim: return "the way to shine";
        default: return "to place it";
    }
}

} // namespace

Line instruction_for(const UiState& state) {
    return Line("{} {}", state.touch ? "Tap" : "Click", target_of(state.tool));
}

Line effect_on_power(const World& world, KindId kind) {
    const std::optional<MachineKind>& machine = world.content->rules_of(kind).machine;
    if (!machine) return Line("Uses no power.");
    if (machine->generates_watts > 0) return Line("Gives up to {} W by day.", machine->generates_watts);
    const std::int64_t gained =
        endurance_minutes(world, with_one_more(world, kind)) - endurance_minutes(world, world.player().power);
    Line line = machine->draws_watts > 0
                    ? Line("Draws {} W{}: ", machine->draws_watts, machine->night_only ? " at night" : "")
                    : Line("Holds {:.1f} kWh: ", machine->stores_watt_hours / 1000.0);
    line.append("full batteries last {} h {:02} min {}.", std::abs(gained) / 60, std::abs(gained) % 60,
                gained > 0 ? "longer" : "less");
    return line;
}

void draw_ghost(const Screen& screen, KindId kind, Tile tile, Direction aim) {
    const std::optional<MachineKind>& machine = screen.world.content->rules_of(kind).machine;
    if (machine && machine->light != Rgb{}) draw_light_of(screen, lamp_of(*machine, tile, aim));
    const SpriteSet* body = screen.presenter.art()[kind].body;
    if (!body) return;
    if (draw_boxes_of(screen, kind, tile)) return;
    const float foot = screen.camera.projection == Projection::top_down ? 0.5F : 0.25F;
    const float scale = screen.scale_at(centre_of(tile));
    draw_sprite(screen, *ImGui::GetBackgroundDrawList(), *body, 0,
                screen.point_of(centre_of(tile)) + glm::vec2(0, scale * foot), scale, packed(white, 0.8F));
}

void draw_tool_preview(const Screen& screen, Tile tile, const Forecast& forecast) {
    const Tool& tool = screen.state.tool;
    const std::optional<Command> command = command_for(screen.state, tile);
    const Refusal refusal = command ? screen.check(*command) : Refusal();
    if (tool.mode == Tool::Mode::face) draw_watch_of(screen, tool.anchor, *std::get<Order>(*command).facing);
    if (tool.mode == Tool::Mode::aim && !refusal)
        draw_ghost(screen, tool.kind, tool.anchor, std::get<Aim>(*command).towards);
    if (tool.mode == Tool::Mode::build && !refusal) draw_ghost(screen, tool.kind, tile, tool.direction);

    for (const Tile in_row : screen.state.drag_row) {
        if (!screen.check(Build{in_row, tool.kind})) draw_ghost(screen, tool.kind, in_row, tool.direction);
    }

    const TileCard card(screen, "tool", tile);
    tool.mode == Tool::Mode::build ? explain_building(screen, tool.kind, forecast)
                                   : text(instruction_for(screen.state));
    if (refusal) text(*refusal, hue::amber);
    if (!screen.state.touch)
        text(Line("{} or a right click cancels.", screen.keys[Action::back]), hue::faint);
}

} // namespace colony
