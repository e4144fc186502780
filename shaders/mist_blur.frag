#include "mist_blur.glsl"

out vec4 colour;

void main() {
    colour = blurred(vec2(1.0, 0.0));
}
