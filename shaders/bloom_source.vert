// One instance for each Quad that blooms, drawn into a buffer with four texels to a tile's side on screen.

#include "quad_geometry.glsl"

uniform vec4 bloom_place; // The pixel at the buffer's corner, and its size in texels.

flat out vec4 glow;
flat out vec2 texel_step; // Between the samples that one texel of the buffer takes.

void main() {
    vec4 point = project(place - vec2(tiles.xy));
    vec4 box = upright_box(point);
    vec2 margin = zoom * 0.25 / box.zw;
    vec2 corner = mix(-margin, 1.0 + margin, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    vec2 pixel = upright_point(box, corner) + nudge_in_pixels() / point.w;
    gl_Position = vec4((pixel - bloom_place.xy) / (zoom * 0.25) / bloom_place.zw * 2.0 - 1.0, 0.0, 1.0);

    if (is(mirrored)) corner.x = 1.0 - corner.x;
    vec2 first = vec2(first_cell()) * atlas_layout.xy;
    texel = first + corner * quad_span() * atlas_layout.xy + 1.0 / 256.0;
    texel_bounds = vec4(first, first + quad_span() * atlas_layout.xy - 0.01);
    texel_step = vec2(atlas_layout.x / 16.0 * point.w);
    // A glow is lost in daylight.
    glow = vec4(tint.rgb, 1.0) * tint.a * (1.0 - 0.85 * min(level_of(sky.rgb + sun.rgb), 1.0));
}
