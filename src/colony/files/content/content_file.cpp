#include "colony/files/content/content_file.hpp"

#include <fmt/core.h>

#include <climits>

#include "colony/files/content/sprites.hpp"
#include "colony/files/content/tables.hpp"
#include "colony/files/content/tiles.hpp"
#include "colony/files/content/tuning.hpp"
#include "gloam/core/error.hpp"
#include "gloam/import/read_file.hpp"
#include "gloam/scene/atlas.hpp"

namespace colony {

namespace {

constexpr int content_format = 1;
constexpr std::size_t max_file_bytes = 1 << 20;
/// Written out again, over the built-in content, a file grows.
constexpr std::size_t max_whole_bytes = 4 * max_file_bytes;

Content read_content(const TomlTable& root, const ContentFileReader& read_image) {
    if (const auto format = root.find("format"); format && format->integer(1, INT_MAX) > content_format)
        format->fail(fmt::format("is from a newer Gloam; this one reads format {}", content_format));
    Content content;
    read_item_kinds(root, content);
    read_factions(root, content);
    read_creature_kinds(root, content);
    read_objectives(root, content);
    const std::vector<TomlTable> kind_tables = read_kinds(root["tile"], content);
    read_tuning(root, kind_tables, content);
    read_sprites(root, read_image, content);
    return content;
}

/// The generators and the camps put these kinds on their layers.
void require_built_in_layers(const TomlValue& list) {
    const TileKinds& built_in = standard_content()->kinds;
    for (const TomlValue& item : list.list()) {
        const TomlTable table = item.table();
        const std::optional<KindId> id = built_in.find(table["name"].text());
        const std::optional<TomlValue> layer = table.find("layer");
        if (!id || !layer || layer->choice<BoardLayer>(layer_names) == built_in[*id].layer) continue;
        layer->fail(fmt::format("of the built-in {} must stay \"{}\"", built_in[*id].name,
                                layer_names[std::size_t(built_in[*id].layer)]));
    }
}

} // namespace

Content parse_content(std::string_view toml, std::string_view origin, const ContentFiles& files) {
    if (toml.size() > max_whole_bytes)
        throw Error(fmt::format("{}: larger than the limit of {} bytes", origin, max_whole_bytes));
    const auto read_image = [&](const std::string& name) {
        const auto found = files.find(name);
        if (found == files.end()) throw Error(name + ": is missing");
        return found->second;
    };
    Content content;
    read_toml_over({embedded_content("colony.toml")}, toml, origin,
                   [&](const TomlTable& root) { content = read_content(root, read_image); });
    content.source = toml;
    return content;
}

Content change_content(std::string_view toml, std::string_view origin, const SpriteSheet& sprites,
                       const std::filesystem::path& folder, const Content& base) {
    static constexpr std::string_view named_lists[] = {"tile", "item", "creature", "objective"};
    const auto read_image = [&](const std::string& name) {
        return base.files.contains(name) ? base.files.at(name) : read_file(folder / name, max_file_bytes);
    };
    ContentFiles files;
    const std::string whole =
        read_toml_over({base.source, named_lists}, toml, origin, [&](const TomlTable& root) {
            require_built_in_layers(root["tile"]);
            Content content = read_content(root, read_image);
            require_sprites(root, content, sprites);
            files = std::move(content.files);
        });
    // Read as a save will read it, so that the two cannot differ.
    return parse_content(whole, origin, files);
}

std::shared_ptr<const Content> load_content(const std::filesystem::path& file, const SpriteSheet& sprites) {
    return std::make_shared<const Content>(
        change_content(read_file(file, max_file_bytes), file.string(), sprites, file.parent_path()));
}

std::shared_ptr<const Content> standard_content() {
    static const auto content =
        std::make_shared<const Content>(parse_content(embedded_content("colony.toml"), "colony.toml"));
    return content;
}

} // namespace colony
