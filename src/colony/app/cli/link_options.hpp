#pragma once

#include "colony/app/cli/invocation.hpp"

namespace colony {

/// Reads the parameters of a page's address, each as NAME=VALUE, as the options of `gloam play`.
/// A link may come from anyone, so it can name no file, and can ask for only so much work.
/// Throws Error, naming the option and the cause.
[[nodiscard]] Invocation read_link(const std::vector<std::string>& parameters);

} // namespace colony
