// Draws the ground at the edge of the unknown into a buffer that stands for the whole viewport.

#include "facet.glsl"

out vec2 share;

void main() {
    vec4 point;
    vec2 ground = place_facet(point);
    gl_Position = vec4((point.xy / viewport * 2.0 - point.w) * vec2(1.0, -1.0), 0.0, point.w);
    // The edge of a tile may already be fading.
    vec2 inner = mix(ground - box.xy, vec2(0.5), 0.8);
    share = (floor(mod(first_in_buffers + box.xy + 0.5, buffer_tiles)) + inner) / buffer_tiles;
}
