// One instance for each Quad in src/gloam/scene/layers.hpp.

layout(location = 0) in vec2 place;
layout(location = 1) in uint picture; // Sprite, columns, rows.
layout(location = 2) in vec4 tint;
layout(location = 3) in ivec4 stance; // Nudge x and y, pose, flags.

uniform vec3 atlas_layout;
uniform sampler2D trims;

out vec2 texel;
flat out vec4 texel_bounds;
flat out vec4 multiplier;
flat out vec4 floor_and_colour; // The darkest that it may be drawn, and how much of its own colour it keeps.
#ifndef STANDING
out vec2 light_texel;
flat out vec3 per_pixel; // The last texel of light, and the gain on it: 0 if it is lit evenly already.
#endif

const int flat_pose = 0;
const int upright = 1;
const int block_top = 2;
const int block_south = 3;

// The part of a sprite that is not clear, as shares of its size. Drawing only that saves about half the pixels.
vec4 trim_of(ivec2 first_cell, vec2 span) {
    vec4 box = vec4(span, 0.0, 0.0);
    for (int y = 0; y < int(span.y); ++y) {
        for (int x = 0; x < int(span.x); ++x) {
            vec4 cell = texelFetch(trims, first_cell + ivec2(x, y), 0) + vec4(x, y, x, y);
            if (cell.z > cell.x) box = vec4(min(box.xy, cell.xy), max(box.zw, cell.zw));
        }
    }
    return vec4(box.xy, max(box.xy, box.zw)) / span.xyxy;
}

// Remembered ground has all but lost its colour.
float in_sight(vec4 lighting) {
    return clamp(lighting.a * 8.0 - 1.7, 0.0, 1.0);
}

// In tiles, at the top of a sprite. Gusts roll across the map from the west.
float lean_at(vec2 ground) {
    float gust = sin(wind.x - 0.55 * ground.x - 0.2 * ground.y);
    return wind.y * 0.09 * (gust + 0.4 * sin(3.0 * wind.x + 2.1 * ground.x + 1.3 * ground.y));
}

// What stands in sight keeps more of its own colours than the ground does, so that it can be told apart.
vec4 light_on_upright(vec4 lighting) {
    vec4 even = vec4(vec3(dot(lighting.rgb, vec3(0.33, 0.6, 0.17))), 1.0);
    lighting = mix(lighting, even, in_sight(lighting) * 0.4 * graded);
    return vec4(lighting.rgb * light_gain, lighting.a);
}

void main() {
    vec2 at = place - vec2(tiles.xy);
    vec2 span = vec2(uvec2(picture >> 16, picture >> 24) & 255u);
    vec2 size = span * vec2(1.0, atlas_layout.y / atlas_layout.x);
    int sprite = int(picture & 0xFFFFu);
    int row = int((float(sprite) + 0.5) / atlas_layout.z);
    ivec2 first_cell = ivec2(sprite - row * int(atlas_layout.z), row);
#ifdef STANDING
    const int pose = upright;
#else
    int pose = stance.z;
#endif

    vec4 trim = trim_of(first_cell, span);
#ifdef SLOPED
    // What lies on a slope must fold where the tile does.
    if (pose != upright) trim = vec4(0.0, 0.0, 1.0, 1.0);
#endif
    vec2 corner = mix(trim.xy, trim.zw, strip_corner(gl_VertexID, corner_heights(ivec2(floor(at)))));
    vec2 first = vec2(first_cell) * atlas_layout.xy;
    // The small part breaks ties between texels, as in cells.vert.
    texel = first + corner * span * atlas_layout.xy + 1.0 / 256.0;
    texel_bounds = vec4(first, first + span * atlas_layout.xy - 0.5);
    if ((stance.w & 1) != 0) corner.x = 1.0 - corner.x;

    vec4 lighting = texelFetch(light, ivec2(clamp(at, vec2(0.0), vec2(tiles.zw) - 0.01) * light_detail), 0);
    vec2 pixel;
    vec2 lit_at = at;
    float shading = 1.0;
    if (pose == upright) {
#ifdef ISOMETRIC
        const float foot = 0.25;
#else
        const float foot = 0.5;
#endif
        // Whole pixels keep every texel the same size as the sprite moves.
        vec2 top_left = to_pixel(at) + zoom * vec2(-0.5 * size.x, foot * aspect - size.y);
        pixel = floor(top_left + 0.5) + zoom * size * corner;
        if ((stance.w & 8) != 0) pixel.x += zoom * lean_at(place) * (1.0 - corner.y) * in_sight(lighting);
    } else if (pose == flat_pose || pose == block_top) {
        vec2 ground = at + (corner - 0.5) * span;
        pixel = to_pixel(ground);
        // Lit where the nudge puts it, or it would carry light past a wall.
        vec2 nudge = vec2(stance.xy) / vec2(16.0, 16.0 * aspect);
#ifdef ISOMETRIC
        nudge = nudge.y + vec2(0.5, -0.5) * nudge.x;
        if (pose == block_top) pixel.y -= zoom * aspect;
#endif
        lit_at = ground + nudge;
    } else {
        vec2 edge = pose == block_south ? vec2(corner.x - 0.5, 0.5) : vec2(0.5, 0.5 - corner.x);
        pixel = to_pixel(at + edge);
        // A face takes the light of the ground that it faces.
        lit_at = at + edge * (pose == block_south ? vec2(0.99, 1.2) : vec2(1.2, 0.99));
        shading = pose == block_south ? 0.92 : 0.72;
#ifdef ISOMETRIC
        pixel.y -= zoom * aspect * (1.0 - corner.y);
#endif
    }
    pixel += floor(vec2(stance.xy) * zoom / 16.0 + 0.5);

#ifdef ISOMETRIC
    float nearness = at.x + at.y;
#else
    float nearness = at.y;
#endif
    gl_Position = clip_position(pixel, -nearness / float(tiles.z + tiles.w + 128));

    bool lit = (stance.w & 2) == 0;
    bool additive = (stance.w & 4) != 0;
    vec4 even_light = lit && pose == upright ? light_on_upright(lighting) : vec4(1.0);
    multiplier = vec4(tint.rgb * shading * even_light.rgb, additive ? 0.0 : 1.0) * tint.a;
    floor_and_colour = vec4(lit ? background.rgb : vec3(0.0), even_light.a);
#ifndef STANDING
    light_texel = lit_at * light_detail;
    per_pixel = vec3(vec2(tiles.zw) * light_detail - 0.5, lit && pose != upright ? light_gain : 0.0);
#endif
}
