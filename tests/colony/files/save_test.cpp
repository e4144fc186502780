#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <set>

#include "colony/files/maps/map_file.hpp"
#include "colony/files/saved_games.hpp"
#include "colony/files/saves/save_format.hpp"
#include "colony/kinds.hpp"
#include "colony/sim/autopilot/autopilot.hpp"
#include "colony/wolves.hpp"

namespace {

long failing_call = -1;
int folders_synced = 0;

/// Makes the call, and then reports a full disk if it is the one to fail.
long unless_failing(long call, auto... arguments) {
    const long result = syscall(call, arguments...);
    if (call != failing_call) return result;
    errno = ENOSPC;
    return -1;
}

} // namespace

// These take the place of the C library's in this program.
extern "C" ssize_t write(int descriptor, const void* bytes, size_t count) {
    return unless_failing(SYS_write, descriptor, bytes, failing_call == SYS_write ? count / 2 : count);
}
extern "C" int fsync(int descriptor) {
    struct stat status {};
    folders_synced += fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode) ? 1 : 0;
    return int(unless_failing(SYS_fsync, descriptor));
}
extern "C" int close(int descriptor) {
    return int(unless_failing(SYS_close, descriptor));
}

namespace colony {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;

/// The name of the first derived thing that differs, if any.
std::string stale_cache(const World& a, const World& b) {
    if (a.level.opacity() != b.level.opacity() || a.level.passage() != b.level.passage()) return "board";
    for (const Side& first : a.sides) {
        const Side& second = b.side(first.id);
        if (first.power.installed != second.power.installed) return "installed";
        if (first.intelligence.targets != second.intelligence.targets) return "targets";
        if (first.map.opacity != second.map.opacity || first.map.passage != second.map.passage)
            return "side map";
        if (first.map.fog.visible() != second.map.fog.visible()) return "fog";
        for (const Tile tile : first.map.memory.tiles()) {
            if (first.faction && first.intelligence.light.at(tile) != second.intelligence.light.at(tile))
                return "known lamps";
            if (first.is_colony() && (first.food_flow.at(tile) != second.food_flow.at(tile) ||
                                      first.water_flow.at(tile) != second.water_flow.at(tile)))
                return "flow";
        }
    }
    for (const Tile tile : a.board.tiles()) {
        if (a.level.lamps.at(tile) != b.level.lamps.at(tile)) return "lamps";
        if (a.first_with<Place>(tile) != b.first_with<Place>(tile)) return "occupants";
    }
    const bool same_seen = std::ranges::equal(a.entities.all<Creature>(), b.entities.all<Creature>(), {},
                                              &Creature::seen_by, &Creature::seen_by);
    return same_seen ? "" : "seen";
}

void note_what_is_going_on(const World& world, std::set<std::string>& seen) {
    for (const EntityId id : world.entities.owners<Place>())
        world.entities.each_component_of(id,
                                         [&](const auto& component) { seen.insert(component.type_name); });
    world.bus.each_type([&](const auto& pending) {
        if (!pending.empty()) seen.insert(pending.front().message.type_name);
    });
    if (world.control().held) seen.insert("steering");
    for (const Raider& raider : world.entities.all<Raider>())
        seen.emplace(errand_names[std::size_t(raider.errand)]);
}

class Saves : public SavedGames {
protected:
    /// Plays two copies of a world, one of them through a save every so many ticks.
    void play_both_ways(std::unique_ptr<World> unbroken, int ticks, int ticks_between_saves,
                        std::vector<Command> (*player)(const World&)) {
        std::unique_ptr<World> resumed = reloaded(*unbroken);
        for (int i = 0; i < ticks; ++i) {
            for (World* world : {unbroken.get(), resumed.get()}) {
                tick(*world);
                for (const Command& command : player(*world)) execute(*world, first_side, command);
            }
            if (i % ticks_between_saves != 0) continue;
            resumed = reloaded(*resumed);
            ASSERT_EQ(hash_of(*resumed), hash_of(*unbroken)) << "tick " << i + 1;
            ASSERT_EQ(stale_cache(*resumed, *unbroken), "") << "tick " << i + 1;
            note_what_is_going_on(*resumed, saved_with);
        }
        EXPECT_EQ(hash_of(*resumed), hash_of(*unbroken));
    }

    std::set<std::string> saved_with;
};

TEST_F(Saves, ABusyNightGoesOnTheSameFromAnySave) {
    play_both_ways(evening_colony(1), 300, 1, meddle);
    for (std::size_t terrain = 0; terrain < terrain_names.size(); ++terrain)
        play_both_ways(evening_colony(2 + terrain, Terrain(terrain)), 3000, 37, meddle);
    EXPECT_THAT(saved_with, IsSupersetOf({"job", "site", "torch", "raider", "raiding", "steering", "emote",
                                          "noise", "lamp_out", "sighting", "power_drawn"}));
}

TEST_F(Saves, TheAutopilotGoesOnTheSameFromAnySave) {
    play_both_ways(evening_colony(), 2 * ticks_per_day, 211,
                   [](const World& world) { return autopilot(world, first_side); });
}

TEST_F(Saves, KeepReferencesToTheDead) {
    auto world = evening_colony();
    const std::vector<EntityId> settlers(world->entities.owners<Settler>().begin(),
                                         world->entities.owners<Settler>().end());
    const Tile fight = world->place_of(settlers[0]);
    ASSERT_EQ(execute(*world, first_side, PlaceCreature{fight, species_named("brute")}), Refusal{});
    const EntityId brute = world->first_with<Raider>(fight);
    ASSERT_EQ(execute(*world, first_side, Order{settlers, Task::attack, fight}), Refusal{});
    ASSERT_EQ(execute(*world, first_side, TakeControl{settlers[1]}), Refusal{});
    ASSERT_EQ(execute(*world, first_side, Perform{Deed::toggle_torch}), Refusal{});
    world->entities.get<Settler>(settlers[1]).carried[item_named("wood")] = 2;
    world->entities.all<Bed>().front().claimed_by = settlers[1];
    world->entities.get<Creature>(settlers[1]).health = 0;
    world->entities.get<Creature>(brute).health = 0;
    tick(*world);

    ASSERT_FALSE(world->entities.alive(brute));
    ASSERT_FALSE(world->entities.alive(settlers[1]));
    EXPECT_THAT(world->entities.all<Job>(), testing::Contains(testing::Field(&Job::target, brute)));
    // The newcomer takes a dead entity's slot, and must not be taken for it.
    ASSERT_EQ(execute(*world, first_side, PlaceCreature{fight, species_named("settler")}), Refusal{});
    EXPECT_FALSE(reloaded(*world)->entities.alive(brute));
    play_both_ways(std::move(world), 60, 1, [](const World&) { return std::vector<Command>(); });
    EXPECT_TRUE(saved_with.contains("pile"));
}

TEST_F(Saves, CarryTheContentTheyWereMadeWith) {
    std::string source = standard_content()->source;
    source.insert(source.find('"', source.find("names = [")), "\"Zebedee\", ");
    const auto content = std::make_shared<const Content>(parse_content(source, "changed"));
    const auto world = new_world(content, parse_map("@", "one tile", content->kinds), {.empty = true});
    const auto loaded = reloaded(*world);
    EXPECT_EQ(loaded->content->settlers.names.front(), "Zebedee");
    EXPECT_EQ(hash_of(*loaded), hash_of(*world));
}

TEST_F(Saves, AFullDiskLeavesTheOldSaveLoading) {
    const auto world = evening_colony();
    save_world(file, *world);
    const std::uint64_t saved = hash_of(*world);
    tick(*world);
    for (const long call : {SYS_write, SYS_fsync, SYS_close}) {
        failing_call = call;
        const std::string fault = fault_of([&] { save_world(file, *world); });
        failing_call = -1;
        EXPECT_EQ(fault, "cannot be written: No space left on device") << call;
        EXPECT_EQ(hash_of(*load_world(file)), saved) << call;
        EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1) << call;
    }
}

TEST_F(Saves, ReachTheDiskWithTheirFolder) {
    folders_synced = 0;
    save_world(file, *evening_colony());
    EXPECT_EQ(folders_synced, 1);
}

TEST_F(Saves, KeepTheGamesIdentityOutsideTheHash) {
    const auto world = evening_colony();
    const std::uint64_t nameless = hash_of(*world);
    world->origin.game = GameId{0xFEDCBA98};
    EXPECT_EQ(hash_of(*world), nameless);
    EXPECT_EQ(reloaded(*world)->origin.game, world->origin.game);
}

TEST_F(Saves, AreListedNewestFirstWithWhatTheyHold) {
    setenv("XDG_DATA_HOME", folder.c_str(), 1);
    const fs::path saves = saves_folder();
    EXPECT_EQ(saves, folder / "gloam/saves");
    save_world(saves / "old.gloam", *evening_colony());
    fs::last_write_time(saves / "old.gloam", fs::file_time_type::clock::now() - std::chrono::hours(1));
    std::ofstream(saves / "new.gloam") << "a shopping list";
    std::ofstream(saves / "notes.txt") << "not a save";
    fs::create_directory(saves / "folder.gloam");
    EXPECT_THAT(list_saves(),
                ElementsAre(testing::FieldsAre(saves / "new.gloam", HasSubstr("is not a Gloam save")),
                            testing::FieldsAre(saves / "old.gloam", "Day 1, 19:30, 6 settlers")));
}

TEST_F(Saves, LiveUnderHomeWithoutAUsableXdgFolder) {
    setenv("HOME", folder.c_str(), 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    EXPECT_EQ(saves_folder(), folder / ".local/share/gloam/saves");
    EXPECT_TRUE(fs::is_directory(folder / ".local/share/gloam/saves"));
    for (const char* made : {".local", ".local/share", ".local/share/gloam", ".local/share/gloam/saves"})
        EXPECT_EQ(fs::status(folder / made).permissions(), fs::perms::owner_all) << made;
    overwrite("in the way");
    setenv("XDG_DATA_HOME", file.c_str(), 1);
    EXPECT_THAT(saves_folder, testing::ThrowsMessage<Error>(HasSubstr("cannot be created")));
}

TEST_F(Saves, OfEveryFormatOpenWhole) {
    for (int format = 1; format <= save_format(); ++format) {
        SCOPED_TRACE(format);
        auto world = load_world(fixtures / ("save-v" + std::to_string(format) + ".gloam"));
        EXPECT_EQ(world->seed, 7U);
        EXPECT_EQ(world->board.size().width, format == 1 ? 96 : 128);
        EXPECT_EQ(world->forts.size(), format == 1 ? 0U : 1U);
        EXPECT_EQ(world->clock.now, Tick{600});
        EXPECT_EQ(to_string(world->clock.time()), "21:00");
        EXPECT_EQ(world->entities.all<Settler>().size(), 6U);
        EXPECT_EQ(world->kinds()[world->board.objects[world->player().home]].name, "pod");
        EXPECT_EQ(world->player().map.fog.at(world->player().home), Knowledge::visible);
        EXPECT_FALSE(world->entities.all<Raider>().empty());
        EXPECT_FALSE(world->bus.pending<PowerDrawn>().empty());
        EXPECT_GT(world->player().power.ledger.stored, 0);
        play_both_ways(std::move(world), 100, 50, meddle);
    }
}

TEST_F(Saves, OfFormat1GiveEachThingItsSide) {
    const auto world = load_world(fixtures / "save-v1.gloam");
    ASSERT_EQ(world->sides.size(), 2U);
    const Side& raiders = world->side(raider_side);
    EXPECT_TRUE(raiders.is_hostile_to(first_side) && world->player().is_hostile_to(raider_side));
    EXPECT_THAT(raiders.intelligence.camps, ElementsAre(raiders.home));
    EXPECT_EQ(world->kinds()[world->board.objects[raiders.home]].name, "brazier");
    EXPECT_EQ(world->player().stores.found[item_named("wood")], 6);
    EXPECT_EQ(world->player().stores.found[item_named("scrap")], 4);
    for (const EntityId id : world->entities.owners<Structure>())
        EXPECT_EQ(world->entities.get<Structure>(id).side,
                  owner_of(*world, world->board.at(world->place_of(id))));
    // The pod, its sixteen pieces, and a lamp that was built since.
    EXPECT_EQ(std::ranges::count(world->board.owners.values(), first_side), 18);
    EXPECT_EQ(count_settlers(*world, first_side), 6U);
}

TEST_F(Saves, OfSeveralColoniesWithAModGoOnTheSame) {
    auto world = new_world(wolves(), generate({Terrain::patches, {110, 110}, 2}, wolves()->kinds),
                           {.seed = 2, .start = parse_time("19:30"), .colonies = 3});
    world->origin.player = SideId{2};
    EXPECT_EQ(reloaded(*world)->origin.player, SideId{2});
    EXPECT_EQ(reloaded(*world)->content->files, wolves()->files);
    world->origin.player = first_side;
    play_both_ways(std::move(world), 600, 200, meddle);
}

TEST_F(Saves, OfEveryFormatCanStillBeWon) {
    for (int format = 1; format <= save_format(); ++format) {
        const auto world = load_world(fixtures / ("save-v" + std::to_string(format) + ".gloam"));
        for (; world->player().outcome == Outcome::running && world->clock.day() < 12; tick(*world)) {
            for (const Command& command : autopilot(*world, first_side)) execute(*world, first_side, command);
        }
        EXPECT_EQ(world->player().outcome, Outcome::won) << format;
    }
}

} // namespace
} // namespace colony
