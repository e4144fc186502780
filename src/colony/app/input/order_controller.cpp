#include "colony/app/input/order_controller.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "colony/ui/map/orders.hpp"

namespace colony {

void OrderController::point_at(std::optional<glm::vec2> pixel) {
    state_.hovered.reset();
    if (!pixel || state_.menu != Menu::none) return;
    state_.hovered =
        state_.tool ? game_.session->presenter.tile_at(state_.camera, *pixel) : pointed_at(*pixel).second;
}

std::pair<EntityId, std::optional<Tile>> OrderController::pointed_at(glm::vec2 pixel) const {
    const Camera& camera = state_.camera;
    const std::optional<Tile> behind = game_.session->presenter.tile_at(camera, pixel);
    const std::optional<Tile> tile = game_.session->presenter.thing_at(camera, pixel);
    if (!tile) return {};
    // A creature stands taller than its tile, and is drawn between tiles as it walks.
    const glm::vec2 half_size(0.45F, 0.7F * std::max(camera.aspect, 1.F));
    const float lift = camera.projection == Projection::top_down ? 0.4F : 0.45F;
    // At a low pitch, the ground behind a head lies far off.
    const int reach = camera.projection == Projection::perspective ? 6 : 2;
    EntityId nearest;
    float least = 1;
    game_.world().each_within<Creature>(
        Rect::around(behind.value_or(*tile), reach), [&](EntityId id, const Creature& creature) {
            if (!Vantage{game_.world(), state_.view.reveal}.sees(creature)) return;
            const glm::vec2 ground = body_place({game_.world(), state_.view.reveal}, id, state_.camera,
                                                game_.session->tick_fraction());
            const float height = ground_height(game_.world().board, ground);
            const glm::vec2 from_feet =
                (pixel - camera.to_screen(ground, height)) / camera.scale_at(ground, height);
            const glm::vec2 offset = glm::abs(from_feet + glm::vec2(0, lift)) / half_size;
            const float away =
                std::min(std::max(offset.x, offset.y), game_.world().place_of(id) == tile ? 0.99F : 2.F);
            if (away >= least) return;
            least = away;
            nearest = id;
        });
    return {nearest, nearest ? game_.world().place_of(nearest) : tile};
}

void OrderController::click(glm::vec2 pixel, bool adds) {
    if (state_.menu != Menu::none) return;
    if (state_.context_menu) return state_.context_menu.reset();
    if (std::exchange(state_.aiming, false)) {
        const EntityId id = lone_settler(game_.world(), state_);
        const std::optional<Tile> tile = game_.session->presenter.tile_at(state_.camera, pixel);
        if (id && tile && game_.execute(Throw{id, state_.missile, tile}) && state_.order_resumes)
            state_.paused = false;
        return;
    }
    if (state_.tool) {
        if (const std::optional<Tile> tile = game_.session->presenter.tile_at(state_.camera, pixel))
            use_tool(*tile);
        return;
    }
    const auto [creature, tile] = pointed_at(pixel);
    if (tile && state_.look_cursor) state_.look_cursor = tile;
    if (creature) state_.inspected = creature;
    std::vector<EntityId>& selection = state_.view.selection;
    if (is_alone()) return;
    if (!adds) selection.clear();
    if (Vantage{game_.world()}.owns_creature(creature) && std::erase(selection, creature) == 0)
        selection.push_back(creature);
}

void OrderController::sweep(glm::vec2 from, glm::vec2 to) {
    if (state_.menu != Menu::none) return;
    state_.context_menu.reset();
    if (!state_.tool) state_.drag_box = {from, to};
    if (state_.tool.mode != Tool::Mode::build ||
        game_.world().kinds()[state_.tool.kind].shape != Shape::block)
        return;
    const int samples = int(8 * glm::distance(from, to) / std::max(state_.camera.zoom, 4.F)) + 1;
    state_.drag_row.clear();
    for (int i = 0; i <= samples; ++i) {
        const std::optional<Tile> tile =
            game_.session->presenter.tile_at(state_.camera, glm::mix(from, to, float(i) / float(samples)));
        if (tile && (state_.drag_row.empty() || state_.drag_row.back() != tile))
            state_.drag_row.push_back(*tile);
    }
}

void OrderController::end_sweep(glm::vec2 from, glm::vec2 to, bool adds) {
    sweep(from, to);
    if (state_.tool && state_.drag_row.empty()) return click(to, adds);
    // What is in the way of a row is simply passed over.
    for (const Tile tile : std::exchange(state_.drag_row, {}))
        game_.session->execute(Build{tile, state_.tool.kind});
    if (!std::exchange(state_.drag_box, std::nullopt) || is_alone()) return;
    if (!adds) state_.view.selection.clear();
    for (const EntityId id : own_creatures(game_.world())) {
        const glm::vec2 ground = body_place({game_.world(), state_.view.reveal}, id, state_.camera,
                                            game_.session->tick_fraction());
        const glm::vec2 point = state_.camera.to_screen(ground, ground_height(game_.world().board, ground));
        const bool inside = glm::clamp(point, glm::min(from, to), glm::max(from, to)) == point;
        if (inside && !(adds && state_.view.is_selected(id))) state_.view.selection.push_back(id);
    }
}

void OrderController::right_click(glm::vec2 pixel, bool sneak, bool wants_menu) {
    if (state_.menu != Menu::none) return;
    state_.context_menu.reset();
    // With the sneak tool in hand, the click is meant as an order. It only puts any other tool down.
    const Tool held = std::exchange(state_.tool, {});
    const bool told_to_sneak = held.mode == Tool::Mode::order && held.task == Task::move;
    if (held && !told_to_sneak) return;
    const auto [creature, pointed] = pointed_at(pixel);
    const std::optional<Tile> tile = creature && !Vantage{game_.world()}.owns_creature(creature)
                                         ? pointed
                                         : game_.session->presenter.thing_at(state_.camera, pixel);
    if (!tile) return;
    if (wants_menu || state_.view.selection.empty()) {
        state_.context_menu = tile;
        return;
    }
    if (state_.order_resumes) state_.paused = false;
    game_.execute(
        Order{.settlers = state_.view.selection,
              .task = obvious_task({game_.world()}, *tile, state_.view.selection),
              .at = *tile,
              .sneak = sneak || told_to_sneak || is_sneaking(game_.world(), state_.view.selection)});
}

void OrderController::tap(glm::vec2 pixel) {
    const std::vector<EntityId>& selection = state_.view.selection;
    if (selection.empty() || state_.context_menu || state_.tool || state_.aiming || state_.look_cursor)
        return click(pixel);
    const EntityId creature = pointed_at(pixel).first;
    if (game_.world().control().settler || !Vantage{game_.world()}.owns_creature(creature))
        return right_click(pixel, false, false);
    // A second tap lets go of them.
    click(pixel, selection.size() == 1 && selection[0] == creature);
}

void OrderController::use_tool(Tile tile) {
    Tool& tool = state_.tool;
    const std::optional<Command> command = command_for(state_, tile);
    if (!command) {
        tool = {.mode = Tool::Mode::face,
                .sneak = tool.sneak,
                .direction = direction_of(tile - game_.world().player().home),
                .anchor = tile};
        return;
    }
    const bool stays_in_hand = tool.mode == Tool::Mode::build || tool.mode == Tool::Mode::place_object ||
                               tool.mode == Tool::Mode::place_creature;
    if (game_.execute(*command) && !stays_in_hand) tool = {};
}

void OrderController::steer(std::optional<Direction> on_screen) {
    Steer command;
    if (on_screen && state_.menu == Menu::none) command.direction = camera_.on_ground(*on_screen);
    if (state_.order_resumes && command.direction && !game_.world().control().held) state_.paused = false;
    // Where it takes no orders, saying so in every frame would bury all else.
    if (command.direction != game_.playthrough().steering()) game_.session->execute(command);
}

void OrderController::select_settler(int by) {
    std::vector<EntityId>& selection = state_.view.selection;
    std::vector<EntityId> roster(game_.world().entities.all<Settler>().size());
    roster.resize(first_settlers(game_.world(), roster).size());
    std::erase_if(roster, [&](EntityId id) { return is_anothers(game_.world(), id); });
    if (game_.world().player().faction) roster = own_creatures(game_.world());
    const EntityId next = next_among(roster, selection.empty() ? EntityId{} : selection.back(), by);
    if (!next) return;
    selection.assign(1, state_.inspected = next);
    if (game_.world().control().settler) game_.execute(TakeControl{next});
    camera_.bring_into_view(game_.world().place_of(next));
}

void OrderController::give_order(Action action) {
    if (state_.menu != Menu::none) return;
    const bool controlling = bool(game_.world().control().settler);
    switch (action) {
        case Action::torch: return void(game_.execute(Perform{Deed::toggle_torch}));
        case Action::throw_stone:
            // With no pointer to aim by, the place comes afterwards.
            if (state_.touch && lone_settler(game_.world(), state_)) return void(state_.aiming ^= true);
            if (const EntityId id = lone_settler(game_.world(), state_))
                return void(game_.execute(Throw{id, state_.missile, state_.hovered}));
            return state_.announce("Select one settler first.");
        case Action::next_missile:
            state_.missile = Missile((std::size_t(state_.missile) + 1) % missile_names.size());
            if (const Settler* settler =
                    game_.world().entities.find<Settler>(lone_settler(game_.world(), state_));
                settler && settler->flares == 0 && state_.missile == Missile::flare)
                state_.missile = Missile::stone;
            return;
        case Action::blackout:
            for (const Command& command : blackout_commands(game_.world())) game_.execute(command);
            return;
        case Action::use: return void(game_.execute(Perform{Deed::use}));
        case Action::dismiss: return void(game_.execute(Dismiss{state_.view.selection}));
        default: break;
    }
    if (action == Action::sneak && controlling) return void(game_.execute(Perform{Deed::toggle_sneak}));
    if (action == Action::guard && controlling) return void(game_.execute(Perform{Deed::beckon}));
    if (state_.view.selection.empty()) return state_.announce("Select a settler first.");
    const bool sneaking = is_sneaking(game_.world(), state_.view.selection);
    if (action == Action::sneak && sneaking) return void(game_.execute(StandUp{state_.view.selection}));
    const Task task = action == Action::guard    ? Task::guard
                      : action == Action::patrol ? Task::patrol
                                                 : Task::move;
    state_.tool = {.mode = Tool::Mode::order, .task = task, .sneak = sneaking || action == Action::sneak};
}

bool OrderController::is_alone() const {
    const World& world = game_.world();
    return !world.has_camps() && world.control().settler && count_settlers(world, world.origin.player) == 1;
}

void OrderController::toggle_control() {
    if (state_.menu != Menu::none) return;
    if (is_alone()) return;
    if (game_.world().control().settler) return void(game_.execute(TakeControl{}));
    const std::vector<EntityId> hands =
        hands_for(game_.world(), state_,
                  game_.session->presenter.tile_at(state_.camera, game_.middle())
                      .value_or(game_.world().player().home));
    if (hands.empty() || !game_.execute(TakeControl{hands.front()})) return;
    state_.view.selection.assign(1, hands.front());
    state_.tool = {};
    state_.look_cursor.reset();
    state_.speed = 0;
}

} // namespace colony
