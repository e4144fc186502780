#include "colony/files/saves/world_json.hpp"

#include "colony/files/content/content_file.hpp"
#include "colony/files/saves/fields_json.hpp"
#include "colony/files/saves/map_art_json.hpp"
#include "colony/sim/refit.hpp"
#include "colony/sim/restore.hpp"

namespace colony {
namespace {

std::shared_ptr<const Content> content_in(const Json& document) {
    const auto source = Decoder().field<std::string>(document, "content");
    if (source == standard_content()->source) return standard_content();
    const auto listed = document.find("content_files");
    if (listed == document.end() || !listed->is_object() ||
        !std::ranges::all_of(*listed, [](const Json& file) { return file.is_binary(); }))
        throw Error("is damaged: content_files has the wrong type");
    ContentFiles files;
    for (const auto& [name, bytes] : listed->items())
        files[name].assign(bytes.get_binary().begin(), bytes.get_binary().end());
    return std::make_shared<const Content>(parse_content(source, "the content in it", files));
}

/// In bytes, or 0 if there is none.
std::size_t size_of_grid(const Json& document, const std::string& path) {
    const Json::json_pointer grid(path);
    return document.contains(grid) && document[grid].is_binary() ? document[grid].get_binary().size() : 0;
}

/// With every grid at its size.
std::unique_ptr<World> blank_world(const Json& document, std::shared_ptr<const Content> content) {
    Decoder decoder;
    const Size size{decoder.field<int>(document, "width"), decoder.field<int>(document, "height")};
    if (size.empty() || std::max(size.width, size.height) > max_map_side) {
        throw Error(fmt::format("is damaged: its map is {}x{}, and a side must be from 1 to {}", size.width,
                                size.height, max_map_side));
    }
    // A size that lies would cost a gigabyte before any grid was read.
    if (size_of_grid(document, "/world/board/ground") < size.area())
        throw Error("is damaged: world.board.ground is too small for the map");
    const int colonies = decoder.field<int>(document, "colonies");
    if (colonies < 1 || colonies > max_colonies) throw Error("is damaged: colonies is out of range");
    const auto has_map = [&](std::size_t side) {
        return size_of_grid(document, fmt::format("/world/sides/{}/map/memory", side)) >= size.area();
    };
    for (std::size_t side = 0; side < std::size_t(colonies); ++side) {
        if (!has_map(side)) throw Error("is damaged: world.sides.map.memory is too small for the map");
    }
    auto world = std::make_unique<World>(std::move(content), Board(size, KindId::none), colonies);
    for (Side& faction : world->factions()) {
        if (has_map(index_of(faction.id))) faction.map = SideMap(size);
    }
    return world;
}

/// With nothing derived.
std::unique_ptr<World> read_state(const Json& document, std::shared_ptr<const Content> content) {
    std::unique_ptr<World> world = blank_world(document, std::move(content));
    Decoder(*world).read_field(document, "world", *world);
    world->origin.game = GameId(Decoder().field<std::uint32_t>(document, "game"));
    Decoder(*world).read_field(document, "player", world->origin.player);
    if (!world->player().map.exists()) throw Error("is damaged: its player has no map");
    if (document.contains("map_art")) world->origin.art = decode_map_art(document["map_art"], *world);
    return world;
}

} // namespace

void write_world(MessageWriter& out, const World& world) {
    const auto write = [&](const char* name, const auto& value) {
        out.key(name);
        write_value(out, value);
    };
    out.object(world.origin.art.mural ? 9 : 8);
    write("content", world.content->source);
    out.key("content_files");
    out.object(world.content->files.size());
    for (const auto& [name, bytes] : world.content->files) {
        out.key(name);
        out.blob(std::as_bytes(std::span(bytes)));
    }
    write("width", world.board.size().width);
    write("height", world.board.size().height);
    write("colonies", world.colony_count());
    write("player", world.origin.player);
    write("game", world.origin.game);
    write("world", world);
}

void write_art(MessageWriter& out, const MapArt& art) {
    if (!art.mural) return;
    out.key("map_art");
    out.document(encode_map_art(art));
}

Json encode_world(const World& world) {
    MessageWriter out;
    write_world(out, world);
    write_art(out, world.origin.art);
    return out.to_document();
}

std::unique_ptr<World> decode_world(const Json& document) {
    std::unique_ptr<World> world = read_state(document, content_in(document));
    try {
        restore(*world);
    } catch (const Error& error) {
        throw Error(std::string("is damaged: ") + error.what());
    }
    return world;
}

std::unique_ptr<World> with_content(const World& world, std::shared_ptr<const Content> content) {
    require_same_rows(*world.content, *content);
    std::unique_ptr<World> changed = read_state(encode_world(world), std::move(content));
    changed->origin = world.origin;
    refit(*changed);
    restore(*changed);
    return changed;
}

} // namespace colony
