// One instance for each square between four tile centres. Each corner has its own tile's light.

#include "weather.glsl"

out vec4 veil;

void main() {
    ivec2 square = ivec2(gl_InstanceID % (tiles.z + 1), gl_InstanceID / (tiles.z + 1)) - 1;
    ivec2 tile = square + ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    float here = open_to_weather(tile);
    float any_corner = open_to_weather(square) + open_to_weather(square + ivec2(1, 0)) +
                       open_to_weather(square + ivec2(0, 1)) + open_to_weather(square + 1);
    vec2 ground = clamp(vec2(tile) + 0.5, vec2(0.0), vec2(tiles.zw));
    gl_Position = any_corner > 0.0 ? clip_point(project(ground), 0.0) : vec4(0.0, 0.0, 0.0, 1.0);

    // Banks drift east, and wisps cross them.
    vec2 place = vec2((tiles.xy + tile) & 1023) * (6.2832 / 1024.0);
    vec3 drift = 6.2832 * cycle * vec3(3.0, 4.0, 7.0);
    vec3 bent = 1.3 * sin(mat2x3(13.0, -31.0, 47.0, 53.0, 23.0, -37.0) * place + drift.zxy);
    float noise = 0.5 + dot(sin(mat2x3(43.0, 71.0, 109.0, 83.0, -127.0, 199.0) * place - drift + bent), vec3(0.25, 0.16, 0.09));

    // Wisps differ in brightness, within the band's range, and not in thickness. So the bands keep their order.
    vec2 point = in_buffers(ground);
    vec4 light = textureLod(illumination, point, 0.0);
    vec2 band = band_in(light.a);
    vec2 eye = vec2(light_gain, daylight());
    float exposure = max(sqrt(luminance(light.rgb)), 1e-3);
    float least = min(max(0.55 * exposure, adapted(by_band(band_floors, band), eye)), exposure);
    float most = min(1.3 * exposure, adapted(by_band(band_ceilings, band), eye));
    float wisp = mix(least, most, smoothstep(0.2, 0.8, noise));
    vec3 hue = mix(vec3(1.0), light.rgb / (exposure * exposure), 0.45 + 0.5 * lamplit_at(point));
    vec3 colour = tone_map(hue * wisp * wisp * (0.95 - 0.4 * daylight()));
    // It closes in where sight ends.
    float alpha = amount * mix(0.56, 0.22, has(flags_of(tile), visible_flag));
    // The buffers hold nothing for unknown ground.
    veil = here > 0.0 ? vec4(colour, 1.0) * alpha : vec4(0.0);
}
