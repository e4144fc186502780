// Lights each cell's ink and paper once, so that cells.frag need not light every pixel.

#ifdef LAMPLIT
#include "surface_light.glsl"
#else
#include "tile_light.glsl"
#endif

uniform usampler2D cells;
uniform ivec2 cell_wrap;

out uvec2 result;

uint packed_rgb(vec3 rgb) {
    uvec3 bytes = uvec3(min(max(rgb, background.rgb), 1.0) * 255.0 + 0.5);
    return bytes.r | bytes.g << 8 | bytes.b << 16;
}

#if defined(LAMPLIT) && defined(DECORATED)
// Each channel of each tile wanders on its own, in firelight and on water. The brightness stays as it is, and
// with it the band.
vec3 dancing(vec3 rgb, ivec2 tile, vec3 amount) {
    uvec3 seed = uvec3(tile.x * 7919 + tile.y * 104729) * uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);
    seed = (seed ^ seed >> 15) * 0x2C1B3C6Du;
    vec3 pace = vec3(ivec3(seed >> 26)) + 30.0;
    vec3 swing = sin(flicker_phase * pace + vec3(ivec3(seed >> 8 & 255u))) * flicker_strength;
    vec3 danced = rgb * (1.0 + amount * swing);
    return danced * (level_of(rgb) + 1e-4) / (level_of(danced) + 1e-4);
}
#endif

void main() {
    ivec2 tile = ivec2(gl_FragCoord.xy);
    uvec2 bits = texelFetch(cells, (tiles.xy + tile) & cell_wrap, 0).rg;
    vec3 ink = unpack_rgb(bits.x >> 16 | bits.y << 16);
    vec3 paper = unpack_rgb(bits.y >> 8);
#ifdef LAMPLIT
    vec2 point = in_buffers(vec2(tile) + 0.5);
    float gain = 1.0;
#ifdef DECORATED
    LampWay way = lamp_way(texture(lamp_ways, point));
    float firelit = way.flicker * way.level / (way.level + 40.0);
    vec4 lighting = texture(illumination, point);
    // No lamp shines on the inside of a wall, so its warmth is the sign that one shines beside it.
    if (lighting.a >= in_wall) firelit = 0.7 * clamp((lighting.r - lighting.b) / (lighting.r + 1e-3), 0.0, 1.0) * (1.0 - daylight());
    gain += flicker_at(vec2(tile)) * min(firelit, flicker_room(lighting));
#endif
    // Strokes are thin, so at night ink that is paler than its paper is lifted, and the paper falls back.
    float lift = (1.0 - daylight()) * graded * step(level_of(paper), level_of(ink));
    float glare = mix(1.0, inversesqrt(1.0 + 0.45 * sqrt(luminance(texture(illumination, point).rgb))), lift);
    ink = lit_at(point, ink, gain * (1.0 + 0.3 * lift), min(colour_keeping() + 0.45, 1.0));
    paper = lit_at(point, paper, gain * glare, min(colour_keeping() + vec2(0.3, 0.0), 1.0));
#ifdef DECORATED
    float water = has(texelFetch(shades, (tiles.xy + tile) & shades_wrap, 0).r >> 24, shimmers_flag);
    ink = dancing(ink, tiles.xy + tile, vec3(0.07, 0.02, 0.24) * firelit + vec3(0.1, 0.2, 0.2) * water);
    paper = dancing(paper, tiles.xy + tile, vec3(0.07, 0.02, 0.24) * firelit + vec3(0.1, 0.14, 0.16) * water);
#endif
#else
    vec4 lighting = texelFetch(light, tile, 0);
    ink = illuminate(ink, lighting) * light_gain;
    paper = illuminate(paper, lighting) * light_gain;
#endif
    uint ink_bits = packed_rgb(ink);
    result = uvec2(bits.x & 0xFFFFu | ink_bits << 16, ink_bits >> 16 | packed_rgb(paper) << 8);
}
