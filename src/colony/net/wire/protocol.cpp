#include "colony/net/wire/protocol.hpp"

#include "colony/files/saves/fields_json.hpp"
#include "colony/files/saves/save_format.hpp"
#include "colony/net/wire/limits.hpp"
#include "colony/net/wire/plain_text.hpp"
#include "colony/sim/tick.hpp"

namespace colony::net {
namespace {

/// Of a refusal or a reason.
constexpr std::size_t max_sentence_characters = 400;

std::string message_bytes(const auto& message) {
    std::string bytes;
    Json::to_msgpack(encode<FieldLayout::listed>(message), bytes);
    return bytes;
}

auto about_a_message(auto&& read) {
    try {
        return read();
    } catch (const Error& error) {
        throw Error(std::string("a message ") + error.what());
    }
}

Json parse_message(std::string_view bytes, std::size_t max_bytes) {
    if (bytes.size() > max_bytes) throw Error(fmt::format("a message is limited to {} bytes", max_bytes));
    return about_a_message([&] { return parse_message_pack(bytes); });
}

template <class Message>
Message decode_message(const Json& json, const Ranges& ranges) {
    return about_a_message([&] {
        Message message;
        Decoder(ranges, FieldLayout::listed).read_as("message", json, message);
        return message;
    });
}

void require_version(std::string_view what, std::uint64_t theirs, std::uint64_t ours) {
    if (theirs == ours) return;
    throw Error(fmt::format("the server is another version of Gloam: it has {} {}, and you have {}", what,
                            ours, theirs));
}

/// The rest of another version's Hello may have any shape.
void require_protocol(const Json& json) {
    const bool is_hello =
        json.is_array() && json.size() == 2 && json[0] == 0 && json[1].is_array() && !json[1].empty();
    if (is_hello && json[1][0].is_number_unsigned())
        require_version("protocol", json[1][0], protocol_version);
}

void require_within(std::string_view what, std::int64_t value, std::int64_t lowest, std::int64_t highest) {
    if (value < lowest || value > highest) throw Error(fmt::format("{} is out of range", what));
}

void check_message(const auto&) {}

void check_message(const Hello& hello) {
    require_version("rules", hello.rules, rules_version);
    require_version("save format", std::uint64_t(hello.save_format), std::uint64_t(save_format()));
    require_plain("a name", hello.name, max_name_characters);
    require_plain("a password", hello.password, max_password_characters);
}

void check_message(const Say& say) {
    require_plain("a line of chat", say.text, max_chat_characters);
}
void check_message(const Wish& wish) {
    require_within("a speed", wish.speed, 1, max_wished_speed);
}
void check_message(const Goodbye& goodbye) {
    require_plain("a reason", goodbye.reason, max_sentence_characters);
}
void check_message(const Pointed& pointed) {
    require_plain("a name", pointed.name, max_shown_name_characters);
}
void check_message(const Player& player) {
    require_plain("a name", player.name, max_shown_name_characters);
}

void check_message(const Welcome& welcome) {
    require_within("the number of players", std::ssize(welcome.players), 1, max_players + max_guests);
    for (const Player& player : welcome.players) check_message(player);
    if (std::ranges::count(welcome.players, welcome.id, &Player::id) != 1)
        throw Error("a welcome is for nobody");
}

void check_message(const Receipt& receipt) {
    require_plain("a refusal", receipt.refusal.value_or(""), max_sentence_characters);
}

void check_message(const Pace& pace) {
    require_within("the pace", pace.ticks_a_second, 0,
                   ticks_per_second * max_server_speed * max_wished_speed);
    require_within("a speed", pace.speed, 1, max_wished_speed);
    require_within("the number of players", pace.awaited, 0, max_players);
}

void check_message(const Said& said) {
    require_plain("a name", said.name, max_shown_name_characters);
    require_plain("a line of chat", said.text, max_chat_characters);
}

} // namespace

std::string write_message(const ToServer& message) {
    return message_bytes(message);
}

std::string write_message(const ToClient& message) {
    return message_bytes(message);
}

ToServer read_from_client(std::string_view bytes, const Ranges& ranges) {
    const Json json = parse_message(bytes, max_client_message_bytes);
    require_protocol(json);
    ToServer message = decode_message<ToServer>(json, ranges);
    std::visit([](const auto& held) { check_message(held); }, message);
    return message;
}

ToClient read_from_server(std::string_view bytes, const Ranges& ranges) {
    ToClient message = decode_message<ToClient>(parse_message(bytes, max_server_message_bytes), ranges);
    std::visit([](const auto& held) { check_message(held); }, message);
    return message;
}

Hello own_hello() {
    return {.rules = rules_version, .save_format = save_format()};
}

double cost_of(const ToServer& message, std::size_t bytes) {
    constexpr double bytes_a_unit = 256;
    const bool is_told_to_all =
        std::holds_alternative<Say>(message) || std::holds_alternative<Point>(message) ||
        std::holds_alternative<Wish>(message) || std::holds_alternative<Pause>(message);
    return (std::holds_alternative<Resync>(message) ? 60
            : is_told_to_all                        ? 15
                                                    : 1) +
           double(bytes) / bytes_a_unit;
}

} // namespace colony::net
