#include <nlohmann/json.hpp>

#include "colony/files/maps/map_file.hpp"
#include "colony/files/saved_games.hpp"
#include "colony/files/saves/fields_json.hpp"
#include "colony/files/saves/save_format.hpp"
#include "colony/files/saves/world_json.hpp"

namespace colony {
namespace {

using testing::AnyOf;
using testing::HasSubstr;
using testing::StartsWith;

class DamagedSaves : public SavedGames {
protected:
    static std::unique_ptr<World> small_world() {
        const Content& content = *standard_content();
        auto world = new_world(standard_content(),
                               parse_map("@...*.\n.P#...\n.@#..r\n", "the test's map", content.kinds),
                               {.start = parse_time("22:00"), .empty = true});
        for (int i = 0; i < 5; ++i) tick(*world);
        return world;
    }

    /// With the right checksums, so that only what is inside can give it away.
    void forge(const Json& world, int format = save_format()) const {
        overwrite(join_sections({pack({{"format", format}, {"summary", ""}}), pack(world)}));
    }

    Json document = encode_world(*small_world());
};

TEST_F(DamagedSaves, EveryTruncationIsRefused) {
    save_world(file, *small_world());
    for (std::uintmax_t size = fs::file_size(file) - 1; size > 0; --size) {
        fs::resize_file(file, size);
        ASSERT_EQ(load_fault(), "is damaged or cut short") << size;
    }
    overwrite("");
    EXPECT_EQ(load_fault(), "is empty");
}

TEST_F(DamagedSaves, AFlippedBitInAnyByteIsRefusedAndTheFileLeftAlone) {
    save_world(file, *small_world());
    const std::string whole = bytes();
    constexpr std::size_t header_bits = 100 * 8;
    for (std::size_t bit = 0; bit < whole.size() * 8; bit += bit < header_bits ? 1 : 7) {
        std::string flipped = whole;
        flipped[bit / 8] = char(flipped[bit / 8] ^ 1 << bit % 8);
        std::fstream(file, std::ios::binary | std::ios::in | std::ios::out) << flipped;
        ASSERT_THAT(load_fault(), AnyOf(StartsWith("is damaged"), StartsWith("is not a Gloam"))) << bit;
        ASSERT_EQ(bytes(), flipped);
    }
    overwrite(whole + '\0');
    EXPECT_EQ(load_fault(), "is damaged or cut short");
}

TEST_F(DamagedSaves, ANewerFormatIsRefusedWhateverItHolds) {
    forge("something else entirely", save_format() + 1);
    EXPECT_THAT(load_fault(),
                StartsWith("is from a newer Gloam: it has format " + std::to_string(save_format() + 1)));
    forge(document, 0);
    EXPECT_EQ(load_fault(), "is damaged: format is out of range");
}

TEST_F(DamagedSaves, SizeAndNestingAreBounded) {
    overwrite(join_sections({pack({{"format", 1}, {"summary", std::string(5000, 'x')}}), pack(document)}));
    EXPECT_THAT(load_fault(), HasSubstr("more than the limit"));
    Json nest;
    for (int i = 0; i < 100; ++i) nest = Json::array({std::move(nest)});
    forge(nest);
    EXPECT_THAT(load_fault(), HasSubstr("nested too deeply"));
}

TEST_F(DamagedSaves, WhatCouldCrashTheGameIsRefusedDespiteAGoodChecksum) {
    forge(document);
    ASSERT_EQ(load_fault(), "no fault");
    const Json& entities = document["world"]["entities"];
    const Json no_pool{{"owners", Json::array()}, {"values", Json::array()}};
    const auto grid_of = [](std::uint8_t value) {
        return Json::binary(std::vector<std::uint8_t>(18, value));
    };
    const std::vector<std::tuple<std::string, Json, std::string>> forgeries{
        {"/width", 5000, "a side must be from 1 to 4096"},
        {"/width", 7, "world.board.ground is too small"},
        {"/height", 2, "world.board.ground is too large"},
        {"/content", "tile = 3", "the content in it"},
        {"/colonies", 9, "colonies is out of range"},
        {"/player", 3, "player names a side that is not there"},
        {"/world/sides/0/stances", Json::array({1}), "stances do not match"},
        {"/world/sides/0/stances/0", 0, "stances do not match"},
        {"/world/sides/0/stores/stock/counts/15", 1, "count of items"},
        {"/world/board/owners", grid_of(2), "a tile belongs to no colony"},
        {"/world/entities/creature/values/0/side", 0, "names a side that is not there"},
        {"/world/entities/creature/values/0/side", 2, "wrong side"},
        {"/world/entities/creature/values/0/species", 4, "a creature that the content lacks"},
        {"/world/entities/machine/values/0/side", 2, "no colony's grid"},
        {"/world/seed", "seven", "world.seed has the wrong type"},
        {"/world/clock", Json::object(), "world.clock.now is missing"},
        {"/world/clock/extra", 1, "world.clock has an unknown field"},
        {"/world/clock/now/number", -1, "before the first day"},
        {"/world/clock/now/number", INT64_MAX, "world.clock.now.number is out of range"},
        {"/world/sides/0/outcome", 3, "world.sides.outcome is out of range"},
        {"/world/sides/0/outcome", 256, "world.sides.outcome is out of range"},
        {"/world/sides/0/home/x", 6, "world.sides.home is off the map"},
        {"/world/sides/0/machines_built", {1, 2}, "has the wrong length"},
        {"/world/board/objects", grid_of(255), "a kind that the content lacks"},
        {"/world/board/objects", grid_of(0), "a machine is not on the board"},
        {"/world/entities/free_slots/0", entities["living"][0], "do not match"},
        {"/world/entities/living/0", entities["living"][1], "do not match"},
        {"/world/entities/gaze/owners/0", entities["gaze"]["owners"][1], "do not match"},
        {"/world/entities/gaze/values", Json::array(), "do not match"},
        {"/world/entities/gaze", no_pool, "a creature has no gaze"},
        {"/world/entities/place", no_pool, "an entity has no place"},
        {"/world/entities/machine", no_pool, "machines do not match the board"},
        {"/world/entities/raider", no_pool, "wrong side"},
        {"/world/entities/walker/values/2/route", {0, 0, 0, 0, 0, 0}, "a route leads off the map"},
        {"/world/entities/eyes/values/0/radius", 1'000'000, "radius is out of range"},
        {"/world/sides/0/controls/0/settler", entities["raider"]["owners"][0], "under control"},
        {"/world/sides/0/power/circuits/0/kind", 0, "circuits do not match"},
        {"/world/sides/0/power/ledger/capacity", 1, "does not match the batteries"},
        {"/world/sides/0/stores/stock/counts/0", -1, "count of items"},
        {"/world/sides/1/intelligence/assaults/0", INT32_MAX, "assaults is out of range"},
        {"/world/sides/0/power/ledger/consumed", INT64_MAX,
         "world.sides.power.ledger.consumed is out of range"},
        {"/world/entities/creature/values/0/health", 1 << 28, "a creature's health"},
        {"/world/entities/settler/values/0/reserve_ticks/0", 1 << 28, "a settler's need"},
        {"/world/sides/0/journal/beacon_ticks", -1, "the beacon's charge"},
        {"/world/entities/structure",
         {{"owners", Json::array({entities["machine"]["owners"][0]})},
          {"values", Json::array({encode(Structure{.health = 5})})}},
         "a structure's health"},
    };
    for (const auto& [field, value, cause] : forgeries) {
        Json forged = document;
        forged[Json::json_pointer(field)] = value;
        forge(forged);
        EXPECT_THAT(load_fault(), HasSubstr(cause)) << field;
    }
}

} // namespace
} // namespace colony
