// Adds one lamp to the buffers `lamps` and `lamp_ways`.

#include "outline.glsl"

flat in vec3 colour; // From 0 to 255.
flat in float flicker;
flat in float haze;
flat in float limit;
flat in vec2 core_size; // Its peak, and how fast it falls.

layout(location = 0) out vec4 sums; // The rules' light, and the haze.
layout(location = 1) out vec4 ways; // What grade.glsl reads as a LampWay.

void main() {
    Reach reach = reach_here();
    float squared = dot(reach.offset, reach.offset);
    float left = max(limit - squared, 0.0);
    float in_range = squared <= outline.z * outline.z ? 1.0 : 0.0;
    float outside = reach.ruled ? -1.0 : -reach.in_wedge;
#ifdef SMOOTH
    // A penumbra widens behind its caster, but stops short of the nearest centre that the rules leave dark.
    float penumbra = min(0.06 + 0.06 * reach.past, 0.45 / (reach.caster + 0.6));
    float lit = softly(reach.shadow, max(penumbra, 0.05)) * softly(outside, 0.09) * in_range;
#else
    float lit = reach.shadow < 0.0 && outside <= 0.0 ? in_range : 0.0;
#endif
#ifdef MASKED
    lit *= shown_here(sight_here());
#endif
    // The rules round down. At a centre, integers undo any rounding up that a float has done.
    float whole = limit * limit;
    vec3 rule = floor(colour * (left * left / whole) + 0.001);
    ivec3 excess = ivec3(rule) * int(whole) - ivec3(colour) * int(left * left);
    if (reach.ruled) rule -= vec3(greaterThan(excess, ivec3(0)));

    // The rules cut a lamp off at its radius, which the eye is spared.
    float rim = clamp((outline.z - reach.away) * 0.6 + 0.02, 0.0, 1.0);
    float core = core_size.x / (1.0 + core_size.y * squared) - 0.08;
    float level = level_of(colour) * (left * left / whole * rim * (2.0 - rim) + max(core, 0.0) * rim) * lit;
    float shafts = 0.0;
#ifdef SHAFTS
    float across = (reach.offset.x * wedge.y - reach.offset.y * wedge.x) / (reach.away * min(wedge.z, 1.0) + 0.05);
    vec3 waves = abs(fract(across * vec3(1.3, 2.9, 6.1) + vec3(0.0, 0.37, 0.11)) - 0.5);
    shafts = haze * level * dot(waves, vec3(1.1, 0.8, 0.5)) * (1.25 - 0.6 * across * across);
#endif
    sums = vec4(floor(rule * lit + 0.001), shafts);
    ways = vec4(-reach.offset * inversesqrt(squared + 0.6), flicker, 1.0) * level;
}
