#pragma once

#include "colony/present/text/words.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {

inline std::span<const std::string_view> names_of(Need) {
    return need_names;
}
inline std::span<const std::string_view> names_of(Direction) {
    static constexpr std::string_view names[] = {"E", "NE", "N", "NW", "W", "SW", "S", "SE"};
    return names;
}
inline std::span<const std::string_view> names_of(Activity) {
    return activity_names;
}
inline std::span<const std::string_view> names_of(Feeling) {
    return feeling_names;
}

inline std::span<const std::string_view> names_of(Gait) {
    return gait_names;
}
inline std::span<const std::string_view> names_of(Sound) {
    return sound_names;
}
inline std::span<const std::string_view> names_of(Alertness) {
    return alertness_names;
}
inline std::span<const std::string_view> names_of(Task) {
    return task_names;
}
inline std::span<const std::string_view> names_of(HoldUp) {
    return hold_up_names;
}
inline std::span<const std::string_view> names_of(Errand) {
    return errand_names;
}

/// Writes out any value that lists its `fields`, for the panels that show raw state.
template <class T>
void append_value(Line& line, const World& world, const T& value) {
    if constexpr (std::is_same_v<T, KindId>) {
        line.append("{}", world.kinds()[value].name);
    } else if constexpr (std::is_same_v<T, Species>) {
        line.append("{}", world.content->rules_of(value).name);
    } else if constexpr (std::is_same_v<T, Items>) {
        line.append("{}", in_words(*world.content, value));
    } else if constexpr (std::is_same_v<T, EntityId>) {
        line.append("{}", value ? name_of(world, value) : "nobody");
    } else if constexpr (std::is_same_v<T, Tile>) {
        line.append("{},{}", value.x, value.y);
    } else if constexpr (std::is_same_v<T, Tick>) {
        line.append("tick {}", value.number);
    } else if constexpr (std::is_same_v<T, bool>) {
        line.append("{}", value);
    } else if constexpr (requires { names_of(value); }) {
        line.append("{}", names_of(value)[std::size_t(value)]);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        line.append("{}", std::int64_t(value));
    } else if constexpr (requires { value.has_value(); }) {
        value ? append_value(line, world, *value) : line.append("none");
    } else if constexpr (requires { value.begin(); }) {
        for (const auto& element : value) {
            append_value(line, world, element);
            line.append(" ");
        }
    } else {
        const char* separator = "";
        T::fields(value, [&](const char* name, const auto& field) {
            line.append("{}{} ", std::exchange(separator, ", "), name);
            append_value(line, world, field);
        });
    }
}

} // namespace colony
