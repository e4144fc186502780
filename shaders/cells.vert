// One instance for each facet of the ground.

#include "facet.glsl"
#ifdef LAMPLIT
#include "surface_light.glsl"
#endif

uniform usampler2D cells; // It wraps round.
uniform sampler2D atlas;
uniform ivec2 first_cell; // Of the tiles in use.
uniform vec3 atlas_layout; // A cell's width and height in texels, and the cells in a row.
uniform float opacity;

out vec2 ground;
flat out vec4 patch_bounds;
flat out vec4 cell_place; // A cell as a share of its texture, and the middle of the first.
flat out vec2 texel_share;
flat out vec4 atlas_cells; // `atlas_layout`, and 1 over the cells in a row.
flat out vec3 darkest;
flat out float samples_per_tile;
flat out float gain;
flat out float alpha;
#ifdef LAMPLIT
out vec2 buffer_point;
flat out vec2 keeping;
#endif
#ifdef LAYERED
uniform ivec2 flip_wrap;
uniform float paper_alpha;
flat out ivec4 flip_place;
flat out float paper;
#endif

void main() {
    vec4 point;
    vec2 corner = place_facet(point);
    // A pixel exactly between two texels always takes the same one, or art would shimmer as it pans.
    ground = corner + 1.0 / 4096.0;
    patch_bounds = vec4(floor(box.xy), ceil(box.zw) - 1.0 / 1024.0);
    ivec2 held = textureSize(cells, 0);
    cell_place = vec4(1.0, 1.0, vec2(first_cell & (held - 1)) + 0.5) / vec2(held).xyxy;
    texel_share = 1.0 / vec2(textureSize(atlas, 0));
    atlas_cells = vec4(atlas_layout, 1.0 / max(atlas_layout.z, 1.0));
    darkest = background.rgb;
    samples_per_tile = light_detail;
    gain = light_gain;
    alpha = opacity;
#ifdef LAYERED
    flip_place = ivec4(tiles.xy, flip_wrap);
    paper = paper_alpha;
#endif
#ifdef LAMPLIT
    buffer_point = in_buffers(ground);
    keeping = colour_keeping();
#endif
}
