#pragma once

#include <cstdint>
#include <string>

namespace colony::net {

inline constexpr std::uint16_t default_port = 4562;

struct Address {
    std::string host = "127.0.0.1"; ///< In lower case, and with no brackets.
    std::uint16_t port = default_port;
    std::string path = "/";
    bool is_secure = false;

    friend bool operator==(const Address&, const Address&) = default;

    /// HOST:PORT
    [[nodiscard]] std::string authority() const;
    /// As ws://HOST:PORT
    [[nodiscard]] std::string url() const;
    [[nodiscard]] bool is_loopback() const;
    /// Whether the host is a number, which no DNS record can lead elsewhere.
    [[nodiscard]] bool is_numeric() const;
};

/// Takes ws://, wss://, http:// and https://, whose ports are the web's, or a bare host, whose port is the
/// game's. Throws Error, with the cause.
[[nodiscard]] Address parse_address(std::string_view text);

} // namespace colony::net
