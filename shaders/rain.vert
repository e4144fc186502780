// One instance for each drop. It falls as a streak, and then splashes.

#include "weather.glsl"

uniform int drops; // Over each tile.

out vec2 within; // From -1 to 1 across and along it.
flat out vec3 glint;
flat out float splashes;

const float falls_per_cycle = 104.0;
const float lands_at = 0.72;

uvec3 scrambled(uvec3 seed) {
    seed = (seed ^ seed >> 16) * 0x7FEB352Du;
    seed = (seed ^ seed >> 15) * 0x846CA68Bu;
    return seed ^ seed >> 16;
}

vec3 luck_of(uint seed) {
    return vec3(ivec3(scrambled(seed * 3u + uvec3(0u, 1u, 2u)) >> 16)) / 65536.0;
}

void main() {
    int index = gl_InstanceID / drops;
    ivec2 tile = ivec2(index % tiles.z, index / tiles.z);
    ivec2 on_map = tiles.xy + tile;
    uint drop = uint((on_map.y * 4099 + on_map.x) * 8 + gl_InstanceID % drops);
    vec3 own = luck_of(drop);
    float falls = cycle * falls_per_cycle + own.x;
    float phase = fract(falls);
    // It lands somewhere new each time.
    vec3 luck = luck_of(drop * 131u + uint(mod(floor(falls), falls_per_cycle)));
    vec2 ground = vec2(tile) + luck.xy;
    vec4 point = project(ground);

    splashes = step(lands_at, phase);
    float spread = (phase - lands_at) / (1.0 - lands_at);
    float scale = zoom / point.w;
    within = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec2 slant = vec2(0.12 + 0.3 * amount * amount, 1.0);
    float height = (1.0 - phase / lands_at) * 1.1 + (0.3 + 0.35 * amount) * (0.5 - 0.5 * within.y);
    vec2 streak = -slant * height * scale + vec2(within.x * max(0.6, scale / 52.0), 0.0);
    vec2 splash = within * vec2(1.0, 0.55) * scale * (0.05 + 0.13 * spread);
    bool shown = open_to_weather(tile) > 0.0 && own.y < amount && point.w > 0.3;
    gl_Position = clip_position(shown ? point.xy / point.w + mix(streak, splash, splashes) : vec2(0.0), 0.0);

    // In the dark it is barely there, and in a beam it shines.
    vec2 buffer_point = in_buffers(ground);
    vec3 light = textureLod(illumination, buffer_point, 0.0).rgb;
    float lamplit = lamplit_at(buffer_point);
    float strength = (0.3 + 0.65 * lamplit + 0.1 * daylight()) * (0.55 + 0.45 * luck.z);
    strength *= mix(min(phase * 6.0, 1.0), 0.8 * (1.0 - spread), splashes) * textureLod(sight, buffer_point, 0.0).g;
    glint = tone_map(mix(vec3(luminance(light)), light, 0.6) * 1.3) * strength;
}
