#pragma once

#include "colony/files/toml/toml_table.hpp"
#include "colony/sim/campaign/mission_plan.hpp"

// What the parts of a mission's file have in common. Names may be in any letter case.

namespace colony {

[[nodiscard]] std::string read_plain_name(const TomlValue& value);
/// One text or a list of them, or none.
[[nodiscard]] std::vector<std::string> read_paragraphs(const std::optional<TomlValue>& value);
/// The number of the settler who has that name.
[[nodiscard]] std::uint32_t read_person(const TomlValue& value, const Content& content);
/// The same for one of the mission's people.
[[nodiscard]] std::uint32_t read_person(const TomlValue& value, const MissionPlan& plan);
/// The name of an object on the map, or [x, y].
[[nodiscard]] Area read_area(const TomlValue& value, const Landscape& land);
[[nodiscard]] KindId read_kind(const TomlValue& value, const Content& content);
/// The index of the step with that name.
[[nodiscard]] std::size_t read_step_name(const TomlValue& value, const Mission& mission);

/// Every object with that name, as one area.
[[nodiscard]] std::optional<Area> area_named(std::string_view name, const Landscape& land);

} // namespace colony
