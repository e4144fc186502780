#include "gloam/scene/day/look.hpp"

#include <glm/geometric.hpp>

#include "gloam/field/light.hpp"

namespace gloam {

void show_daylight(const NaturalLight& day, ArtKind art, bool high_contrast, Scene& scene) {
    Lighting& lighting = scene.lighting;
    // Thin strokes on dark paper need more light than sprites do. A map's own art was drawn for daylight, and
    // is often darker than the game's and told apart by its colours alone.
    const bool glyphs = art == ArtKind::glyphs;
    const bool mural = art == ArtKind::mural;
    const float darkness = 1 - float(level_of(day.sky + day.sun)) / 255;
    lighting.exposure = glyphs ? 1.1F + 0.7F * darkness
                               : 1 + darkness * (high_contrast ? 0.35F
                                                 : mural       ? 0.25F
                                                               : 0);
    lighting.vividness = glyphs ? 0.25F : mural ? 0.4F : 0;
    lighting.sky = day.sky_and_flash();
    lighting.sun = day.sun;

    Lights& lights = *scene.lights;
    lights.sun = day.sun_ray;
    lights.moon = day.moon_ray;
    lights.moonlight = std::min(1.F, float(day.moon_height_permille) / 400);

    // At night a faint light from the moon keeps slopes legible.
    const Tile towards = day.sun_ray.value_or(day.moon_ray.value_or(SkyRay{})).towards;
    const float strength = 0.45F + 0.55F * std::min(1.F, float(level_of(day.sun)) / 64);
    lighting.towards_sun = glm::normalize(glm::vec2(towards.x, towards.y)) * strength;
}

Atmosphere atmosphere_of(const NaturalLight& day) {
    // Hollows have only the sky's light, and billows the sun's too.
    const Rgb light = day.sky_and_flash() + day.sun;
    const int brightness = level_of(light);
    // Each leans to blue, since the plain sum of a warm sun and a cool sky is grey.
    const auto bluish = [](Rgb colour, int level) {
        const Rgb hue =
            mixed(multiplied(colour, {225, 222, 255}), scaled(white, level_of(colour), 255), 1, 4);
        return scaled(hue, level, std::max(level_of(hue), 1));
    };
    return {.mist_shade = bluish(day.sky, (level_of(day.sky) + brightness) * (130 + brightness / 2) / 760),
            .mist_light = bluish(light, brightness * 5 / 6),
            // Warm haze over grass would be mud, and pale haze over sunset grass grey, so it is a deep blue.
            .haze = mixed(mixed(day.sky, light, 1, 2), scaled({112, 140, 255}, brightness, 255), 5, 6),
            // Under a low, warm sun, thick haze would look like frost.
            .haze_strength = 1 - float(std::clamp(day.sun.r - day.sun.b, 0, 100)) / 220};
}

} // namespace gloam
