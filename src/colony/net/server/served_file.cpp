#include "colony/net/server/served_file.hpp"

#include "colony/files/saves/fields_json.hpp"
#include "colony/net/wire/limits.hpp"
#include "colony/net/wire/plain_text.hpp"

namespace colony::net {
namespace {

void require_sound_table(const Table& table, const World& world) {
    const auto require = [](bool holds, const char* otherwise) {
        if (!holds) throw Error(std::string("is damaged: ") + otherwise);
    };
    require(table.members.size() <= max_players + 1 && table.last_id < PlayerId(UINT32_MAX / 2),
            "it has too many players");
    for (const Member& member : table.members) {
        const Player& player = member.player;
        require_plain("is damaged: a name", player.name, max_shown_name_characters);
        const Side& side = world.side(player.issuer.side);
        require(player.role == (side.faction ? Role::raiders : Role::player) && side.map.exists() &&
                    std::size_t(player.issuer.seat) < max_seats,
                "a player has no place");
        const auto clashes = [&](const Member& other) {
            return other.player.id == player.id || other.player.issuer == player.issuer;
        };
        require(player.id != PlayerId::none && player.id <= table.last_id && member.token != 0 &&
                    std::ranges::count_if(table.members, clashes) == 1,
                "two players cannot be told apart");
    }
}

} // namespace

std::string compose_served_game(const Snapshot& snapshot, Table table) {
    std::erase_if(table.members, [](const Member& member) { return member.player.role == Role::spectator; });
    Json appendix;
    appendix["table"] = encode(table);
    return compose_save(snapshot, pack(appendix));
}

std::string compose_ended_game(const Snapshot& snapshot) {
    return compose_save(snapshot, pack(Json::object({{"table", nullptr}})));
}

ServedGame load_served_game(const std::filesystem::path& file) {
    OpenedSave save = open_save(file);
    return naming(file, [&] {
        ServedGame game{std::move(save.world)};
        const Json appendix = save.appendix.empty() ? Json() : unpack(save.appendix);
        if (!appendix.contains("table")) return game;
        game.table = Decoder(*game.world).field<std::optional<Table>>(appendix, "table");
        game.has_ended = !game.table;
        if (game.table) require_sound_table(*game.table, *game.world);
        return game;
    });
}

} // namespace colony::net
