// Lays the bottom layer's cells into the buffers `albedo` and `bumps`.

#include "page.glsl"

uniform usampler2D cells;
uniform sampler2D atlas;
uniform sampler2D atlas_normals;
uniform vec3 atlas_layout;
uniform ivec2 cell_wrap;

layout(location = 0) out vec4 albedo;
layout(location = 1) out vec4 bumps;

void main() {
    vec2 point = point_in_patch() + 1.0 / 4096.0;
    uvec2 bits = texelFetch(cells, on_map(ivec2(point)) & cell_wrap, 0).rg;
    float sprite = float(int(bits.x & 0xFFFFu));
    vec3 art = unpack_rgb(bits.y >> 8);
    bumps = vec4(vec3(128.0 / 255.0), 1.0);
#ifndef PLAIN
    float row = floor((sprite + 0.5) / atlas_layout.z);
    ivec2 source = ivec2((vec2(sprite - row * atlas_layout.z, row) + fract(point)) * atlas_layout.xy);
    source = sprite == 65535.0 ? ivec2(0) : source;
    vec4 texel = texelFetch(atlas, source, 0);
    art = texel.rgb * unpack_rgb(bits.x >> 16 | bits.y << 16) + art * (1.0 - texel.a);
#ifdef DECORATED
    bumps.rg = texelFetch(atlas_normals, source, 0).rg;
#endif
#endif
    albedo = vec4(sprite == 65535.0 ? vec3(0.0) : art, 1.0);
}
