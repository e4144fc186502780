// Lays a layer's cells into the buffers `albedo` and `bumps`.

#include "flips.glsl"
#include "page.glsl"

uniform usampler2D cells;
uniform sampler2D atlas;
uniform sampler2D atlas_normals;
uniform vec3 atlas_layout;
uniform ivec2 cell_wrap;
#ifdef LAYERED
uniform ivec2 flip_wrap;
uniform float paper_alpha;
uniform float opacity;
#else
const float paper_alpha = 1.0;
const float opacity = 1.0;
#endif

layout(location = 0) out vec4 albedo;
layout(location = 1) out vec4 bumps;

void main() {
    vec2 point = point_in_patch() + 1.0 / 4096.0;
    uvec2 bits = texelFetch(cells, on_map(ivec2(point)) & cell_wrap, 0).rg;
    float sprite = float(int(bits.x & 0xFFFFu));
    vec4 art = vec4(unpack_rgb(bits.y >> 8), 1.0) * paper_alpha;
    vec2 normal = vec2(128.0 / 255.0);
#ifndef PLAIN
    vec2 within = fract(point);
#ifdef LAYERED
    uint flip = texelFetch(flips, on_map(ivec2(point)) & flip_wrap, 0).r;
    within = unflipped(within, flip);
#endif
    float row = floor((sprite + 0.5) / atlas_layout.z);
    ivec2 source = ivec2((vec2(sprite - row * atlas_layout.z, row) + within) * atlas_layout.xy);
    source = sprite == 65535.0 ? ivec2(0) : source;
    vec4 texel = texelFetch(atlas, source, 0);
    art = texel * vec4(unpack_rgb(bits.x >> 16 | bits.y << 16), 1.0) + art * (1.0 - texel.a);
#if defined(DECORATED) && defined(LAYERED)
    normal += flipped_normal(texelFetch(atlas_normals, source, 0).rg - normal, flip);
#elif defined(DECORATED)
    normal = texelFetch(atlas_normals, source, 0).rg;
#endif
#endif
    albedo = (sprite == 65535.0 ? vec4(0.0, 0.0, 0.0, paper_alpha) : art) * opacity;
    bumps = vec4(normal, 128.0 / 255.0, 1.0) * albedo.a;
}
