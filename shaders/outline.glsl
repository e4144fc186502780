// Whether a lamp or an eye reaches a point. src/gloam/scene/outline.hpp describes the entries that this reads.

#include "patch_fragment.glsl"

uniform usampler2D outlines;
uniform sampler2D sight;

flat in vec2 entry_share;
flat in vec2 source;  // From the patch's corner.
flat in vec4 wedge;   // The way it faces, and the sine and cosine of half its arc. All round, the sine is 2.
flat in vec4 outline; // Its first entry, its steps in a slope of 1, its radius, and 1 if the rules hold for it.
flat in vec4 masking; // Whether it shows on remembered ground and on visible; a texel's share of a buffer.
flat in float half_width; // Of the strip along its axis.

// Lengths are in tiles.
struct Reach {
    vec2 offset;       // From the source.
    float away;
    bool ruled;        // This is a tile's centre, and `shadow` is the rules' whole answer for it.
    float shadow;      // How far into a shadow it lies: negative outside, and large in the depth of one.
    float past;        // How far behind whatever casts that shadow.
    float caster;      // How far that is from the source.
    float in_wedge;    // How far inside the nearer straight side.
};

Reach reach_here() {
    vec2 point = point_in_patch();
    bool centre = is_centre(point);
    Reach reach;
    reach.ruled = centre && outline.w > 0.5;
    reach.offset = (reach.ruled ? floor(point) + 0.5 : point) - source;
    reach.away = length(reach.offset);

    vec2 size = abs(reach.offset);
    bool steep = size.y > size.x;
    vec2 turned = steep ? reach.offset.yx : reach.offset;
    float depth = max(abs(turned.x), 1e-4);
    float quarter = (steep ? 2.0 : 0.0) + (turned.x < 0.0 ? 1.0 : 0.0);
    float steps = outline.y;
    // The small part breaks ties between directions, as src/gloam/scene/outline.cpp does.
    float direction = quarter * 2.0 * steps + min((turned.y / depth + 1.0) * steps + 0.0037, 2.0 * steps - 0.5);
    vec2 tile = reach.offset + (outline.z + 1.0);
    float answer = 8.0 * steps + tile.y * (2.0 * outline.z + 3.0) + tile.x + 0.5;
    int index = int(outline.x) + int(reach.ruled ? answer : direction);
    int entry = int(fetch(outlines, vec2(index & 1023, index >> 10), entry_share).r);

    float hard = float(entry & 0xFFF) / 64.0;
    float soft = float(entry >> 12 & 0xFFF) / 64.0;
    float inset = float(entry >> 24 & 0xFF) * 0.25 * depth * depth / (steps * max(reach.away, 1e-4));
    reach.shadow = depth < hard ? -1.0 : depth < soft ? inset : 9.0;
    reach.past = depth - hard;
    reach.caster = hard;
    vec2 facing = vec2(dot(reach.offset, wedge.xy), abs(reach.offset.x * wedge.y - reach.offset.y * wedge.x));
    float in_wedge = facing.x * wedge.z - facing.y * wedge.w;
#ifdef STRIPS
    // The soft edges of a narrow wedge would meet again behind its source. The strip holds the source itself.
    float in_strip = max(min(facing.x, in_wedge), half_width - max(-facing.x, facing.y));
    if (half_width > 0.0 && wedge.w > 0.0) in_wedge = in_strip;
#endif
    reach.in_wedge = wedge.z > 1.5 ? 9.0 : in_wedge;
    return reach;
}

// 1 inside, fading to 0 over `width` outside. A softened edge thus never darkens what the rules light.
float softly(float outside, float width) {
    return clamp(1.0 - outside / width, 0.0, 1.0);
}

// Whether the ground here is visible, and whether it is known.
vec2 sight_here() {
    return textureLod(sight, in_other_buffer(masking.zw), 0.0).rg;
}

// What is really there shows only well within sight, so that none of it slips round a corner.
float shown_here(vec2 seen) {
    return seen.r > 0.8 ? masking.y : masking.x;
}
