// A wall stops sight and light, and a path goes round it.

#include <gloam/field/light.hpp>
#include <gloam/field/path_finder.hpp>

int main() {
    using namespace gloam;
    constexpr Size map{9, 9};
    constexpr Tile guard{2, 4}, wall{4, 4}, thief{6, 4};

    Opacity opacity(map);
    opacity.set(wall, true);
    const bool seen = see(opacity, {.at = guard, .radius = 8}, Cone(0, 90)).contains(thief);

    LampLight light(map);
    light.add({.at = guard, .colour = white, .radius = 8});
    light.update(opacity);
    const bool dark = band_of(level_of(light.at(thief))) == Band::dark;

    Passage passage(map);
    for (const Tile tile : Rect::of(map)) passage.set_open(tile, tile != wall);
    std::vector<Direction> steps;
    const bool found = PathFinder().find(passage, guard, thief, steps);

    return !seen && dark && light.at(guard) == white && found && length_of(steps) > 4 ? 0 : 1;
}
