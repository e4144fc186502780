// Put before every shader, after the version and these switches:
//   ISOMETRIC  the projection
//   SLOPED     the ground has heights
//   LIT        the layer takes light (cells only)
//   SMOOTH     light blends between tiles (light only)
//   GRADED     light is exposed for the eye (light only)
//   PLAIN      cells have no atlas
//   SOLID      cells replace what is under them; quads are depth sorted
//   STANDING   every quad is upright, so none needs light pixel by pixel
//   OVERDRAW   every fragment adds the same colour
//
// Fragment shaders that fill the screen read no uniforms but samplers. They get such values as flat inputs,
// because Mesa's software driver loads a uniform again for every few pixels.

// Mirrors FrameUniforms in src/gloam/render/frame_uniforms.hpp.
layout(std140) uniform Frame {
    vec4 to_clip;    // Pixels to clip space: scale, then offset.
    vec4 sky;        // Its alpha is Lighting::vividness.
    vec4 sun;
    vec4 background;
    ivec4 tiles;     // In use: the first, then how many.
    ivec4 wrap;      // Masks that wrap a tile into the shade texture, then the slope texture.
    vec2 origin;     // The pixel of the first tile in use. Ground is measured from that tile, for precision.
    vec2 towards_sun;
    float zoom;
    float rise;
    float light_detail; // Samples along a tile's side.
    float light_gain;   // What 1 in the light texture multiplies the art by.
    float aspect;
    float graded; // 1 or 0.
    vec2 wind; // Its phase, and its strength.
};

// Graded lamplight may be brighter than the art. Mirrored in src/gloam/render/light_pass.cpp.
#ifdef GRADED
const float light_range = 1.5;
#else
const float light_range = 1.0;
#endif

uniform usampler2D slopes;
uniform sampler2D light;

vec3 unpack_rgb(uint bits) {
    return vec3(ivec3(uvec3(bits, bits >> 8, bits >> 16) & 255u)) * (1.0 / 255.0);
}

// North-west, north-east, south-west, south-east.
vec4 corner_heights(ivec2 tile) {
#ifdef SLOPED
    ivec2 bits = ivec2(texelFetch(slopes, (tiles.xy + clamp(tile, ivec2(0), tiles.zw - 1)) & wrap.zw, 0).rg);
    return vec4(ivec4(bits.x << 16, bits.x, bits.y << 16, bits.y) >> 16);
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

vec2 to_pixel(vec2 ground) {
#ifdef ISOMETRIC
    vec2 plane = vec2(ground.x - ground.y, (ground.x + ground.y) * 0.5 - rise * height_at(ground));
#else
    vec2 plane = ground;
#endif
    return origin + vec2(zoom, zoom * aspect) * plane;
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

// `lighting` is a texel of the light texture: its colour multiplies the art, and its alpha is how much of
// its own colour the art keeps.
vec3 illuminate(vec3 art, vec4 lighting) {
    float grey = dot(art, vec3(0.3, 0.55, 0.15));
    return mix(vec3(grey), art, lighting.a) * lighting.rgb;
}
