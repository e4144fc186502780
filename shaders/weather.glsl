// What rain and fog share.

#include "surface_light.glsl"

uniform float amount; // From 0 to 1.
uniform float cycle;  // It goes from 0 to 1 in Lights::cycle_seconds, and all that moves repeats then.

uint flags_of(ivec2 tile) {
    return texelFetch(shades, (tiles.xy + tile) & shades_wrap, 0).r >> 24;
}

// Whether weather shows over a tile in use: 1 if it is known and has no roof, and otherwise 0.
float open_to_weather(ivec2 tile) {
    uint flags = flags_of(tile);
    bool in_use = clamp(tile, ivec2(0), tiles.zw - 1) == tile;
    return in_use ? has(flags, known_flag) * (1.0 - has(flags, roofed_flag) * sky_under_roofs.a) : 0.0;
}

// From 0 to 1: how much of the light at a point of the buffers is lamplight.
float lamplit_at(vec2 point) {
    float level = textureLod(lamp_ways, point, 0.0).w;
    return level / (level + 70.0) * (1.0 - 0.8 * daylight());
}
