#include "grade.glsl"

uniform sampler2D source;
uniform sampler2D illumination;
uniform sampler2D lamp_ways;

in vec2 share;
in vec3 buffer_point;
#ifdef SLOPED
in vec3 other_point;
#endif
flat in vec4 buffer_bounds;

out vec4 colour;

float lamplight_at(vec3 point) {
    vec2 under = clamp(point.xy / point.z, buffer_bounds.xy, buffer_bounds.zw);
    float level = textureLod(lamp_ways, under, 0.0).w;
#ifdef SLANTED
    // A lamp's head then stands in front of distant ground, which must not pass for lit if it is dim.
    level = min(level, 100.0) * mix(0.12, 1.0, band_in(textureLod(illumination, under, 0.0).a).y);
#endif
    return level;
}

void main() {
    // It shows only in air that a lamp lights, so that none leaves a closed room or lifts dark ground.
    float level = lamplight_at(buffer_point);
#ifdef SLOPED
    // Over the brow of a hill the ground may be near or far, so both must be lit.
    level = min(level, lamplight_at(other_point));
#endif
    colour = finished(textureLod(source, share, 0.0) * min(level / 100.0, 1.0));
}
