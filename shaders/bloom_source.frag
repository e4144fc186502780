// Averages all the art under the texel, so that a small flame does not blink as it moves.

uniform sampler2D atlas;

in vec2 texel;
flat in vec4 texel_bounds;
flat in vec4 glow;
flat in vec2 texel_step;

out vec4 linear;

void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 16; ++i) {
        vec2 point = texel + (vec2(i & 3, i >> 2) - 1.5) * texel_step;
        vec2 inside = clamp(point, texel_bounds.xy, texel_bounds.zw);
        vec3 art = texelFetch(atlas, ivec2(inside), 0).rgb;
        sum += inside == point ? art * art : vec3(0.0);
    }
    linear = vec4(sum * glow.rgb / 16.0, 0.0);
}
