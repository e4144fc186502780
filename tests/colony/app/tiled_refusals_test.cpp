#include "colony/app/tiled_test.hpp"

namespace colony {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class TiledRefusals : public TiledTest {
protected:
    static void expect_refusal(const std::string& text, const std::string& cause,
                               const std::string& file = "bad.tmx") {
        write(file, text);
        const Reply reply = gloam("sim --empty --map " + file);
        EXPECT_EQ(reply.status, 2) << cause;
        EXPECT_THAT(reply.errors, AllOf(StartsWith("gloam: " + file + ": "), HasSubstr(cause)));
    }

    static std::string repeated(const std::string& text, int times) {
        std::string all;
        for (int i = 0; i < times; ++i) all += text;
        return all;
    }

    static std::string with_data(const std::string& data, Size size = {2, 2}) {
        return fmt::format(R"(<layer name="L" width="{}" height="{}">{}</layer>)", size.width, size.height,
                           data);
    }
};

TEST_F(TiledRefusals, NameWhatIsNotSupported) {
    for (const std::string orientation : {"hexagonal", "oblique"})
        expect_refusal(map({1, 1}, "", "orientation='" + orientation + "'"),
                       orientation + " maps are not supported");
    expect_refusal(R"({"orientation":"hexagonal"})", "hexagonal maps", "bad.tmj");
    for (const auto& [file, name] : {std::pair{"a.world", "Tiled worlds"},
                                     {"a.LDtk", "LDtk"},
                                     {"a.xp", "REXPaint"},
                                     {"a.tsx", "Tiled tileset"},
                                     {"a.tsj", "Tiled tileset"}})
        expect_refusal("{}", name, file);
    expect_refusal(map({1, 1}, "<imagelayer><image><data/></image></imagelayer>"), "embedded images");
    expect_refusal(map({2, 2}, with_data("<data encoding='base64' compression='lzma'/>")), "\"lzma\"");
    expect_refusal(contents_of("keep.tsx"), "holds a \"tileset\"");
    expect_refusal(contents_of("keep.tsj"), "holds a \"tileset\"", "bad.tmj");
}

TEST_F(TiledRefusals, MeetEveryFileThatIsCutShort) {
    for (const std::string file : {"keep.tmx", "keep.tmj"}) {
        const std::string text = contents_of(file);
        for (std::size_t length = 1; length + 2 < text.size(); length += 97)
            expect_refusal(text.substr(0, length), "not well-formed", file);
        expect_refusal("", "is empty", file);
    }
}

TEST_F(TiledRefusals, MeetSizesThatLieAndBombs) {
    for (const std::string data :
         {"<data encoding='csv'>0,0,0</data>", "<data encoding='csv'>0,0,0,0,0</data>",
          "<data encoding='csv'>0,0,0,-1</data>", "<data><tile/></data>", "",
          "<data encoding='base64'>AAAA</data>",
          "<data encoding='base64' "
          "compression='zlib'>eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB</data>",
          "<data encoding='base64' "
          "compression='zstd'>KLUv/QRoTAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAwAQAPE+FuE=</data>"}) {
        expect_refusal(map({2, 2}, with_data(data)), "not the 2x2 tiles that it claims");
    }
    expect_refusal(map({4097, 1}, ""), "width is \"4097\", and must be a whole number from 1 to 4096");
    expect_refusal(map({1, 1}, "", R"(orientation="orthogonal")", {8, 0}), "tileheight");
    expect_refusal(map({1, 1}, layer({1, 1}, {0}, R"(offsetx="nan")")), "offsetx is \"nan\"");
    expect_refusal(map({4096, 4096}, repeated(with_data("", {4096, 4096}), 5)), "tiles in all layers");
    expect_refusal(
        map({1, 1}, with_data(R"(<data encoding="csv"><chunk x="-900000" width="1" height="1">1</chunk>
        <chunk x="900000" width="1" height="1">1</chunk></data>)"),
            R"(orientation="orthogonal" infinite="1")"),
        "past the limit of 4096 a side");
}

TEST_F(TiledRefusals, MeetDeepNestingAndFilesThatIncludeThemselves) {
    expect_refusal(map({1, 1}, repeated("<group>", 100'000) + repeated("</group>", 100'000)), "nested");
    expect_refusal(repeated(R"({"layers":[)", 100'000), "nested", "bad.tmj");
    write("loop.tx", R"(<template><object template="loop.tx"/></template>)");
    expect_refusal(map({1, 1}, R"(<objectgroup><object template="loop.tx"/></objectgroup>)"),
                   "loop.tx: a template cannot");
    expect_refusal(map({1, 1}, R"(<tileset firstgid="1" source="bad.tmx"/>)"), "not a Tiled tileset");
}

TEST_F(TiledRefusals, NameWhatIsMissing) {
    expect_refusal(map({1, 1}, R"(<tileset firstgid="1" source="gone.tsx"/>)"), "gone.tsx: cannot be opened");
    write("sheet.png", contents_of("sheet.png").substr(0, 60));
    expect_refusal(map({1, 1}, tileset({8, 8}) + layer({1, 1}, {1})), "sheet.png: not a readable image");
}

TEST_F(TiledRefusals, NameTheObjectOrPropertyThatTheGameCannotUse) {
    const std::string keep = contents_of("keep.tmx");
    for (const auto& [old_text, new_text, cause] : std::initializer_list<std::array<std::string, 3>>{
             {R"(x="24" y="24")", R"(x="8" y="24")", "object 1: tile 0,1 blocks sight"},
             {R"(x="40" y="56")", R"(x="120" y="56")", "object 2: tile 7,3 blocks movement"},
             {"64,64 ", "640,64 ", "object 3: tile 49,5 is off the map"},
             {R"("facing" value="west")", R"("facing" value="up")", "object 4: facing is \"up\""},
             {R"("facing" value="west")", R"("species" value="settler")",
              "must be one of sentry, prowler, brute"},
             {R"(value="6")", R"(value="60")", "object 60, which is not in the map"},
             {R"(value="true")", R"(value="maybe")", "blocks_movement is \"maybe\""},
             {R"("blocks_sight" type="bool" value="true")", R"("kind" value="lava")",
              "no kind of tile named lava"}}) {
        write("bad.tmx", keep);
        replace_in("bad.tmx", old_text, new_text);
        expect_refusal(contents_of("bad.tmx"), cause);
    }
}

} // namespace
} // namespace colony
