// Starts a page of `canvas`, which is what the screen shows of the ground. If not BAKED, it starts from nothing,
// for a buffer that holds only cones.

#include "page.glsl"
#include "tone_map.glsl"

uniform sampler2D ground;
uniform sampler2D sight;
uniform sampler2D soft_cones;
uniform sampler2D threats;

out vec4 colour;

void main() {
    vec4 cones = vec4(0.0);
#ifdef SOFT_CONES
    cones = textureLod(soft_cones, in_other_buffer(texel_share), 0.0);
#endif
#ifdef THREATS
    vec4 threat = fetch_here(threats, texel_share);
    cones = cones * (1.0 - threat.a) + threat;
#endif
#ifdef BAKED
    colour = fetch_here(ground, texel_share);
    vec2 seen = textureLod(sight, in_other_buffer(texel_share), 0.0).rg;
    colour.rgb = mix(darkest, max(fogged(colour.rgb, vec2(seen.r, 1.0)), darkest), seen.g);
    colour.rgb = colour.rgb * (1.0 - cones.a) + cones.rgb;
#else
    colour = cones;
#endif
}
