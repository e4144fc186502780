// Starts a page of `canvas`, which is what the screen shows of the ground, or clears one of cones.

#include "page.glsl"
#include "tone_map.glsl"

uniform sampler2D ground;
uniform sampler2D sight;
uniform sampler2D soft_cones;

out vec4 colour;

void main() {
#ifdef BAKED
    colour = texelFetch(ground, ivec2(gl_FragCoord.xy), 0);
    colour.rgb = max(fogged(colour.rgb, textureLod(sight, in_other_buffer(texel_share), 0.0).rg), darkest);
#ifdef SOFT_CONES
    vec4 cones = textureLod(soft_cones, in_other_buffer(texel_share), 0.0);
    colour.rgb = colour.rgb * (1.0 - cones.a) + cones.rgb;
#endif
#else
    colour = vec4(0.0);
#endif
}
