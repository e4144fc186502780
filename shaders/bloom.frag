uniform sampler2D source;
uniform sampler2D lamp_ways;

in vec2 share;
in vec3 buffer_point;
flat in vec4 buffer_bounds;

out vec4 colour;

void main() {
    colour = textureLod(source, share, 0.0);
    // It shows only in air that a lamp lights, so that none leaves a closed room or lifts dark ground.
    vec2 under = clamp(buffer_point.xy / buffer_point.z, buffer_bounds.xy, buffer_bounds.zw);
    colour *= min(textureLod(lamp_ways, under, 0.0).w / 100.0, 1.0);
    colour = finished(colour);
}
