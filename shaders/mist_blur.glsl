// Spreads the ground at the edge of the unknown a few tiles into the mist, along one axis of the screen.

uniform sampler2D source;

in vec2 share;
flat in vec2 spread;

vec4 blurred(vec2 axis) {
    vec4 sum = vec4(0.0);
    for (int i = -6; i <= 6; ++i) sum += textureLod(source, share + axis * spread * float(i), 0.0) * float(7 - abs(i));
    return sum / 49.0;
}
