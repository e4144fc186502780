#include "colony/files/maps/wall_choice.hpp"

#include <sstream>

#include "colony/files/maps/tiled_words.hpp"
#include "gloam/core/error.hpp"

namespace colony {

WallChoice wall_choice_from(std::string_view text) {
    std::vector<std::string> names;
    std::istringstream list(std::string(text) + ',');
    for (std::string name; std::getline(list, name, ',');) {
        if (names.emplace_back(plain_name(name)).empty()) throw gloam::Error("a name is empty");
    }
    if (names == std::vector<std::string>{"none"}) names.clear();
    return names;
}

} // namespace colony
