// Starts a page of `canvas`, which is what the screen shows of the ground, or clears one of `marks`.

#include "page.glsl"
#include "tone_map.glsl"

uniform sampler2D ground;
uniform sampler2D sight;

out vec4 colour;

void main() {
#ifdef BAKED
    colour = texelFetch(ground, ivec2(gl_FragCoord.xy), 0);
    colour.rgb = max(fogged(colour.rgb, textureLod(sight, in_other_buffer(texel_share), 0.0).rg), darkest);
#else
    colour = vec4(0.0);
#endif
}
