#include "colony/files/migrations.hpp"

#include <nlohmann/json.hpp>

namespace colony {
namespace {

void add_to_each(Json& document, const char* component, const char* field, const Json& value) {
    for (Json& one : document.at("world").at("entities").at(component).at("values")) one[field] = value;
}

void to_format_2(Json& document) {
    document["game"] = 0;
    document.at("world").at("story")["first_assault"] = nullptr;
    add_to_each(document, "job", "post", nullptr);
    add_to_each(document, "site", "hold_up", 0);
    if (!document.contains("map_art")) return;
    document["map_art"]["animations"] = Json::array();
    document["map_art"]["frame"] = nullptr;
}

} // namespace

std::span<const Migration> migrations() {
    static constexpr Migration all[] = {to_format_2};
    return all;
}

} // namespace colony
