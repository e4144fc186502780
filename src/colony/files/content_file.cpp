#include "colony/files/content_file.hpp"

#include <fmt/core.h>

#include <climits>

#include "colony/files/content_kinds.hpp"
#include "colony/files/content_tuning.hpp"
#include "colony/files/read_file.hpp"
#include "gloam/core/error.hpp"
#include "gloam/scene/atlas.hpp"

namespace colony {

/// Defined by the build.
std::string_view embedded_content(std::string_view name);

namespace {

constexpr int content_format = 1;
constexpr std::size_t max_file_bytes = 1 << 20;
/// Written out again, over the built-in content, a file grows.
constexpr std::size_t max_whole_bytes = 4 * max_file_bytes;

Content read_content(const TomlTable& root) {
    if (const auto format = root.find("format"); format && format->integer(1, INT_MAX) > content_format)
        format->fail(fmt::format("is from a newer Gloam; this one reads format {}", content_format));
    Content content;
    const std::vector<TomlTable> kind_tables = read_kinds(root["tile"], content);
    read_tuning(root, kind_tables, content);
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

void require_sprites(const TomlTable& kind, const SpriteSheet& sprites) {
    for (const auto& [key, suffix] : {std::pair{"sprite", ""}, {"shadow", ""}, {"rim", ".edge"}}) {
        const std::string name = kind.text_or_empty(key);
        if (!name.empty() && !sprites.find(name + suffix))
            kind[key].fail(fmt::format("names \"{}\", which is not in the sprite sheet", name));
    }
}

} // namespace

Content parse_content(std::string_view toml, std::string_view origin) {
    if (toml.size() > max_whole_bytes)
        throw Error(fmt::format("{}: larger than the limit of {} bytes", origin, max_whole_bytes));
    Content content;
    read_toml_over({embedded_content("colony.toml")}, toml, origin,
                   [&](const TomlTable& root) { content = read_content(root); });
    content.source = toml;
    return content;
}

Content change_content(std::string_view toml, std::string_view origin, const SpriteSheet& sprites) {
    const std::string whole =
        read_toml_over({embedded_content("colony.toml"), "tile"}, toml, origin, [&](const TomlTable& root) {
            require_built_in_layers(root["tile"]);
            (void)read_content(root);
            for (const TomlValue& kind : root["tile"].list()) require_sprites(kind.table(), sprites);
        });
    // Read as a save will read it, so that the two cannot differ.
    return parse_content(whole, origin);
}

std::shared_ptr<const Content> load_content(const std::filesystem::path& file, const SpriteSheet& sprites) {
    return std::make_shared<const Content>(
        change_content(read_file(file, max_file_bytes), file.string(), sprites));
}

std::shared_ptr<const Content> standard_content() {
    static const auto content =
        std::make_shared<const Content>(parse_content(embedded_content("colony.toml"), "colony.toml"));
    return content;
}

} // namespace colony
