#include "colony/files/world_json.hpp"

#include "colony/files/content_file.hpp"
#include "colony/files/fields_json.hpp"
#include "colony/files/map_art_json.hpp"
#include "colony/sim/restore.hpp"

namespace colony {
namespace {

std::shared_ptr<const Content> content_from(const std::string& source) {
    if (source == standard_content()->source) return standard_content();
    return std::make_shared<const Content>(parse_content(source, "the content in it"));
}

/// With every grid at its size.
std::unique_ptr<World> blank_world(const Json& document) {
    Decoder decoder;
    const Size size{decoder.field<int>(document, "width"), decoder.field<int>(document, "height")};
    if (size.empty() || std::max(size.width, size.height) > max_map_side) {
        throw Error(fmt::format("is damaged: its map is {}x{}, and a side must be from 1 to {}", size.width,
                                size.height, max_map_side));
    }
    // A size that lies would cost a gigabyte before any grid was read.
    const Json::json_pointer ground("/world/board/ground");
    if (!document.contains(ground) || !document[ground].is_binary() ||
        document[ground].get_binary().size() < size.area())
        throw Error("is damaged: world.board.ground is too small for the map");
    auto world = std::make_unique<World>(content_from(decoder.field<std::string>(document, "content")),
                                         Board(size, KindId::none));
    if (decoder.field<bool>(document, "has_raider_map")) world->raiders = RaiderMap(size);
    return world;
}

} // namespace

Json encode_world(const World& world) {
    Json document;
    document["content"] = world.content->source;
    document["width"] = world.board.size().width;
    document["height"] = world.board.size().height;
    document["has_raider_map"] = world.raiders.exists();
    document["world"] = encode(world);
    document["game"] = encode(world.game);
    if (world.art.mural) document["map_art"] = encode_map_art(world.art);
    return document;
}

std::unique_ptr<World> decode_world(const Json& document) {
    std::unique_ptr<World> world = blank_world(document);
    Decoder(*world).read_field(document, "world", *world);
    world->game = GameId(Decoder().field<std::uint32_t>(document, "game"));
    if (document.contains("map_art")) world->art = decode_map_art(document["map_art"], *world);
    try {
        restore(*world);
    } catch (const Error& error) {
        throw Error(std::string("is damaged: ") + error.what());
    }
    return world;
}

} // namespace colony
