#pragma once

#include <cstdint>

namespace colony {

/// Tells one game from all others, even on the same land. It is saved, but the rules and the hash never read
/// it.
enum class GameId : std::uint32_t { none };

} // namespace colony
