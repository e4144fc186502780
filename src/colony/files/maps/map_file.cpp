#include "colony/files/maps/map_file.hpp"

#include <fmt/core.h>

#include "colony/files/maps/tiled_file.hpp"
#include "colony/files/text_lines.hpp"
#include "colony/terrain/stages/climate.hpp"
#include "gloam/core/error.hpp"
#include "gloam/import/read_file.hpp"

namespace colony {
namespace {

/// The largest map, with room for trailing spaces and a header.
constexpr std::size_t max_map_bytes = std::size_t(max_map_side + 64) * (max_map_side + 64);

/// What each byte stands for. One that stands for nothing has no ground.
class Legend {
public:
    void add(char symbol, KindId kind, const TileKinds& kinds) {
        Stack& stack = stacks_[std::uint8_t(symbol)];
        switch (kinds[kind].layer) {
            case BoardLayer::ground: stack = {kind}; break;
            case BoardLayer::feature:
                stack = {kinds.named(kinds[kind].spans ? "water" : "ground"), kind};
                break;
            case BoardLayer::object: stack = {kinds.named("ground"), KindId::none, kind}; break;
        }
        symbols_ += {' ', symbol};
    }

    [[nodiscard]] Stack operator[](char symbol) const { return stacks_[std::uint8_t(symbol)]; }

    void check(std::string_view row, const TextLines& lines) const {
        for (std::size_t x = 0; x < row.size(); ++x) {
            if ((*this)[row[x]].ground != KindId::none) continue;
            const bool printable = row[x] >= ' ' && row[x] <= '~';
            const std::string what = printable ? fmt::format("character '{}'", row[x])
                                               : fmt::format("byte 0x{:02X}", std::uint8_t(row[x]));
            lines.fail(
                fmt::format("unknown {} in column {}; this kind of map is made of{}", what, x + 1, symbols_));
        }
    }

private:
    std::array<Stack, 256> stacks_;
    std::string symbols_;
};

Legend text_legend(const TileKinds& kinds) {
    Legend legend;
    for (std::size_t id = 1; id < kinds.size(); ++id) {
        if (const char symbol = kinds[KindId(id)].symbol) legend.add(symbol, KindId(id), kinds);
    }
    for (const char mark : {settler_mark, raider_mark}) legend.add(mark, kinds.named("ground"), kinds);
    return legend;
}

Legend moving_ai_legend(const TileKinds& kinds) {
    Legend legend;
    for (const char symbol : {'.', 'G', 'S'}) legend.add(symbol, kinds.named("ground"), kinds);
    for (const char symbol : {'@', 'O'}) legend.add(symbol, kinds.named("wall"), kinds);
    legend.add('T', kinds.named("tree"), kinds);
    legend.add('W', kinds.named("water"), kinds);
    return legend;
}

bool starts_with_moving_ai_header(TextLines lines) {
    const std::vector<std::string_view> words = words_of(lines.next_not_blank().value_or(""), 1);
    return !words.empty() && is_keyword(words[0], "type");
}

Size read_moving_ai_header(TextLines& lines) {
    (void)lines.next_not_blank(); // Its type says how to move, which is the game's business.
    Size size;
    while (const std::optional<std::string_view> line = lines.next_not_blank()) {
        const std::vector<std::string_view> words = words_of(*line, 3);
        if (words.size() == 1 && is_keyword(words[0], "map")) {
            if (size.empty())
                lines.fail(fmt::format("the header gives no {}", size.width ? "height" : "width"));
            return size;
        }
        const bool is_width = is_keyword(words[0], "width");
        if (!is_width && !is_keyword(words[0], "height"))
            lines.fail("expected \"height\", \"width\" or \"map\"");
        const std::string_view name = is_width ? "width" : "height";
        int& side = is_width ? size.width : size.height;
        if (side != 0) lines.fail(fmt::format("the {} is given twice", name));
        side = words.size() == 2 ? parse_integer(words[1]).value_or(0) : 0;
        if (side < 1 || side > max_map_side) {
            lines.fail(fmt::format("the {} must be a whole number from 1 to {}", name, max_map_side));
        }
    }
    lines.fail("the header ends with no \"map\" line");
}

/// The rest of the file, as rows of one length and known symbols.
std::vector<std::string_view> read_rows(TextLines& lines, const Legend& legend,
                                        std::optional<Size> declared) {
    std::vector<std::string_view> rows;
    for (auto row = lines.next_not_blank(); row; row = lines.next()) {
        if (row->empty()) {
            if (TextLines(lines).next_not_blank()) lines.fail("a blank line inside the map");
            break;
        }
        legend.check(*row, lines);
        const int width = int(row->size());
        if (declared && int(rows.size()) == declared->height) {
            lines.fail(fmt::format("more rows than the header's height of {}", declared->height));
        }
        if (width > max_map_side || rows.size() == max_map_side) {
            lines.fail(fmt::format("the map is {} than the limit of {} tiles",
                                   width > max_map_side ? "wider" : "taller", max_map_side));
        }
        rows.push_back(*row);
        if (const int expected = declared ? declared->width : int(rows[0].size()); width != expected) {
            lines.fail(fmt::format("this row has {} tiles, but {} {}", width,
                                   declared ? "the header's width is" : "the first has", expected));
        }
    }
    if (declared && int(rows.size()) < declared->height) {
        lines.fail(fmt::format("the map ends after {} rows, but the header's height is {}", rows.size(),
                               declared->height));
    }
    if (rows.empty()) lines.fail("the map is empty");
    return rows;
}

/// These lie beside maps, and would otherwise be read as text maps and refused for their first character.
void refuse_other_formats(const std::filesystem::path& file) {
    constexpr std::string_view tileset = "is a Tiled tileset, not a map; open a map that uses it";
    constexpr std::string_view object = "is a Tiled object template, not a map; open a map that uses it";
    constexpr std::string_view ldtk = "LDtk files are not supported; LDtk can export them as Tiled maps";
    constexpr std::pair<std::string_view, std::string_view> formats[] = {
        {".world", "Tiled worlds are not supported; open one of its maps"},
        {".tiled-project", "is a Tiled project, not a map; open one of its maps"},
        {".tsx", tileset},
        {".tsj", tileset},
        {".tx", object},
        {".tj", object},
        {".ldtk", ldtk},
        {".ldtkl", ldtk},
        {".xp", "REXPaint images are not supported"},
        {".gloam", "is a save, not a map; --load opens it"}};
    for (const auto& [extension, cause] : formats) {
        if (is_keyword(file.extension().string(), extension))
            throw Error(fmt::format("{}: {}", file.string(), cause));
    }
}

} // namespace

Landscape parse_map(std::string_view text, std::string_view origin, const TileKinds& kinds) {
    TextLines lines(text, origin);
    std::optional<Size> header;
    if (starts_with_moving_ai_header(lines)) header = read_moving_ai_header(lines);
    const Legend legend = header ? moving_ai_legend(kinds) : text_legend(kinds);
    const std::vector<std::string_view> rows = read_rows(lines, legend, header);

    Landscape landscape{Board({int(rows[0].size()), int(rows.size())}, KindId::none)};
    Board& board = landscape.board;
    for (const Tile at : board.tiles()) {
        const char symbol = rows[at.y][at.x];
        const Stack stack = legend[symbol];
        board.ground[at] = stack.ground;
        board.features[at] = stack.feature;
        board.objects[at] = stack.object;
        if (!header && symbol == settler_mark) landscape.settlers.push_back(at);
        if (!header && symbol == raider_mark) landscape.raiders.push_back({at});
    }
    derive_climate(board, kinds);
    return landscape;
}

Landscape load_map(const std::filesystem::path& file, const TileKinds& kinds,
                   const tiled::WallChoice& walls) {
    for (const std::string_view extension : {".tmx", ".tmj", ".xml", ".json"}) {
        if (is_keyword(file.extension().string(), extension)) return load_tiled_map(file, kinds, walls);
    }
    refuse_other_formats(file);
    if (walls && !walls->empty()) throw Error(file.string() + ": --walls is only for Tiled maps");
    std::error_code unknown; // Then read_file has the better message.
    if (std::filesystem::file_size(file, unknown) > max_map_bytes && !unknown) {
        throw Error(fmt::format("{0}: too large to be a map within the limit of {1}x{1} tiles", file.string(),
                                max_map_side));
    }
    Landscape landscape = parse_map(read_file(file, max_map_bytes), file.string(), kinds);
    landscape.files = {file.string()};
    return landscape;
}

} // namespace colony
