#pragma once

#include <gmock/gmock.h>

#include <fstream>

#include "colony/files/content/content_file.hpp"
#include "colony/files/saves/save_file.hpp"
#include "colony/sim/commands/commands.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "colony/sim/tick.hpp"
#include "colony/terrain/generate.hpp"
#include "gloam/import/read_file.hpp"

// What the tests of saves and of recordings share.

namespace colony {

namespace fs = std::filesystem;

inline const fs::path fixtures = GLOAM_FIXTURES;

/// With raiders, and night coming on.
inline std::unique_ptr<World> evening_colony(std::uint64_t seed = 1, Terrain terrain = Terrain::river) {
    return new_world(standard_content(), generate({terrain, {96, 96}, seed}, standard_content()->kinds),
                     {.seed = seed, .start = parse_time("19:30")});
}

/// A restless player, who tries a little of everything. The same world always gets the same commands.
inline std::vector<Command> meddle(const World& world) {
    Random random(world.seed << 32 | std::uint64_t(world.clock.now.number));
    const std::span<const EntityId> settlers = world.entities.owners<Settler>();
    if (settlers.empty() || !random.one_in(4)) return {};
    const EntityId settler = settlers[random.below(int(settlers.size()))];
    const Tile near = random.tile_in(Rect::around(world.player().home, 9));
    const Tile machine = world.place_of(
        world.entities.owners<Machine>()[random.below(int(world.entities.all<Machine>().size()))]);
    const auto way = Direction(random.below(8));
    const auto kind = KindId(random.below(int(world.kinds().size())));
    switch (random.below(14)) {
        case 0:
        case 1: return {Order{{settler}, Task(random.below(int(task_names.size()))), near}};
        case 2: return {Dismiss{{settler}}, CancelSite{near}};
        case 3:
        case 4: return {Build{near, kind, way}};
        case 5: return {Switch{machine, !random.one_in(3)}, Aim{machine, way}};
        case 6: return {MovePriority{kind, 1}};
        case 7: return {TakeControl{random.one_in(6) ? settler : settlers.front()}, Steer{way}};
        case 8: return {Steer{way}, Steer{}};
        case 9:
        case 10: return {Perform{Deed(random.below(int(deed_names.size())))}};
        case 11: return {PlaceObject{near, kind}};
        case 12: return {RemoveObject{near == world.player().home ? Tile{-1, -1} : near}};
        default: break;
    }
    if (!random.one_in(8)) return {};
    return {PlaceCreature{near, Species(random.below(int(world.content->creatures.size()))), way}};
}

/// Gives each test an empty folder.
class SavedGames : public testing::Test {
protected:
    void SetUp() override {
        std::string name = fs::absolute(testing::TempDir()) / "gloam-test-XXXXXX";
        ASSERT_NE(mkdtemp(name.data()), nullptr);
        folder = name;
        file = folder / "game.gloam";
    }
    void TearDown() override { fs::remove_all(folder); }

    [[nodiscard]] std::string bytes() const { return read_file(file, 1 << 24); }
    void overwrite(std::string_view with) const { std::ofstream(file, std::ios::binary) << with; }

    [[nodiscard]] std::unique_ptr<World> reloaded(const World& world) const {
        save_world(file, world);
        return load_world(file);
    }

    /// The message of the Error that `work` throws, less the file's name that must start it.
    [[nodiscard]] std::string fault_of(auto&& work) const {
        try {
            work();
        } catch (const Error& error) {
            const std::string message = error.what();
            const std::string name = file.string() + ": ";
            EXPECT_THAT(message, testing::StartsWith(name));
            return message.substr(std::min(name.size(), message.size()));
        }
        return "no fault";
    }
    [[nodiscard]] std::string load_fault() const {
        return fault_of([&] { return load_world(file); });
    }

    fs::path folder;
    fs::path file;
};

} // namespace colony
