#pragma once

#include <span>

#include "colony/files/saves/archive.hpp"

namespace colony {

/// Turns the documents of one format into those of the next. Each throws a JSON exception, or Error, for a
/// wrong shape.
struct Migration {
    void (*world)(Json& document);
    void (*recording)(Json& document);
};

/// The first leads from format 1 to 2. A released one never changes.
[[nodiscard]] std::span<const Migration> migrations();

} // namespace colony
