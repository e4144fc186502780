// One texel for each probe of the lowest cascade: the mean of its four directions, and in alpha whether it is in
// the open.

uniform sampler2D bounce_tiles;
uniform sampler2D source;

out vec4 result;

void main() {
    ivec2 probe = ivec2(gl_FragCoord.xy);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; ++i) sum += texelFetch(source, probe * 2 + ivec2(i & 1, i >> 1), 0).rgb;
    result = vec4(sum * 0.25, 1.0) * (1.0 - texelFetch(bounce_tiles, probe / 2, 0).a);
}
