#pragma once

#include "colony/present/text/words.hpp"
#include "colony/ui/widgets/widgets.hpp"
#include "gloam/inspect/value_text.hpp"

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
inline std::span<const std::string_view> names_of(Chore) {
    return chore_names;
}
inline std::span<const std::string_view> names_of(Errand) {
    return errand_names;
}

/// The game's words for values, in the panels that show raw state.
struct WorldNames {
    const World& world;

    template <class T>
    bool append(std::string& text, const T& value) const {
        if constexpr (std::is_same_v<T, KindId>) {
            text += world.kinds()[value].name;
        } else if constexpr (std::is_same_v<T, Species>) {
            text += world.content->rules_of(value).name;
        } else if constexpr (std::is_same_v<T, Items>) {
            text += in_words(*world.content, value);
        } else if constexpr (std::is_same_v<T, EntityId>) {
            text += value ? name_of(world, value) : "nobody";
        } else if constexpr (requires { names_of(value); }) {
            text += names_of(value)[std::size_t(value)];
        } else {
            return false;
        }
        return true;
    }

    [[nodiscard]] bool is_alive(EntityId id) const { return world.entities.alive(id); }
};

} // namespace colony
