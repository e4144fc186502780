#pragma once

#include <optional>
#include <string>

// What the names in other people's maps mean, in any letter case and whatever stands round them.

namespace gloam::tiled {

struct NameMeaning {
    bool wall = false;
    bool open = false;     ///< It says outright that it does not block.
    bool hollow = false;   ///< Water or a pit, which can be seen over and bridged.
    bool fence = false;    ///< It can be seen over.
    bool overhead = false; ///< A roof or a tree top.
};

/// Of a layer, a class or an object.
[[nodiscard]] NameMeaning meaning_of(std::string_view name);

/// Whether a property says that its holder blocks, or that it does not, if it says either.
[[nodiscard]] std::optional<bool> says_blocks(std::string_view name, std::string_view value);

/// A property's value as a yes or a no, if it is one.
[[nodiscard]] std::optional<bool> truth_of(std::string_view value);

/// In lower case, with no spaces at its ends.
[[nodiscard]] std::string plain_name(std::string_view name);

} // namespace gloam::tiled
