// The ground without its cones, which must not seem to run on into the mist.

#include "tone_map.glsl"

uniform sampler2D ground;
uniform sampler2D sight;

in vec2 share;

out vec4 colour;

void main() {
    colour = vec4(fogged(textureLod(ground, share, 0.0).rgb, vec2(textureLod(sight, share, 0.0).r, 1.0)), 1.0);
}
