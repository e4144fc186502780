#pragma once

#include "colony/files/saves/ranges.hpp"
#include "colony/net/wire/messages.hpp"

namespace colony::net {

// A message is MessagePack, with its fields listed in order.

[[nodiscard]] std::string write_message(const ToServer& message);
[[nodiscard]] std::string write_message(const ToClient& message);

// Both throw Error, with the cause, for anything that is malformed, out of range or not plain text.

[[nodiscard]] ToServer read_from_client(std::string_view bytes, const Ranges& ranges);
[[nodiscard]] ToClient read_from_server(std::string_view bytes, const Ranges& ranges);

/// A Hello with this build's versions.
[[nodiscard]] Hello own_hello();

/// What a message of that size takes from an Allowance. What everyone must then read or wait for costs more.
[[nodiscard]] double cost_of(const ToServer& message, std::size_t bytes);

} // namespace colony::net
