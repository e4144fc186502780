// Looks up the cell under each pixel, and then its texel, so no sprite can bleed into another.

uniform usampler2D cells;
uniform sampler2D atlas;
uniform ivec2 cell_wrap;
uniform vec3 atlas_layout; // A cell's width and height in texels, and the cells in a row.
uniform float opacity;

in vec2 ground;
flat in vec4 patch_bounds;

out vec4 colour;

void main() {
    // A pixel exactly between two texels always takes the same one, or art would shimmer as it pans.
    vec2 at = clamp(ground + 1.0 / 4096.0, patch_bounds.xy, patch_bounds.zw);
    uvec2 bits = texelFetch(cells, (tiles.xy + ivec2(at)) & cell_wrap, 0).rg;
    float sprite = float(int(bits.x & 0xFFFFu));
    vec3 art = unpack_rgb(bits.y >> 8);
#ifndef PLAIN
    float row = floor((sprite + 0.5) * (1.0 / atlas_layout.z));
    ivec2 corner = ivec2(vec2(sprite - row * atlas_layout.z, row) * atlas_layout.xy);
    vec4 texel = texelFetch(atlas, corner + ivec2(fract(at) * atlas_layout.xy), 0);
    art = texel.rgb * unpack_rgb(bits.x >> 16 | bits.y << 16) + art * (1.0 - texel.a);
#endif
#ifdef LIT
    art = max(illuminate(art, light_at(at)), background.rgb);
#endif
    bool empty = sprite == 65535.0;
#ifdef SOLID
    colour = vec4(empty ? background.rgb : art, 1.0);
#else
    colour = finished(vec4(art, 1.0) * (empty ? 0.0 : opacity));
#endif
}
