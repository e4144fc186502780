#pragma once

#include "colony/app/cli/invocation.hpp"

namespace colony {

// Both print the summary to `out` when the game ends, and tell `errors` who comes and goes.

void serve(const Invocation& given, std::ostream& out, std::ostream& errors);
void join_server(const Invocation& given, std::ostream& out, std::ostream& errors);

} // namespace colony
