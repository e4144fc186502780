// Its alpha is how thick the mist is.

#include "mist_blur.glsl"

in vec3 high_point;
in vec3 low_point;

out vec4 colour;

float luck(ivec2 cell) {
    uint bits = uint(cell.x) * 0x9E3779B1u ^ uint(cell.y) * 0x85EBCA77u;
    return float((bits ^ bits >> 15) * 0x2C1B3C6Du >> 24) / 255.0;
}

// A smooth value from 0 to 1, and its gradient.
vec3 noise(vec2 point) {
    ivec2 cell = ivec2(floor(point));
    vec2 f = fract(point);
    vec2 t = f * f * (3.0 - 2.0 * f);
    vec4 v = vec4(luck(cell), luck(cell + ivec2(1, 0)), luck(cell + ivec2(0, 1)), luck(cell + 1));
    vec2 rows = mix(v.xz, v.yw, t.x);
    vec2 gradient = vec2(mix(v.y - v.x, v.w - v.z, t.y), rows.y - rows.x) * 6.0 * f * (1.0 - f);
    return vec3(mix(rows.x, rows.y, t.y), gradient);
}

void main() {
    vec2 high = high_point.xy / high_point.z + vec2(tiles.xy);
    vec2 low = low_point.xy / low_point.z + vec2(tiles.xy);
    // Each scale drifts round a circle of its own, so the mist curls and never has to start again.
    vec2 drift = flicker_strength * vec2(cos(flicker_phase), sin(flicker_phase));
    const mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
    vec3 banks = noise(turn * low / 13.0 + 0.3 * drift);
    vec3 billows = noise(high / 5.0 + 0.5 * banks.yz - 0.6 * drift.yx);
    vec3 wisps = noise(turn * high / 1.9 + 0.7 * billows.yz + 1.1 * drift);
    // Wisps finer than the buffer would sparkle.
    float fine = 1.0 - smoothstep(0.5, 1.5, length(fwidth(high)));
    float thick = 0.46 * banks.x + 0.38 * billows.x + 0.16 * mix(0.5, wisps.x, fine);
    float sunward = -dot(0.6 * banks.yz * turn + 0.5 * billows.yz + 0.2 * fine * wisps.yz * turn, towards_sky_light);
    vec3 cloud = mix(mist_shade.rgb, mist_light.rgb, clamp((thick - 0.22) * 1.6 + 0.13 * sunward, 0.0, 1.0));
    // Beside known ground it is thin enough to take that ground's colour, so it has no edge.
    vec4 ground = blurred(vec2(0.0, 1.0));
    float thin = smoothstep(0.0, 1.0, pow(ground.a + 1e-5, 0.6) * (2.9 - 1.5 * billows.x - 1.3 * wisps.x));
    colour = vec4(mix(cloud, ground.rgb / max(ground.a, 0.01), thin), thick);
}
