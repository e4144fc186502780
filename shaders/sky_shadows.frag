// Adds to `sky_shadows` the shade of one solid, in the shapes of src/gloam/field/sun.cpp.

#include "patch_fragment.glsl"

uniform sampler2D sight;

flat in vec2 middle;  // Of its tile, from the patch's corner.
flat in vec3 solid;   // Its form, its height, and the height of its foot.
flat in vec4 masking; // As in outline.glsl.
flat in vec3 ray;     // The way to the sun, and its climb.
flat in ivec4 slopes_place;

out vec4 shadow;

const float trunk = 24.0 / 256.0;
const float crown = 168.0 / 256.0;
const float round_starts = 56.0 / 256.0;
const float cone_starts = 36.0 / 256.0;

// These give about how many tiles a point lies inside the shadow.
float in_block(vec2 offset, float across, float top) {
    vec2 end = ray.xy * min(top / ray.z, 6.0);
    vec2 room = 0.5 + abs(end) * 0.5 - abs(offset - end * 0.5);
    return min(min(room.x, room.y), min(0.5 * (abs(ray.x) + abs(ray.y)) - across, top));
}

float in_tree(float along, float across, float rise) {
    float up = (along * ray.z - rise) / solid.y;
    const float half_height = (1.0 - round_starts) / 2.0;
    float above = (up - round_starts - half_height) / half_height;
    float ball = max(crown * (1.0 - length(vec2(across / crown, above))), above < 0.0 ? trunk - across : -1.0);
    float cone = up < cone_starts ? trunk - across : crown * (1.0 - up) / (1.0 - cone_starts) - across;
    return min(solid.x < 1.5 ? ball : cone, min(min(along, 6.0 - along), up * 4.0));
}

void main() {
    vec2 point = point_in_patch();
    float rise = 0.0;
#ifdef SLOPED
    vec4 h = unpack_heights(texelFetch(slopes, (slopes_place.xy + ivec2(point)) & slopes_place.zw, 0).rg);
    vec2 rows = mix(h.xz, h.yw, fract(point.x));
    rise = solid.z - mix(rows.x, rows.y, fract(point.y));
#endif
    vec2 offset = middle - point;
    float across = abs(ray.x * offset.y - ray.y * offset.x);
    float inside = solid.x < 0.5 ? in_block(offset, across, rise + solid.y) : in_tree(dot(ray.xy, offset), across, rise);
#ifdef GRADED
    // A block's edge is spread a little outwards, so that no seam shows between two of them.
    float amount = clamp(inside / texel_size + (solid.x < 0.5 ? 1.0 : 0.5), 0.0, 1.0);
#else
    float amount = inside >= 0.0 ? 1.0 : 0.0;
#endif
#ifdef MASKED
    float seen = textureLod(sight, in_other_buffer(masking.zw), 0.0).r;
    amount *= seen > 0.8 ? masking.y : masking.x;
#endif
    shadow = vec4(amount);
}
