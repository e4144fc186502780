#pragma once

#include <span>

#include "colony/files/archive.hpp"

namespace colony {

/// Turns the world's document from one format into the next. It may throw Json::exception for a damaged one.
using Migration = void (*)(Json&);

/// Element n starts from format n + 1. Only ever append.
[[nodiscard]] std::span<const Migration> migrations();

} // namespace colony
