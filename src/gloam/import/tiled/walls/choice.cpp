#include "gloam/import/tiled/walls/choice.hpp"

#include <sstream>

#include "gloam/core/error.hpp"
#include "gloam/import/tiled/walls/words.hpp"

namespace gloam::tiled {

WallChoice wall_choice_from(std::string_view text) {
    std::vector<std::string> names;
    std::istringstream list(std::string(text) + ',');
    for (std::string name; std::getline(list, name, ',');) {
        if (names.emplace_back(plain_name(name)).empty()) throw Error("a name is empty");
    }
    if (names == std::vector<std::string>{"none"}) names.clear();
    return names;
}

} // namespace gloam::tiled
