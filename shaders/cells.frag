// Looks up the cell under each pixel, and then its texel, so no sprite can bleed into another.

#include "flips.glsl"
#include "lens.glsl"
#ifdef LAMPLIT
#include "surface_light.glsl"
#else
#include "tile_light.glsl"
#endif

uniform usampler2D cells;
uniform sampler2D atlas;

in vec2 ground;
flat in vec4 patch_bounds;
flat in vec4 cell_place;
flat in vec2 texel_share;
flat in vec4 atlas_cells;
flat in vec3 darkest;
flat in float samples_per_tile;
flat in float gain;
flat in float alpha;
#ifdef LAMPLIT
in vec2 buffer_point;
flat in vec2 keeping;
#endif
#ifdef LAYERED
flat in ivec4 flip_place;
flat in float paper;
#endif

out vec4 colour;

void main() {
#ifdef SLANTED
    // A pixel on a slanting edge can fall a hair outside its patch.
    vec2 at = clamp(ground, patch_bounds.xy, patch_bounds.zw);
#else
    vec2 at = ground;
#endif
    uvec2 bits = textureLod(cells, floor(at) * cell_place.xy + cell_place.zw, 0.0).rg;
    float sprite = float(int(bits.x & 0xFFFFu));
    vec3 art = unpack_rgb(bits.y >> 8);
    float covered = 1.0;
#ifndef PLAIN
    vec2 share = fract(at);
#ifdef LAYERED
    share = unflipped(share, texelFetch(flips, (flip_place.xy + ivec2(at)) & flip_place.zw, 0).r);
#endif
    float row = floor((sprite + 0.5) * atlas_cells.w);
    vec2 corner = vec2(sprite - row * atlas_cells.z, row) * atlas_cells.xy;
#ifdef PERSPECTIVE
    vec2 within = sharpened(share * atlas_cells.xy, fwidth(ground) * atlas_cells.xy);
    within = clamp(within, vec2(0.5), atlas_cells.xy - 0.5);
    vec4 texel = textureLod(atlas, (corner + within) * texel_share, 0.0);
#else
    vec4 texel = fetch(atlas, corner + floor(share * atlas_cells.xy), texel_share);
#endif
#ifdef LAYERED
    covered = max(texel.a, paper);
    art *= paper;
#endif
    art = (texel.rgb * unpack_rgb(bits.x >> 16 | bits.y << 16) + art * (1.0 - texel.a)) / max(covered, 1e-3);
#endif
#if defined(LIT) && defined(LAMPLIT)
    art = max(lit_at(buffer_point, art, 1.0, keeping), darkest);
#elif defined(LIT)
    art = max(illuminate(art, texelFetch(light, ivec2(at * samples_per_tile), 0)) * gain, darkest);
#endif
    bool empty = sprite == 65535.0;
#ifdef SOLID
    colour = vec4(empty ? darkest : art, 1.0);
#else
    colour = finished(vec4(art, 1.0) * (empty ? 0.0 : alpha * covered));
#endif
}
