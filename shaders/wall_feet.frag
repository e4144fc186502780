// Starts a page of `contact_shadows` with the darkness at the foot of walls and trees.

#include "page.glsl"

out vec4 darkness;

float is_opaque(ivec2 tile) {
    return has(flags_of(tile), opaque_flag);
}

void main() {
    vec2 point = point_in_patch();
    ivec2 tile = ivec2(point);
    vec2 offset = fract(point) - 0.5;
    ivec2 side = ivec2(sign(offset));
    vec4 opaque = vec4(is_opaque(tile), is_opaque(tile + ivec2(side.x, 0)), is_opaque(tile + ivec2(0, side.y)),
                       is_opaque(tile + side));
    // It has faded out by the centre of the next tile.
    vec2 t = abs(offset);
    float near = mix(mix(opaque.x, opaque.y, t.x), mix(opaque.z, opaque.w, t.x), t.y);
    darkness = vec4(min(near * near * 2.0, 0.55));
}
