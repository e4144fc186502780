#pragma once

#include "colony/app/cli/invocation.hpp"

namespace colony {

/// Reads the campaign if the options need one, and settles what `--campaign`, `--mission` and `--solution`
/// imply. `named` are the options that were given. Throws Error for any that do not go together.
void choose_mission(std::span<const std::string> named, Invocation& given);

} // namespace colony
