#pragma once

#include "colony/app/cli/options.hpp"

namespace colony {

void add_serve_options(Options& options, Invocation& given);
void add_join_options(Options& options, Invocation& given);

// Each works out what follows from the options once all are read, and throws Error for those that do not fit.

void settle_hosting(std::span<const std::string> named, Invocation& given);
void settle_joining(Invocation& given);

} // namespace colony
