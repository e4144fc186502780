#pragma once

#include "colony/ui/widgets/widgets.hpp"

namespace colony {

// What the interface shows of one settler's stealth.

/// A gem as bright as the light that they stand in, and how far off they would be seen.
void draw_light_gem(const Screen& screen, EntityId id);
/// Buttons for what they can throw, and for the gear that they wear or could.
void draw_kit(const Screen& screen, EntityId id);
/// The end of that, with no buttons for throwing. It goes on the current line.
void draw_gear(const Screen& screen, EntityId id);

/// Such as "silent" or "heard within 8".
[[nodiscard]] Line loudness_of(const World& world, std::optional<Sound> sound);
[[nodiscard]] Line skills_of(const World& world, EntityId id);
[[nodiscard]] Rgb colour_of(Band band);

} // namespace colony
