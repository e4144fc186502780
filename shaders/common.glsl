// Put before every shader, after the version and the switches that src/gloam/render/gpu/programs.hpp explains.
// Every shader is both GLSL 3.30 and GLSL ES 3.00.
//
// Fragment shaders that cover much ground read no uniforms but samplers. They get such values as flat inputs,
// because Mesa's software driver loads a uniform again for every few pixels.

// Mirrors FrameUniforms in src/gloam/render/frame_uniforms.hpp, which explains each value.
layout(std140) uniform Frame {
    mat4 view_projection;
    vec4 block;
    vec4 eye_place;
    vec4 to_clip;
    vec4 screen_to_ground;
    vec4 sky;
    vec4 sun;
    vec4 sky_under_roofs;
    vec4 background;
    vec4 mist_shade;
    vec4 mist_light;
    vec4 distance_haze;
    ivec4 tiles;
    ivec4 bounds;
    ivec2 shades_wrap;
    ivec2 slopes_wrap;
    vec2 towards_sun;
    vec2 towards_sky_light;
    vec2 first_in_buffers;
    vec2 buffer_tiles;
    vec2 towards_camera;
    vec2 viewport;
    float zoom;
    float aspect;
    float foot;
    float top_share;
    float face_share;
    float modelled;
    float depth_scale;
    float focus_blur;
    float middle_height;
    float wind_phase;
    float wind_strength;
    float light_detail;
    float light_gain;
    float graded;
    float vividness;
    float sky_climb;
    float moonlight;
    float flicker_phase;
    float flicker_strength;
    float slope_unit;
};

uniform usampler2D shades;
uniform usampler2D slopes;

// The flags of a Shade.
const uint known_flag = 1u;
const uint visible_flag = 2u;
const uint opaque_flag = 4u;
const uint shadowed_flag = 8u;
const uint cleared_flag = 16u;
const uint cover_flag = 32u;
const uint shimmers_flag = 64u;
const uint roofed_flag = 128u;

// The texel that holds a point, from a texture that is not filtered. `share` is 1 over its size. Mesa's software
// driver does this in little over half the time of a texelFetch.
#define fetch(image, point, share) textureLod(image, (floor(point) + 0.5) * (share), 0.0)

float has(uint flags, uint flag) {
    return (flags & flag) != 0u ? 1.0 : 0.0;
}

vec3 unpack_rgb(uint bits) {
    return vec3(ivec3(uvec3(bits, bits >> 8, bits >> 16) & 255u)) * (1.0 / 255.0);
}

float level_of(vec3 rgb) {
    return dot(rgb, vec3(54.0, 183.0, 19.0) / 256.0);
}

// From 0 at night to 1 by day.
float daylight() {
    return smoothstep(0.2, 0.55, level_of(sky.rgb + sun.rgb));
}

// North-west, north-east, south-west, south-east.
vec4 unpack_heights(uvec2 texel) {
    ivec2 bits = ivec2(texel);
    return vec4(ivec4(bits.x << 16, bits.x, bits.y << 16, bits.y) >> 16) * slope_unit;
}

// The tile is counted from the first in use.
vec4 corner_heights(ivec2 tile) {
#ifdef SLOPED
    return unpack_heights(texelFetch(slopes, (tiles.xy + clamp(tile, ivec2(0), tiles.zw - 1)) & slopes_wrap, 0).rg);
#else
    return vec4(0.0);
#endif
}

bool folds_north_west_to_south_east(vec4 h) {
    return abs(h.x - h.w) < abs(h.y - h.z);
}

// The gradient of the triangle under a point of a tile, and that triangle's height at the tile's origin.
vec3 facet(vec4 h, vec2 p) {
    if (folds_north_west_to_south_east(h)) {
        return p.x > p.y ? vec3(h.y - h.x, h.w - h.y, h.x) : vec3(h.w - h.z, h.z - h.x, h.x);
    }
    return p.x + p.y < 1.0 ? vec3(h.y - h.x, h.z - h.x, h.x) : vec3(h.w - h.z, h.w - h.y, h.y + h.z - h.w);
}

float height_at(vec2 ground) {
    ivec2 tile = clamp(ivec2(floor(ground)), ivec2(0), tiles.zw - 1);
    vec2 p = clamp(ground - vec2(tile), 0.0, 1.0);
    return dot(facet(corner_heights(tile), p), vec3(p, 1.0));
}

// The corners of a unit square as a triangle strip, split the way that a tile is folded.
vec2 strip_corner(int vertex, vec4 heights) {
    vec2 corner = vec2(vertex & 1, vertex >> 1);
    return folds_north_west_to_south_east(heights) ? vec2(1.0 - corner.y, corner.x) : corner;
}

// The pixel of a point of the ground, and how near it is to the camera, both times w.
vec4 project(vec2 ground) {
    return view_projection * vec4(ground, height_at(ground), 1.0);
}

vec2 to_pixel(vec2 ground) {
    vec4 point = project(ground);
    return point.xy / point.w;
}

// The point of level ground that is drawn at a pixel, times its last part.
vec3 unproject(vec2 pixel, float height) {
    mat4 m = view_projection;
    return inverse(mat3(m[0].xyw, m[1].xyw, m[3].xyw + height * m[2].xyw)) * vec3(pixel, 1.0);
}

// In clip space, for something that stands on this ground.
float depth_of(vec2 ground) {
    vec4 point = project(ground);
    return -point.z / point.w * depth_scale;
}

// In tiles. The ground is deeper than it lies by this much, so that it never cuts off the feet of a sprite. What
// lies on it is set back a little less.
const float ground_setback = 0.9;
const float decal_setback = 0.8;

// For a projected point.
vec4 clip_point(vec4 point, float setback) {
    float nearness = point.z - modelled * setback / max(point.w, 0.2);
    return vec4(point.xy * to_clip.xy + to_clip.zw * point.w, -nearness * depth_scale, point.w);
}

vec4 clip_position(vec2 pixel, float depth) {
    return vec4(pixel * to_clip.xy + to_clip.zw, depth, 1.0);
}

vec4 finished(vec4 colour) {
#ifdef OVERDRAW
    return vec4(40.0, 28.0, 12.0, 0.0) / 255.0;
#else
    return colour;
#endif
}
