#pragma once

#include "gloam/field/day.hpp"
#include "gloam/scene/scene.hpp"

namespace gloam {

enum class ArtKind : std::uint8_t { sprites, mural, glyphs };

inline constexpr Rgb night_background{9, 10, 20};

/// Gives a scene with Lights the hour's sky, sun and moon, and an exposure that suits its art.
void show_daylight(const NaturalLight& day, ArtKind art, bool high_contrast, Scene& scene);

[[nodiscard]] Atmosphere atmosphere_of(const NaturalLight& day);

} // namespace gloam
