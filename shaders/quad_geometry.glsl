// Places the corners of a Quad of src/gloam/scene/layers.hpp, for the shaders that light it.

layout(location = 0) in vec2 place;
layout(location = 1) in uint picture; // Sprite, columns, rows.
layout(location = 2) in vec4 tint;
layout(location = 3) in ivec4 stance; // Nudge x and y, pose, flags.

uniform vec3 atlas_layout;
uniform sampler2D trims;

out vec2 texel;
flat out vec4 texel_bounds;

const int flat_pose = 0;
const int upright = 1;
const int block_top = 2;
const int block_south = 3;

const int mirrored = 1;
const int unlit = 2;
const int additive = 4;
const int sways = 8;
const int stands_out = 64;

bool is(int flag) {
    return (stance.w & flag) != 0;
}

int quad_pose() {
#ifdef STANDING
    return upright;
#else
    return stance.z;
#endif
}

// In cells.
vec2 quad_span() {
    return vec2(uvec2(picture >> 16, picture >> 24) & 255u);
}

ivec2 first_cell() {
    int sprite = int(picture & 0xFFFFu);
    int row = int((float(sprite) + 0.5) / atlas_layout.z);
    return ivec2(sprite - row * int(atlas_layout.z), row);
}

// The part of a sprite that is not clear, as shares of its size. Drawing only that saves about half the pixels.
vec4 trim_of(ivec2 first, vec2 span) {
    vec4 box = vec4(span, 0.0, 0.0);
    for (int y = 0; y < int(span.y); ++y) {
        for (int x = 0; x < int(span.x); ++x) {
            vec4 cell = texelFetch(trims, first + ivec2(x, y), 0) + vec4(x, y, x, y);
            if (cell.z > cell.x) box = vec4(min(box.xy, cell.xy), max(box.zw, cell.zw));
        }
    }
    return vec4(box.xy, max(box.xy, box.zw)) / span.xyxy;
}

// In tiles, at the top of a sprite. Gusts roll across the map from the west.
float lean_at(vec2 ground) {
    float gust = sin(wind_phase - 0.55 * ground.x - 0.2 * ground.y);
    return wind_strength * 0.09 * (gust + 0.4 * sin(3.0 * wind_phase + 2.1 * ground.x + 1.3 * ground.y));
}

// The top left of an upright quad, before its nudge, and its size, in pixels.
vec4 upright_box(vec2 at) {
    vec2 size = quad_span() * vec2(1.0, atlas_layout.y / atlas_layout.x);
    // Whole pixels keep every texel the same size as the sprite moves.
    return vec4(floor(to_pixel(at) + zoom * vec2(-0.5 * size.x, foot - size.y) + 0.5), zoom * size);
}

vec2 nudge_in_pixels() {
    return floor(vec2(stance.xy) * zoom / 16.0 + 0.5);
}

struct Corner {
    vec2 share;  // Of the way across and down the picture.
    vec2 ground; // What lights it: the ground under it or, for a face, just in front.
};

// Sets the position and the texel. A quad sways only as far as it is `in_sight`.
Corner place_corner(vec2 at, float in_sight) {
    int pose = quad_pose();
    vec2 span = quad_span();
    vec4 trim = trim_of(first_cell(), span);
#ifdef SLOPED
    // What lies on a slope must fold where the tile does.
    if (pose != upright) trim = vec4(0.0, 0.0, 1.0, 1.0);
#endif
    vec2 corner = mix(trim.xy, trim.zw, strip_corner(gl_VertexID, corner_heights(ivec2(floor(at)))));
    // A short face shows the lower part of its picture.
    if (pose > block_top) corner.y = max(corner.y, 1.0 - face_height / aspect);
    vec2 first = vec2(first_cell()) * atlas_layout.xy;
    // The small part breaks ties between texels, as in cells.vert.
    texel = first + corner * span * atlas_layout.xy + 1.0 / 256.0;
    texel_bounds = vec4(first, first + span * atlas_layout.xy - 0.5);
    if (is(mirrored)) corner.x = 1.0 - corner.x;

    vec2 pixel;
    vec2 ground = at;
    if (pose == upright) {
        vec4 box = upright_box(at);
        pixel = box.xy + box.zw * corner;
        if (is(sways)) pixel.x += zoom * lean_at(place) * (1.0 - corner.y) * in_sight;
    } else if (pose == flat_pose || pose == block_top) {
        ground = at + (corner - 0.5) * span;
        pixel = to_pixel(ground);
        if (pose == block_top) pixel.y -= zoom * block_height;
        // It is lit where the nudge puts it, or it would carry light past a wall.
        ground += mat2(screen_to_ground) * vec2(stance.xy) / 16.0;
    } else {
        vec2 edge = pose == block_south ? vec2(corner.x - 0.5, 0.5) : vec2(0.5, 0.5 - corner.x);
        pixel = to_pixel(at + edge) - vec2(0.0, zoom * aspect * (1.0 - corner.y));
        ground = at + edge * (pose == block_south ? vec2(0.99, 1.2) : vec2(1.2, 0.99));
    }
    gl_Position = clip_position(pixel + nudge_in_pixels(), depth_of(at));
    return Corner(corner, ground);
}
