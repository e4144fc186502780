uniform sampler2D source;
uniform sampler2D lamp_ways;

in vec2 share;
in vec2 buffer_point;
flat in vec4 buffer_bounds;

out vec4 colour;

void main() {
    colour = textureLod(source, share, 0.0);
#ifdef MASKED
    // It shows only in air that a lamp lights, so that none leaves a closed room or lifts dark ground.
    colour *= min(textureLod(lamp_ways, clamp(buffer_point, buffer_bounds.xy, buffer_bounds.zw), 0.0).w / 100.0, 1.0);
#endif
    colour = finished(colour);
}
