#pragma once

#include <memory>

#include "colony/sim/scratch.hpp"
#include "colony/sim/state/game_id.hpp"
#include "colony/sim/state/world_state.hpp"
#include "colony/terrain/map_art.hpp"

namespace colony {

/// Where a world came from, and who plays it. The rules and the hash never read it.
struct Origin {
    MapArt art;
    std::vector<std::string> files; ///< That its map was read from. A loaded game has none.
    std::vector<std::string> notes; ///< What the player should know of how they were read.
    GameId game = GameId::none;     ///< It is given one when a player first saves it.
    SideId player = first_side;     ///< The side that is shown, and that the autopilot leaves alone.
    Seat seat = Seat::first;        ///< The player's, on that side. It is not saved.
};

/// A whole game: its state, its content, and what follows from the two. From outside, change it only with
/// `tick` and `execute`.
struct World : WorldState {
    /// The land alone, and sides with nothing: see `new_world`.
    World(std::shared_ptr<const Content> rules, Board land, int colony_count = 1);

    std::shared_ptr<const Content> content;
    Origin origin;
    Scratch scratch;

    // Derived, and kept up to date by `change_tile` and the systems.
    LevelCore level;
    Conditions conditions;
    ChangeCounts board_changes;
    std::vector<LampId> loose_lamps; ///< Of torches, flares and the like.
    bool has_roofs = false;

    [[nodiscard]] const TileKinds& kinds() const { return content->kinds; }
    [[nodiscard]] const Tuning& tuning() const { return content->tuning; }
    [[nodiscard]] const DifficultyRules& hardship() const {
        return content->difficulties[std::size_t(difficulty)];
    }
    [[nodiscard]] const KindRules& rules_at(Tile tile) const {
        return content->rules_of(board.objects[tile]);
    }
    [[nodiscard]] const CreatureKind& kind_of(EntityId creature) const {
        return content->rules_of(entities.get<Creature>(creature).species);
    }
    [[nodiscard]] int radius_of(Sound sound) const {
        return conditions.carried(content->stealth.sound_radius[std::size_t(sound)]);
    }
    [[nodiscard]] Prospects prospects() const { return prospects_of(conditions, content->weather); }
    [[nodiscard]] bool is_night() const { return !level.daylight.sun_ray; }
    [[nodiscard]] bool needs_lamps() const { return colony::needs_lamps(level.daylight, content->day); }

    [[nodiscard]] Side& player() { return side(origin.player); }
    [[nodiscard]] const Side& player() const { return side(origin.player); }
    [[nodiscard]] Issuer issuer() const { return {origin.player, origin.seat}; }
    /// The player's.
    [[nodiscard]] Control control() const { return player().control(origin.seat); }
    [[nodiscard]] std::size_t colony_count() const { return sides.size() - content->factions.size(); }
    [[nodiscard]] std::span<Side> colonies() { return std::span(sides).first(colony_count()); }
    [[nodiscard]] std::span<const Side> colonies() const { return std::span(sides).first(colony_count()); }
    [[nodiscard]] std::span<Side> factions() { return std::span(sides).subspan(colony_count()); }
    [[nodiscard]] std::span<const Side> factions() const { return std::span(sides).subspan(colony_count()); }
    [[nodiscard]] SideId side_of_faction(FactionId faction) const {
        return factions()[std::size_t(faction)].id;
    }
    /// Whether there is more than one side on the map. Without, nobody need be looked out for.
    [[nodiscard]] bool has_strangers() const {
        return std::ranges::any_of(std::span(sides).subspan(1), &SideMap::exists, &Side::map);
    }
};

/// What the level's rules make of a tile.
[[nodiscard]] TileTraits traits_of(Stack stack, const Content& content);

/// Works out the level and the landform for a board that was blank until now.
void index_board(World& world);

/// Works out the weather, and the light and sight that it leaves, for the clock's tick.
void update_sky(World& world);

/// The colony whose home is nearest, among those that are not lost if there are any.
[[nodiscard]] SideId nearest_colony(const World& world, Tile tile);
[[nodiscard]] std::size_t count_settlers(const World& world, SideId side);
/// The side that a remembered object belongs to: the colony or the faction that built it.
[[nodiscard]] SideId owner_of(const World& world, Stack stack);

/// A new entity with a Place, on the board.
EntityId create_at(World& world, Tile at);
/// Does nothing for an entity that is gone already.
void destroy(World& world, EntityId id);

/// Anything with a Place can.
void emote(World& world, EntityId id, Feeling feeling);

/// The one way to alter a tile, since it tells every cache.
void change_tile(World& world, Tile at, Stack stack);
void set_object_state(World& world, Tile at, std::uint8_t state);

/// The same for equal states, whichever compiler built the program.
[[nodiscard]] std::uint64_t hash_of(const World& world);

} // namespace colony
