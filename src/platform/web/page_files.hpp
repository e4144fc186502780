#pragma once

#include <cstdlib>
#include <string>
#include <vector>

namespace colony {

/// Empties one of the page's queues of paths.
[[nodiscard]] inline std::vector<std::string> take_paths(char* (*next)()) {
    std::vector<std::string> paths;
    while (char* path = next()) {
        paths.emplace_back(path);
        std::free(path);
    }
    return paths;
}

} // namespace colony
