#pragma once

#include <cstddef>

namespace colony::net {

// docs/together.md states each of these.

inline constexpr std::size_t max_players = 64;
/// Players and spectators together.
inline constexpr std::size_t max_guests = 128;
/// Those, and browsers that are fetching the game.
inline constexpr std::size_t max_connections = 256;
/// Loopback has no such limit, since a proxy brings everyone from there.
inline constexpr std::size_t max_connections_from_one_address = 32;

inline constexpr std::size_t max_client_message_bytes = 16 << 10;
inline constexpr std::size_t max_server_message_bytes = 4 << 20;
inline constexpr std::size_t max_snapshot_bytes = 64 << 20;
/// What may wait for a slow client, beyond a snapshot.
inline constexpr std::size_t max_backlog_bytes = 4 << 20;

inline constexpr std::size_t max_name_characters = 24;
/// With the number that tells it from another of the same.
inline constexpr std::size_t max_shown_name_characters = max_name_characters + 4;
inline constexpr std::size_t max_chat_characters = 200;
inline constexpr std::size_t max_password_characters = 200;

/// Either end gives up on the other after so long a silence.
inline constexpr double silence_seconds = 10;
/// The most that `--speed` may be, and that players may multiply it by.
inline constexpr int max_server_speed = 1000;
inline constexpr int max_wished_speed = 8;

} // namespace colony::net
