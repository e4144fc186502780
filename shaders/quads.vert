// One instance for each Quad in src/gloam/scene/layers.hpp.

layout(location = 0) in vec2 place;
layout(location = 1) in uint picture; // Sprite, columns, rows.
layout(location = 2) in vec4 tint;
layout(location = 3) in ivec4 stance; // Nudge x and y, pose, flags.

uniform vec3 atlas_layout;

out vec2 texel;
out vec2 lit_at;
flat out vec4 texel_bounds;
flat out vec4 multiplier;
flat out float takes_light;
flat out float stands_out;

const int flat_pose = 0;
const int upright = 1;
const int block_top = 2;
const int block_south = 3;

void main() {
    vec2 at = place - vec2(tiles.xy);
    vec2 span = vec2(uvec2(picture >> 16, picture >> 24) & 255u);
    vec2 size = span * vec2(1.0, atlas_layout.y / atlas_layout.x);
    int pose = stance.z;
    vec2 corner = strip_corner(gl_VertexID, corner_heights(ivec2(floor(at))));

    vec2 pixel;
    float shading = 1.0;
    lit_at = at;
    if (pose == upright) {
#ifdef ISOMETRIC
        const float foot = 0.25;
#else
        const float foot = 0.5;
#endif
        // Whole pixels keep every texel the same size as the sprite moves.
        vec2 top_left = to_pixel(at) + zoom * vec2(-0.5 * size.x, foot - size.y);
        pixel = floor(top_left + 0.5) + zoom * size * corner;
    } else if (pose == flat_pose || pose == block_top) {
        vec2 ground = at + (corner - 0.5) * span;
        pixel = to_pixel(ground);
        // Lit where the nudge puts it, or it would carry light past a wall.
        vec2 nudge = vec2(stance.xy) / 16.0;
#ifdef ISOMETRIC
        nudge = nudge.y + vec2(0.5, -0.5) * nudge.x;
        if (pose == block_top) pixel.y -= zoom;
#endif
        lit_at = ground + nudge;
    } else {
        vec2 edge = pose == block_south ? vec2(corner.x - 0.5, 0.5) : vec2(0.5, 0.5 - corner.x);
        pixel = to_pixel(at + edge);
        // A face takes the light of the ground that it faces.
        lit_at = at + edge * (pose == block_south ? vec2(0.99, 1.2) : vec2(1.2, 0.99));
        shading = pose == block_south ? 0.92 : 0.72;
#ifdef ISOMETRIC
        pixel.y -= zoom * (1.0 - corner.y);
#endif
    }
    pixel += floor(vec2(stance.xy) * zoom / 16.0 + 0.5);

#ifdef ISOMETRIC
    float nearness = at.x + at.y;
#else
    float nearness = at.y;
#endif
    gl_Position = clip_position(pixel, -nearness / float(tiles.z + tiles.w + 128));

    int sprite = int(picture & 0xFFFFu);
    int columns = int(atlas_layout.z);
    vec2 first = vec2(sprite % columns, sprite / columns) * atlas_layout.xy;
    if ((stance.w & 1) != 0) corner.x = 1.0 - corner.x;
    // The small part breaks ties between texels, as in cells.frag.
    texel = first + corner * span * atlas_layout.xy + 1.0 / 256.0;
    texel_bounds = vec4(first, first + span * atlas_layout.xy - 0.5);
    multiplier = vec4(tint.rgb * shading, 1.0) * tint.a;
    if ((stance.w & 4) != 0) multiplier.a = 0.0;
    stands_out = pose == upright ? 1.0 : 0.0;
    takes_light = (stance.w & 2) != 0 ? 0.0 : 1.0;
}
