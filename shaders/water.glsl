// The glints on water. Each lamp, and the sun or the moon, lays a path of them towards the eye.

#include "grade.glsl"

uniform sampler2D illumination;
uniform sampler2D lamp_ways;

in vec2 map_point;
in vec2 from_eye;
flat in vec4 sky_glint;
flat in vec2 sky_way;

// From 0 to 1. It repeats every 64 tiles, and with each turn of the phase.
float waves_at(vec2 point, float phase) {
    const mat2x3 ways = mat2x3(47.0, -29.0, 101.0, 71.0, 113.0, -19.0) / 64.0;
    vec3 crests = abs(fract(ways * point + vec3(17.0, -23.0, 29.0) * (phase / 6.2831853)) - 0.5) * 2.0;
    return dot(crests, vec3(0.4, 0.33, 0.27));
}

// `share` is the place in the ground's buffers.
vec3 glinting(vec3 water, vec2 share, float strength) {
    vec2 point = (floor(map_point * 16.0) + 0.5) / 16.0;
    float crest = waves_at(point, sky_glint.w);
    vec2 away = normalize(from_eye);
    LampWay way = lamp_way(textureLod(lamp_ways, share, 0.0));
    vec3 light = textureLod(illumination, share, 0.0).rgb;
    float mirrored = smoothstep(0.8, 1.0, dot(way.towards, away) * inversesqrt(dot(way.towards, way.towards) + 0.02));
    float lamp = smoothstep(0.0, 0.14, crest - 0.86 + 0.44 * mirrored * mirrored) * way.level / (way.level + 24.0);
    // Ripples across the line of sight break a lamp's path into streaks.
    lamp *= smoothstep(0.1, 0.3, abs(fract(3.1 * length(from_eye) + 1.6 * crest) - 0.5));
    float sky_path = max(dot(sky_way, away), 0.0);
    float sky = smoothstep(0.0, 0.1, crest - 0.82 + 0.14 * sky_path * sky_path);
    vec3 lamp_hue = mix(sqrt(light / max(max(light.r, light.g), max(light.b, 1e-3))), vec3(1.0), 0.25 * mirrored * crest);
    // A tile's centre stays calm, so that it shows its band.
    vec2 off_centre = abs(fract(point) - 0.5);
    strength *= step(0.1, max(off_centre.x, off_centre.y));
    water += (1.0 - water) * sky_glint.rgb * (0.5 * sky * strength);
    return mix(water, lamp_hue, lamp * strength);
}
