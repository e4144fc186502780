in vec2 within;
flat in vec3 glint;
flat in float splashes;

out vec4 colour;

void main() {
    float ring = clamp(1.0 - 4.0 * abs(length(within) - 0.75), 0.0, 1.0);
    // A streak is brightest at its head.
    vec3 light = glint * mix(0.55 + 0.45 * within.y, ring, splashes);
    colour = finished(vec4(light, 0.5 * level_of(light)));
}
