#include <sys/resource.h>
#include <zstd.h>

#include <nlohmann/json.hpp>

#include "colony/files/maps/map_file.hpp"
#include "colony/files/saved_games.hpp"
#include "colony/files/saves/archive.hpp"
#include "colony/files/saves/save_format.hpp"
#include "colony/files/saves/world_json.hpp"

// Small files that ask for a great deal of memory.

namespace colony {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;

constexpr std::size_t mebibyte = 1 << 20;

/// A zstd frame of `start` and then one byte many times over.
std::string bomb(const std::string& start, char filler, std::size_t mebibytes) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setPledgedSrcSize(context.get(), start.size() + mebibytes * mebibyte);
    std::string frame(mebibyte, '\0');
    ZSTD_outBuffer output{frame.data(), frame.size(), 0};
    const auto add = [&](const std::string& bytes, ZSTD_EndDirective directive) {
        ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
        EXPECT_FALSE(ZSTD_isError(ZSTD_compressStream2(context.get(), &output, &input, directive)));
    };
    add(start, ZSTD_e_continue);
    const std::string fill(mebibyte, filler);
    for (std::size_t i = 0; i < mebibytes; ++i) add(fill, ZSTD_e_continue);
    add("", ZSTD_e_end);
    return frame.substr(0, output.pos);
}

class Bombs : public SavedGames {
protected:
    std::string fault_with_world(const std::string& section) const {
        overwrite(join_sections({pack({{"format", save_format()}, {"summary", ""}}), section}));
        return load_fault();
    }

    /// How far the process's peak has risen during this test. CTest gives each test a process of its own.
    [[nodiscard]] long mebibytes_taken() const { return peak() - peak_before_; }

private:
    static long peak() {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return usage.ru_maxrss / 1024;
    }

    long peak_before_ = peak();
};

TEST_F(Bombs, AFrameThatLiesAboutItsSize) {
    // Magic number, a window of 1 KiB, a size of 1000 MiB, and one last block that holds a nil.
    EXPECT_EQ(fault_with_world("\x28\xB5\x2F\xFD\x80\x00\x00\x00\x80\x3E\x09\x00\x00\xC0"s),
              "is damaged or cut short");
    EXPECT_LT(mebibytes_taken(), 64);
}

TEST_F(Bombs, ValuesThatLieAboutTheirSize) {
    for (const char type : {'\xC6', '\xDB', '\xDD', '\xDF'}) // Binary, text, list and object.
        EXPECT_THAT(fault_with_world(bomb(type + "\xFF\xFF\xFF\xFF"s, 0, 0)), HasSubstr("not MessagePack"));
    EXPECT_LT(mebibytes_taken(), 64);
}

TEST_F(Bombs, AMapThatLiesAboutItsSize) {
    Json document = encode_world(
        *new_world(standard_content(), parse_map("@", "", standard_content()->kinds), {.empty = true}));
    document["width"] = document["height"] = max_map_side;
    EXPECT_THAT(fault_with_world(pack(document)), HasSubstr("too small for the map"));
    EXPECT_LT(mebibytes_taken(), 64);
}

TEST_F(Bombs, ZerosEmptyObjectsAndNesting) {
    EXPECT_THAT(fault_with_world(bomb("", 0, 200)), HasSubstr("not MessagePack"));
    EXPECT_THAT(fault_with_world(bomb("\xDD\x03\x00\x00\x00"s, '\x80', 48)),
                HasSubstr("more than any world"));
    EXPECT_THAT(fault_with_world(bomb("", '\x91', 200)), HasSubstr("nested too deeply"));
    EXPECT_LT(mebibytes_taken(), 100);
}

TEST_F(Bombs, OneHugeValue) {
    EXPECT_THAT(fault_with_world(bomb("\xC6\x0C\x80\x00\x00"s, 0, 200)),
                HasSubstr("larger than any world's"));
}

} // namespace
} // namespace colony
