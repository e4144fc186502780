// One texel for each tile: the lamplight that its floor gives back, and in alpha whether it stops light.

#include "surface_light.glsl"

uniform sampler2D lamps;
uniform ivec2 bounce_first;

out vec4 result;

void main() {
    ivec2 tile = bounce_first + ivec2(gl_FragCoord.xy);
    uint flags = texelFetch(shades, tile & shades_wrap, 0).r >> 24;
    bool open = (flags & (known_flag | opaque_flag)) == known_flag && clamp(tile, bounds.xy, bounds.zw) == tile;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; ++i)
        sum += texture(lamps, in_buffers(vec2(tile - tiles.xy) + 0.26 + 0.5 * vec2(i & 1, i >> 1))).rgb;
    sum *= 0.25;
    // A floor is brown, so what it gives back is warmer.
    result = open ? vec4(sum * vec3(1.0, 0.9, 0.75) * min(1.0, 255.0 / (level_of(sum) + 1.0)), 0.0) : vec4(0.0, 0.0, 0.0, 1.0);
}
