#include "colony/net/wire/address.hpp"

#include <fmt/core.h>

#include <regex>

#include "colony/net/wire/plain_text.hpp"
#include "gloam/core/error.hpp"

namespace colony::net {

std::string Address::authority() const {
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                               : fmt::format("[{}]:{}", host, port);
}

std::string Address::url() const {
    return fmt::format("{}://{}{}", is_secure ? "wss" : "ws", authority(), path == "/" ? "" : path);
}

bool Address::is_loopback() const {
    return host == "localhost" || host == "::1" || (is_numeric() && host.starts_with("127."));
}

bool Address::is_numeric() const {
    return host.find(':') != std::string::npos || host.find_first_not_of("0123456789.") == std::string::npos;
}

Address parse_address(std::string_view text) {
    constexpr std::size_t longest_address = 300;
    static const std::regex pattern(
        R"(((?:ws|http)(s?)://)?(?:([a-z0-9._-]+)|\[([0-9a-f:.]+)\])(?::([0-9]{1,5}))?(/[a-z0-9/._~%-]*)?(?:\?[!-~]*)?)",
        std::regex::icase);
    const std::string whole = trimmed(text);
    require_plain("an address", whole, longest_address);
    std::smatch parts;
    if (!std::regex_match(whole, parts, pattern) || (parts[5].matched && std::stoi(parts[5]) > UINT16_MAX))
        throw gloam::Error(fmt::format("'{}' is not an address such as 127.0.0.1:{}", whole, default_port));
    Address address{.host = parts.str(3) + parts.str(4), .is_secure = parts.length(2) > 0};
    for (char& letter : address.host)
        letter = letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
    if (parts[1].matched) address.port = address.is_secure ? 443 : 80;
    if (parts[5].matched) address.port = std::uint16_t(std::stoi(parts[5]));
    if (parts[6].matched) address.path = parts[6];
    return address;
}

} // namespace colony::net
