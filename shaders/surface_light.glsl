// How anything drawn on screen reads the ground's buffers.

#include "grade.glsl"
#include "tone_map.glsl"

uniform sampler2D illumination;
uniform sampler2D lamp_ways;
uniform sampler2D sight;

// The buffers wrap round, so any point of the ground in use is found in them. The small part breaks ties between
// texels, as at a tile's centre.
vec2 in_buffers(vec2 ground) {
    return (first_in_buffers + ground + 1.0 / 1400.0) / buffer_tiles;
}

float flicker_room(vec4 lighting) {
    return room_to_flicker(sqrt(luminance(lighting.rgb)) / light_gain, band_in(lighting.a));
}

// Art that lies on the ground, as the screen shows it.
vec3 lit_at(vec2 point, vec3 art, float gain, vec2 keeping, out float known) {
    vec3 light = texture(illumination, point).rgb * (gain * gain);
    vec2 seen = texture(sight, point).rg;
    known = seen.g;
    return fogged(develop(art, light, colour_kept(light, keeping)), seen);
}

vec3 lit_at(vec2 point, vec3 art, float gain, vec2 keeping) {
    float known;
    return lit_at(point, art, gain, keeping, known);
}
