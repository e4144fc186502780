// Darkens the buffer `contact_shadows` in the shape of a sprite.

#include "ground_sprite.glsl"

out vec4 darkness;

void main() {
    ivec2 source;
    darkness = vec4(sprite_here(source).a);
}
