#include "colony/sim/commands/direct_control.hpp"
#include "colony/sim/commands/rules.hpp"
#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/economy/jobs.hpp"
#include "colony/sim/economy/sly_jobs.hpp"
#include "colony/sim/founding/landing_spots.hpp"

namespace colony {
namespace {

Refusal refuse_unless_settlers(const World& world, const Side& issuer, const std::vector<EntityId>& ids) {
    if (ids.empty()) return "Nobody is selected.";
    const auto is_settler = [&](EntityId id) { return world.settler_of(issuer.id, id) != nullptr; };
    return std::ranges::all_of(ids, is_settler) ? Refusal()
                                                : "Only living settlers of this colony take orders.";
}

bool is_a_walk(Task task) {
    return task == Task::move || task == Task::guard || task == Task::patrol;
}

std::optional<Post> post_of(const Job* job) {
    if (!job) return std::nullopt;
    return job->is_posted() ? Post{job->at, job->other, job->facing} : job->post;
}

} // namespace

std::vector<Tile> places_round(const World& world, const Side& issuer, Tile at, std::size_t count) {
    int reach = 1;
    while (std::size_t(reach * reach) < count) ++reach;
    std::vector<Tile> places =
        reachable_from(issuer.map.passage, at, Rect::around(at, reach).clipped(world.board.size()));
    if ((issuer.is_colony() && !issuer.map.fog.known()[at]) || places.empty())
        places.insert(places.begin(), at);
    return places;
}

Refusal refusal(const World& world, const Side& issuer, const Order& command) {
    if (Refusal refused = refuse_unless_settlers(world, issuer, command.settlers)) return refused;
    if (!is_among(command.task, task_names) || !is_among(command.facing.value_or(Direction{}), neighbours))
        return "There is no such order.";
    if (!world.board.size().contains(command.at)) return off_the_map;
    const Stack known = issuer.map.memory[command.at];
    const KindRules& rules = world.content->rules_of(known.object);
    switch (command.task) {
        case Task::gather: return rules.yields.any() ? Refusal() : "There is nothing to gather there.";
        case Task::haul:
            return issuer.map.fog.visible()[command.at] && world.first_with<Pile>(command.at)
                       ? Refusal()
                       : "There is nothing in sight there to haul.";
        case Task::attack:
            if (enemy_in_sight(world, issuer, command.at)) return {};
            if (!is_enemy_building(world, issuer, known)) return "No enemy is in sight there.";
            return rules.health > 0 ? Refusal() : "That cannot be broken.";
        case Task::build:
            return world.site_at(issuer.id, command.at) ? Refusal() : "Nothing is being built there.";
        case Task::dismantle:
            return known.owner == issuer.id && rules.buildable ? Refusal() : "That cannot be dismantled.";
        case Task::douse: return is_fire(rules) ? Refusal() : "There is no fire there.";
        case Task::carry:
            return known_body_at(world, issuer, command.at) ? Refusal() : "There is nobody there to carry.";
        case Task::peek: return world.kinds()[known.object].opens ? Refusal() : "There is no door there.";
        case Task::follow:
            return world.settler_of(issuer.id, world.first_with<Settler>(command.at))
                       ? Refusal()
                       : "There is nobody there to follow.";
        case Task::put_down:
            if (!is_burdened(world.entities.get<Settler>(command.settlers.front()), *world.content))
                return "They are carrying nothing heavy.";
            break;
        default: break;
    }
    const auto is_open = [&](Tile side) { return issuer.map.passage.is_open(command.at + side); };
    const bool shut_in =
        issuer.map.fog.known()[command.at] && !is_open({}) && std::ranges::none_of(sides, is_open);
    return shut_in ? "Nobody can stand there." : Refusal();
}

void apply(World& world, Side& issuer, const Order& command) {
    const std::vector<Tile> places = is_a_walk(command.task)
                                         ? places_round(world, issuer, command.at, command.settlers.size())
                                         : std::vector{command.at};
    const EntityId enemy = enemy_in_sight(world, issuer, command.at);
    const EntityId building = is_enemy_building(world, issuer, world.board.at(command.at))
                                  ? world.first_with<Structure>(command.at)
                                  : EntityId{};
    for (std::size_t i = 0; i < command.settlers.size(); ++i) {
        const EntityId id = command.settlers[i];
        Settler& settler = world.entities.get<Settler>(id);
        settler.sneaking = command.sneak || command.task == Task::peek;
        world.entities.get<Creature>(id).gait = settler.sneaking ? Gait::sneak : Gait::walk;
        restock(world, id);
        Job job{.task = command.task, .at = places[i % places.size()]};
        job.facing = command.facing.value_or(direction_of(command.at - settler.home));
        if (command.task == Task::patrol) job.other = world.place_of(id);
        if (command.task == Task::attack) {
            job.target = enemy ? enemy : building;
            job.post = post_of(world.entities.find<Job>(id));
        }
        if (command.task == Task::carry) job.target = known_body_at(world, issuer, command.at);
        if (command.task == Task::follow) job.target = world.first_with<Settler>(command.at);
        assign(world, id, job);
    }
}

Refusal refusal(const World& world, const Side& issuer, const Dismiss& command) {
    return refuse_unless_settlers(world, issuer, command.settlers);
}

void apply(World& world, Side&, const Dismiss& command) {
    for (const EntityId id : command.settlers) {
        Settler& settler = world.entities.get<Settler>(id);
        settler.sneaking = false;
        world.entities.get<Creature>(id).gait = Gait::walk;
        if (settler.activity == Activity::working || settler.activity == Activity::resting)
            end_job(world, id);
        world.entities.remove<Job>(id);
    }
}

Refusal refusal(const World& world, const Side& issuer, const StandUp& command) {
    return refuse_unless_settlers(world, issuer, command.settlers);
}

void apply(World& world, Side&, const StandUp& command) {
    for (const EntityId id : command.settlers) {
        world.entities.get<Settler>(id).sneaking = false;
        world.entities.get<Creature>(id).gait = Gait::walk;
    }
}

} // namespace colony
