// Spreads the ground at the edge of the unknown a tile or two into the mist, along one axis of the screen.

uniform sampler2D source;

in vec2 share;
flat in vec2 spread;

vec4 blurred(vec2 axis) {
    vec4 sum = vec4(0.0);
    for (int i = -4; i <= 4; ++i) sum += textureLod(source, share + axis * spread * float(i), 0.0) * float(5 - abs(i));
    return sum / 25.0;
}
