// Places the corners of a Quad of src/gloam/scene/layers.hpp, for the shaders that light it.

layout(location = 0) in vec2 place;
layout(location = 1) in uint picture; // Sprite, columns, rows.
layout(location = 2) in vec4 tint;
layout(location = 3) in ivec4 stance; // Nudge x and y, pose, flags.
#if defined(TRANSFORMED) && !defined(BOXES)
layout(location = 4) in vec3 transform; // Degrees, and then the scale.
#endif

uniform vec3 atlas_layout;
uniform sampler2D trims;
uniform bool ignores_fog;

out vec2 texel;
flat out vec4 texel_bounds;

const int flat_pose = 0;
const int upright = 1;
const int block_top = 2;
const int block_south = 3;
const int block_east = 4;
const int block_north = 5;

const int mirrored = 1;
const int unlit = 2;
const int additive = 4;
const int sways = 8;
const int stands_out = 64;
const int bumpy = 128;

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

// These two mirror src/gloam/scene/quads/shape.hpp.
mat2 quad_axes() {
#if defined(TRANSFORMED) && !defined(BOXES)
    float angle = radians(transform.x);
    return mat2(vec2(cos(angle), -sin(angle)) * transform.y, vec2(sin(angle), cos(angle)) * transform.z);
#else
    return mat2(1.0);
#endif
}

bool is_lost_in_fog(uint shade) {
    return !ignores_fog && (quad_pose() == upright || is(unlit)) && (shade & known_flag) == 0u;
}

// Of the tile that it stands on.
uint quad_shade() {
    return texelFetch(shades, clamp(ivec2(floor(place)), bounds.xy, bounds.zw) & shades_wrap, 0).r >> 24;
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

// Whole pixels keep every texel the same size as a sprite moves, where the camera allows that at all.
vec2 snapped(vec2 pixel) {
    return eye_place.w > 0.0 ? pixel : floor(pixel + 0.5);
}

// The top left of an upright quad, before its nudge, and its size, in pixels. Its place is already projected.
vec4 upright_box(vec4 point) {
    vec2 size = quad_span() * vec2(1.0, atlas_layout.y / atlas_layout.x);
    float scale = zoom / point.w;
    return vec4(snapped(point.xy / point.w + scale * vec2(-0.5 * size.x, foot - size.y)), scale * size);
}

// A point of an upright quad's picture, in pixels.
vec2 upright_point(vec4 box, vec2 share) {
#ifdef TRANSFORMED
    const vec2 pivot = vec2(0.5, 1.0);
    return box.xy + box.zw * pivot + quad_axes() * (box.zw * (share - pivot));
#else
    return box.xy + box.zw * share;
#endif
}

// Times w.
vec2 nudge_in_pixels() {
    return snapped(vec2(stance.xy) * zoom / 16.0);
}

// A sprite faces the screen, but is as deep as a wall through its place would be, so that it meets blocks and hills
// as one that stood there would. This is how much nearer it gets for each pixel up.
float nearing_at(vec2 at) {
    if (eye_place.w == 0.0) return 0.0;
    return eye_place.z / (zoom * max(dot(eye_place.xy - at, towards_camera), 0.3 * eye_place.w));
}

vec2 outward_of(int pose) {
    return vec2(pose == block_east ? 1.0 : pose > block_north ? -1.0 : 0.0,
                pose == block_south ? 1.0 : pose == block_north ? -1.0 : 0.0);
}

// For a corner of a block. Only in a modelled scene has it a depth of its own.
vec4 clip_block_point(vec4 point, vec2 at) {
    return modelled > 0.0 ? clip_point(point, 0.0) : clip_position(point.xy, depth_of(at));
}

struct Corner {
    vec2 share;  // Of the way across and down the picture.
    vec2 ground; // What lights it: the ground under it or, for a face, just in front.
};

// Sets the texel for a share of a picture.
void aim_at(ivec2 cell, vec2 span, vec2 share) {
    vec2 first = vec2(cell) * atlas_layout.xy;
    // The small part breaks ties between texels, as in cells.vert.
    texel = first + share * span * atlas_layout.xy + 1.0 / 256.0;
    texel_bounds = vec4(first + 0.5, first + span * atlas_layout.xy - 0.5);
}

#ifdef BOXES
#include "box_geometry.glsl"
#else
// Sets the position and the texel. A quad sways only as far as it is `in_sight`.
Corner place_corner(vec2 at, float in_sight) {
    int pose = quad_pose();
    vec2 span = quad_span();
    vec4 trim = trim_of(first_cell(), span);
    // A smoothed edge spreads half a texel.
    if (eye_place.w > 0.0) trim = clamp(trim + vec4(-0.5, -0.5, 0.5, 0.5) / (span * atlas_layout.xy).xyxy, 0.0, 1.0);
#ifdef SLOPED
    // What lies on a slope must fold where the tile does.
    if (pose != upright) trim = vec4(0.0, 0.0, 1.0, 1.0);
#endif
    vec2 corner = mix(trim.xy, trim.zw, strip_corner(gl_VertexID, corner_heights(ivec2(floor(at)))));
    // A short face shows the lower part of its picture.
    if (pose > block_top) corner.y = max(corner.y, 1.0 - face_share);
    aim_at(first_cell(), span, corner);
    if (is(mirrored)) corner.x = 1.0 - corner.x;

    vec4 nudge = vec4(nudge_in_pixels(), 0.0, 0.0);
    vec2 ground = at;
    if (pose == upright) {
        vec4 point = project(at);
        vec4 box = upright_box(point);
        vec2 pixel = upright_point(box, corner);
        if (is(sways)) pixel.x += zoom / point.w * lean_at(place) * (1.0 - corner.y) * in_sight;
        pixel += nudge.xy / point.w;
        float nearness = point.z / point.w + (point.y / point.w - pixel.y) * nearing_at(at);
        gl_Position = clip_position(point.w > 0.2 ? pixel : vec2(0.0), -nearness * depth_scale);
    } else if (pose == flat_pose || pose == block_top) {
        ground = at + quad_axes() * ((corner - 0.5) * span);
        vec4 point = project(ground) + (pose == block_top ? block * top_share : vec4(0.0)) + nudge;
        gl_Position = pose == flat_pose && modelled > 0.0 ? clip_point(point, decal_setback) : clip_block_point(point, at);
        // It is lit where the nudge puts it, or it would carry light past a wall.
        ground += mat2(screen_to_ground) * vec2(stance.xy) / 16.0;
    } else {
        vec2 edge = pose == block_south ? vec2(corner.x - 0.5, 0.5) : vec2(0.5, 0.5 - corner.x);
        gl_Position = clip_block_point(project(at + edge) + block * (1.0 - corner.y) + nudge, at);
        ground = at + edge * (pose == block_south ? vec2(0.99, 1.2) : vec2(1.2, 0.99));
    }
    return Corner(corner, ground);
}
#endif
