#include "colony/files/saves/message_writer.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "gloam/core/test_support.hpp"

namespace colony {
namespace {

using gloam::Random;

/// Writes a random value, and returns the document that it should read back as.
Json write_any(MessageWriter& out, Random& random, int depth, std::size_t& values) {
    ++values;
    const std::uint64_t bits = gloam::scramble(random.below(1 << 30)) >> random.below(64);
    const std::size_t count = random.below(depth == 0 ? 40 : 5);
    switch (random.below(depth < 3 ? 8 : 6)) {
        case 0: return out.nil(), Json();
        case 1: return out.boolean(bits % 2 == 0), Json(bits % 2 == 0);
        case 2: return out.integer(bits), Json(bits);
        case 3: return out.integer(std::int64_t(~bits)), Json(std::int64_t(~bits));
        case 4: {
            const std::string text(random.below(70), 'x');
            return out.text(text), Json(text);
        }
        case 5: {
            // Long runs of zeros are kept in another way.
            std::vector<std::uint8_t> bytes(random.one_in(8) ? random.below(300'000) : count);
            for (int i = 0; i < 2 && !bytes.empty(); ++i) bytes[random.below(int(bytes.size()))] = 7;
            return out.blob(std::as_bytes(std::span(bytes))), Json::binary(bytes);
        }
        case 6: {
            Json list = Json::array();
            for (out.list(count); list.size() < count;)
                list.push_back(write_any(out, random, depth + 1, values));
            return list;
        }
        default: {
            Json object = Json::object();
            for (out.object(count); object.size() < count;) {
                const std::string key = std::to_string(object.size());
                out.key(key);
                object[key] = write_any(out, random, depth + 1, values);
            }
            return object;
        }
    }
}

TEST(MessageWriter, WritesWhatTheLibraryReads) {
    for (int seed = 0; seed < gloam::seed_count(200); ++seed) {
        Random random(seed);
        MessageWriter out;
        std::size_t values = 0;
        const Json expected = write_any(out, random, 0, values);
        ASSERT_TRUE(out.to_document() == expected) << "seed " << seed;
        ASSERT_TRUE(unpack(pack_parts(std::array<const MessageWriter*, 1>{&out})) == expected)
            << "seed " << seed;
        EXPECT_EQ(out.values(), values);
    }
}

} // namespace

} // namespace colony
