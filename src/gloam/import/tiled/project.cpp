#include <nlohmann/json.hpp>

#include "gloam/core/budget.hpp"
#include "gloam/import/tiled/map.hpp"

namespace gloam::tiled {

ClassDefaults read_class_defaults(std::string_view project) try {
    using nlohmann::json;
    constexpr std::size_t max_bytes = 4 << 20;
    Budget(max_bytes, "bytes in a project").spend(project.size());
    json document = json::parse(project);
    ClassDefaults classes;
    for (json& type : document["propertyTypes"]) {
        PropertyTable table;
        for (json& member : type["members"]) {
            const json& value = member["value"];
            if (value.is_structured() || value.is_null()) continue;
            table[lower_case(member.at("name").get<std::string>())] =
                value.is_string() ? value.get<std::string>() : value.dump();
        }
        if (table.empty()) continue;
        classes[lower_case(type.at("name").get<std::string>())] = {
            {std::make_shared<const PropertyTable>(std::move(table))}};
    }
    return classes;
} catch (const nlohmann::json::exception&) {
    throw Error("is not a well-formed Tiled project");
}

} // namespace gloam::tiled
