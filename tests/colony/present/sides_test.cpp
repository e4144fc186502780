// What one colony is shown of a world that it shares.

#include "colony/kinds.hpp"
#include "colony/present/text/describe.hpp"
#include "colony/present/worlds.hpp"
#include "colony/sim/autopilot/autopilot.hpp"
#include "colony/sim/economy/objects.hpp"

namespace colony {
namespace {

std::unique_ptr<World> four_colonies(std::uint64_t seed, int ticks) {
    auto world =
        new_world(standard_content(), generate({Terrain::patches, {96, 96}, seed}, standard_content()->kinds),
                  {.seed = seed, .colonies = 4});
    for (int i = 0; i < ticks; ++i) {
        for (const Side& colony : world->colonies()) {
            for (const Command& command : autopilot(*world, colony.id)) execute(*world, colony.id, command);
        }
        tick(*world);
    }
    return world;
}

/// Takes away all that the player cannot see of the other sides, and gives them new plans. Returns how much
/// went.
int change_the_others(World& world) {
    const Vantage vantage{world};
    // Light and shade from a thing that is nearer than this could rightly be seen.
    const auto is_far_from_sight = [&](Tile at) {
        for (const Tile near : Rect::around(at, 17).clipped(world.board.size())) {
            if (vantage.sees(near)) return false;
        }
        return true;
    };
    int removed = 0;
    const std::span<const EntityId> placed = world.entities.owners<Place>();
    for (const EntityId id : std::vector(placed.begin(), placed.end())) {
        if (!world.entities.alive(id) || vantage.sees(id)) continue;
        const Tile at = world.place_of(id);
        if (world.entities.find<Creature>(id) || world.entities.find<BuildSite>(id)) {
            destroy(world, id);
            ++removed;
        } else if (!vantage.owns(world.board.owners[at]) && is_far_from_sight(at)) {
            remove_object(world, at);
            ++removed;
        }
    }
    for (Side& other : world.colonies()) {
        if (vantage.owns(other.id)) continue;
        execute(world, other.id, RevealMap{});
        for (const Tile tile : Rect::around(vantage.side.home, 3))
            execute(world, other.id, Build{tile, world.kinds().named("lamp")});
    }
    return removed;
}

std::string words_about(const World& world, Tile tile) {
    const TileReport report = describe({world}, tile);
    std::string words = std::to_string(int(report.known)) + world.kinds()[report.stack.top()].name +
                        std::to_string(report.light.value_or(-1)) + report.lit_by;
    for (const EntityReport& entity : report.entities) words += entity.name + entity.doing;
    for (const std::string& name : report.seen_by) words += name;
    for (const Verdict& verdict : report.why) words += verdict.sentence;
    return words;
}

TEST(FourColonies, NoneIsShownWhatItHasNotSeen) {
    Studio studio;
    for (int round = 0; round < std::min(seed_count(4), 16); ++round) {
        SCOPED_TRACE(round);
        const auto world = four_colonies(1 + round / 4, 500 + 700 * (round % 4));
        world->origin.player = SideId(1 + round % 4);
        const auto pictures = [&](bool reveal) {
            std::vector<Image> all;
            for (const Projection projection : all_projections) {
                const Camera camera = camera_on(*world, {48, 48}, projection, 8, {800, 800});
                all.push_back(picture_of(studio, *world, camera, {.reveal = reveal}));
            }
            for (const Overlay overlay :
                 {Overlay::exposure, Overlay::paths, Overlay::power, Overlay::noise, Overlay::flow_food}) {
                ViewOptions options{.style = Style::glyphs, .reveal = reveal};
                options.overlays.set(std::size_t(overlay));
                all.push_back(picture_of(studio, *world,
                                         camera_on(*world, {48, 48}, Projection::top_down, 8, {800, 800}),
                                         options));
            }
            return all;
        };
        const auto tooltips = [&] {
            std::vector<std::string> all;
            for (const Tile tile : world->board.tiles()) all.push_back(words_about(*world, tile));
            return all;
        };
        const std::vector<Image> before = pictures(false);
        const std::vector<std::string> words = tooltips();
        const Image truth = pictures(true).front();

        EXPECT_GT(change_the_others(*world), 20);
        const std::vector<Image> after = pictures(false);
        for (std::size_t i = 0; i < before.size(); ++i)
            EXPECT_TRUE(same(before[i], after[i], 1)) << "picture " << i;
        const std::vector<std::string> words_after = tooltips();
        for (std::size_t i = 0; i < words.size(); ++i)
            ASSERT_EQ(words[i], words_after[i]) << world->board.size().tile_at(i);
        EXPECT_FALSE(same(truth, pictures(true).front(), 1));
    }
}

} // namespace
} // namespace colony
