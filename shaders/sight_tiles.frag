// Starts a page of `sight` from the Shades. Red is whether the ground is visible, and green whether it is known.

#include "page.glsl"

uniform bool follows_eyes;

out vec4 result;

void main() {
    vec2 point = point_in_patch();
    ivec2 tile = ivec2(point);
    vec2 offset = fract(point) - 0.5;
    ivec2 side = ivec2(sign(offset));
    uvec4 flags = uvec4(flags_of(tile), flags_of(tile + ivec2(side.x, 0)), flags_of(tile + ivec2(0, side.y)),
                        flags_of(tile + side));
    vec2 t = max(abs(offset) - centre_reach + texel_size * 0.5, 0.0) * 0.5 / max(0.5 - centre_reach + texel_size * 0.5, 0.01);
    vec4 weights = vec4((1.0 - t.x) * (1.0 - t.y), t.x * (1.0 - t.y), (1.0 - t.x) * t.y, t.x * t.y);
    vec4 known = vec4(ivec4(flags & known_flag));
    vec4 visible = vec4(ivec4(flags >> 1 & 1u));
    float seen = follows_eyes ? 0.0 : smoothstep(0.2, 0.8, dot(weights, visible) / max(dot(weights, known), 1e-4));
#ifdef FLAT_WALLS
    // Sight stops in the middle of a wall, but its whole picture is seen.
    seen = max(seen, visible.x * has(flags.x, opaque_flag));
#endif
    result = vec4(seen, smoothstep(0.5, 1.0, dot(weights, known)) * known.x, 0.0, 0.0);
}
