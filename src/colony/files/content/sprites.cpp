#include "colony/files/content/sprites.hpp"

#include "gloam/core/error.hpp"
#include "gloam/import/png.hpp"

namespace colony {
namespace {

constexpr Size sprite_cell{16, 16};
constexpr int largest_side = 1024;
constexpr std::size_t most_images = 16;
constexpr int most_cells = 4096;
constexpr int largest_span = 4;

SpriteSheet read_sheet(const TomlValue& image, const ContentFileReader& read_image, Content& content) {
    const std::string name = image.text();
    if (content.files.size() == most_images)
        image.fail(fmt::format("is past the limit of {} images", most_images));
    try {
        const std::string& bytes = content.files[name] = read_image(name);
        const Size size = image_size(bytes, name);
        if (std::max(size.width, size.height) > largest_side)
            throw Error(fmt::format("{}: each side is limited to {} pixels", name, largest_side));
        return {std::make_shared<const Atlas>(Atlas{decode_image(bytes, name), sprite_cell})};
    } catch (const Error& error) {
        image.fail(fmt::format("cannot be used: {}", error.what()));
    }
}

/// Its frames lie side by side.
SpriteSet read_set(const TomlTable& table, const Atlas& atlas) {
    const auto count = [&](std::string_view key, int most) {
        const std::optional<TomlValue> value = table.find(key);
        return value ? value->integer(1, most) : 1;
    };
    constexpr int farthest = largest_side / sprite_cell.width;
    const Tile first{table.integer_or_zero("column", farthest), table.integer_or_zero("row", farthest)};
    SpriteSet set{{count("width", largest_span), count("height", largest_span)}};
    const int frames = count("frames", farthest);
    const Size cells{atlas.columns(), atlas.image.size().height / sprite_cell.height};
    if (!cells.contains(first + Tile{set.span.width * frames - 1, set.span.height - 1})) {
        table["name"].fail(fmt::format("\"{}\" lies outside its image, which has {}x{} cells of {} pixels",
                                       table["name"].text(), cells.width, cells.height, sprite_cell.width));
    }
    for (int frame = 0; frame < frames; ++frame)
        set.frames.push_back(SpriteId(cells.index_of(first + Tile{frame * set.span.width, 0})));
    return set;
}

} // namespace

void read_sprites(const TomlTable& root, const ContentFileReader& read_image, Content& content) {
    std::map<std::string, SpriteSheet> sheets;
    int cells = 0;
    for (const TomlValue& row : root.list_or_empty("sprite")) {
        const TomlTable table = row.table();
        const std::string name = table["name"].text();
        if (std::ranges::any_of(sheets, [&](const auto& sheet) { return sheet.second.find(name); }))
            table["name"].fail(fmt::format("\"{}\" is defined twice", name));
        SpriteSheet& sheet = sheets[table["image"].text()];
        if (!sheet.atlas) sheet = read_sheet(table["image"], read_image, content);
        const SpriteSet& set = sheet.sets[name] = read_set(table, *sheet.atlas);
        cells += int(set.span.area() * set.frames.size());
        if (cells > most_cells)
            table["name"].fail(fmt::format("\"{}\" is past the limit of {} cells", name, most_cells));
    }
    for (auto& [name, sheet] : sheets)
        content.sheets.push_back(std::make_shared<const SpriteSheet>(std::move(sheet)));
}

void require_sprites(const TomlTable& root, const Content& content, const SpriteSheet& built_in) {
    const auto require = [&](const char* list, const char* key, const char* suffix) {
        for (const TomlValue& row : root[list].list()) {
            const std::string name = row.table().text_or_empty(key);
            const auto has_it = [&](const auto& sheet) { return sheet->find(name + suffix) != nullptr; };
            if (name.empty() || has_it(&built_in) || std::ranges::any_of(content.sheets, has_it)) continue;
            const bool facing = list == std::string_view("creature");
            row.table()[key].fail(
                fmt::format("names \"{}{}\", which is not in the sprite sheet", name, facing ? suffix : ""));
        }
    };
    require("tile", "sprite", "");
    require("tile", "shadow", "");
    require("tile", "rim", ".edge");
    require("item", "sprite", "");
    require("creature", "sprite", ".south");
}

} // namespace colony
