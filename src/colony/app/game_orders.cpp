#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "colony/app/game.hpp"
#include "colony/ui/orders.hpp"

namespace colony {

std::pair<EntityId, std::optional<Tile>> Game::pointed_at(glm::vec2 pixel) const {
    const Camera& camera = state.camera;
    const std::optional<Tile> behind = session_->presenter.tile_at(camera, pixel);
    const std::optional<Tile> tile = session_->presenter.thing_at(camera, pixel);
    if (!tile) return {};
    // A creature stands taller than its tile, and is drawn between tiles as it walks.
    const glm::vec2 half_size(0.45F, 0.7F * std::max(camera.aspect, 1.F));
    const float lift = camera.projection == Projection::top_down ? 0.4F : 0.45F;
    // At a low pitch, the ground behind a head lies far off.
    const int reach = camera.projection == Projection::perspective ? 6 : 2;
    EntityId nearest;
    float least = 1;
    world().each_within<Creature>(Rect::around(behind.value_or(*tile), reach), [&](EntityId id,
                                                                                   const Creature& creature) {
        if (!Vantage{world(), state.view.reveal}.sees(creature)) return;
        const glm::vec2 ground =
            body_place({world(), state.view.reveal}, id, state.camera, session_->tick_fraction());
        const float height = ground_height(world().board, ground);
        const glm::vec2 from_feet =
            (pixel - camera.to_screen(ground, height)) / camera.scale_at(ground, height);
        const glm::vec2 offset = glm::abs(from_feet + glm::vec2(0, lift)) / half_size;
        const float away = std::min(std::max(offset.x, offset.y), world().place_of(id) == tile ? 0.99F : 2.F);
        if (away >= least) return;
        least = away;
        nearest = id;
    });
    return {nearest, nearest ? world().place_of(nearest) : tile};
}

void Game::click(glm::vec2 pixel, bool adds) {
    if (state.menu != Menu::none) return;
    if (state.context_menu) return state.context_menu.reset();
    if (state.tool) {
        if (const std::optional<Tile> tile = session_->presenter.tile_at(state.camera, pixel))
            use_tool(*tile);
        return;
    }
    const auto [creature, tile] = pointed_at(pixel);
    if (tile && state.look_cursor) state.look_cursor = tile;
    if (creature) state.inspected = creature;
    std::vector<EntityId>& selection = state.view.selection;
    if (!adds) selection.clear();
    if (world().entities.find<Settler>(creature) && std::erase(selection, creature) == 0)
        selection.push_back(creature);
}

void Game::sweep(glm::vec2 from, glm::vec2 to) {
    if (state.menu != Menu::none) return;
    state.context_menu.reset();
    if (!state.tool) state.drag_box = {from, to};
    if (state.tool.mode != Tool::Mode::build || world().kinds()[state.tool.kind].shape != Shape::block)
        return;
    const int samples = int(8 * glm::distance(from, to) / std::max(state.camera.zoom, 4.F)) + 1;
    state.drag_row.clear();
    for (int i = 0; i <= samples; ++i) {
        const std::optional<Tile> tile =
            session_->presenter.tile_at(state.camera, glm::mix(from, to, float(i) / float(samples)));
        if (tile && (state.drag_row.empty() || state.drag_row.back() != tile))
            state.drag_row.push_back(*tile);
    }
}

void Game::end_sweep(glm::vec2 from, glm::vec2 to, bool adds) {
    sweep(from, to);
    if (state.tool && state.drag_row.empty()) return click(to, adds);
    // What is in the way of a row is simply passed over.
    for (const Tile tile : std::exchange(state.drag_row, {})) session_->execute(Build{tile, state.tool.kind});
    if (!std::exchange(state.drag_box, std::nullopt)) return;
    if (!adds) state.view.selection.clear();
    for (const EntityId id : world().entities.owners<Settler>()) {
        const glm::vec2 ground =
            body_place({world(), state.view.reveal}, id, state.camera, session_->tick_fraction());
        const glm::vec2 point = state.camera.to_screen(ground, ground_height(world().board, ground));
        const bool inside = glm::clamp(point, glm::min(from, to), glm::max(from, to)) == point;
        if (inside && !(adds && state.view.is_selected(id))) state.view.selection.push_back(id);
    }
}

void Game::right_click(glm::vec2 pixel, bool sneak, bool wants_menu) {
    if (state.menu != Menu::none) return;
    state.context_menu.reset();
    // With the sneak tool in hand, the click is meant as an order. It only puts any other tool down.
    const Tool held = std::exchange(state.tool, {});
    const bool told_to_sneak = held.mode == Tool::Mode::order && held.task == Task::move;
    if (held && !told_to_sneak) return;
    const auto [creature, pointed] = pointed_at(pixel);
    const std::optional<Tile> tile =
        world().entities.find<Raider>(creature) ? pointed : session_->presenter.thing_at(state.camera, pixel);
    if (!tile) return;
    if (wants_menu || state.view.selection.empty()) {
        state.context_menu = tile;
        return;
    }
    execute(Order{.settlers = state.view.selection,
                  .task = obvious_task({world()}, *tile),
                  .at = *tile,
                  .sneak = sneak || told_to_sneak || is_sneaking(world(), state.view.selection)});
}

void Game::use_tool(Tile tile) {
    Tool& tool = state.tool;
    const std::optional<Command> command = command_for(state, tile);
    if (!command) {
        tool = {.mode = Tool::Mode::face,
                .sneak = tool.sneak,
                .direction = direction_of(tile - world().home),
                .anchor = tile};
        return;
    }
    const bool stays_in_hand = tool.mode == Tool::Mode::build || tool.mode == Tool::Mode::place_object ||
                               tool.mode == Tool::Mode::place_creature;
    if (execute(*command) && !stays_in_hand) tool = {};
}

void Game::steer(std::optional<Direction> on_screen) {
    Steer command;
    if (on_screen && state.menu == Menu::none) command.direction = on_ground(*on_screen);
    if (command.direction != world().control.held && !playthrough().replay()) execute(command);
}

void Game::select_settler(int by) {
    std::vector<EntityId>& selection = state.view.selection;
    std::vector<EntityId> roster(world().entities.all<Settler>().size());
    const EntityId next =
        next_among(first_settlers(world(), roster), selection.empty() ? EntityId{} : selection.back(), by);
    if (!next) return;
    selection.assign(1, state.inspected = next);
    if (world().control.settler) execute(TakeControl{next});
    bring_into_view(world().place_of(next));
}

void Game::give_order(Action action) {
    if (state.menu != Menu::none) return;
    const bool controlling = bool(world().control.settler);
    switch (action) {
        case Action::torch: return void(execute(Perform{Deed::toggle_torch}));
        case Action::throw_stone: return void(execute(Perform{Deed::throw_stone, state.hovered}));
        case Action::use: return void(execute(Perform{Deed::use}));
        case Action::dismiss: return void(execute(Dismiss{state.view.selection}));
        default: break;
    }
    if (action == Action::sneak && controlling) return void(execute(Perform{Deed::toggle_sneak}));
    if (state.view.selection.empty()) return state.announce("Select a settler first.");
    const bool sneaking = is_sneaking(world(), state.view.selection);
    if (action == Action::sneak && sneaking) return void(execute(StandUp{state.view.selection}));
    const Task task = action == Action::guard    ? Task::guard
                      : action == Action::patrol ? Task::patrol
                                                 : Task::move;
    state.tool = {.mode = Tool::Mode::order, .task = task, .sneak = sneaking || action == Action::sneak};
}

void Game::toggle_control() {
    if (state.menu != Menu::none) return;
    if (world().control.settler) return void(execute(TakeControl{}));
    const std::vector<EntityId> hands =
        hands_for(world(), state, session_->presenter.tile_at(state.camera, middle()).value_or(world().home));
    if (hands.empty() || !execute(TakeControl{hands.front()})) return;
    state.view.selection.assign(1, hands.front());
    state.tool = {};
    state.look_cursor.reset();
    state.speed = 0;
}

} // namespace colony
