// Blurs along one axis. The second pass, which is GRADED, also turns linear light into what the screen adds.

uniform sampler2D source;
uniform ivec2 axis;

in vec2 share;

out vec4 colour;

// It has a sharp peak and a long tail, as glare does.
const float weights[6] = float[](0.25, 0.175, 0.1, 0.057, 0.03, 0.013);

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 last = textureSize(source, 0) - 1;
    vec3 sum = vec3(0.0);
    for (int i = -5; i <= 5; ++i) sum += texelFetch(source, clamp(texel + axis * i, ivec2(0), last), 0).rgb * weights[abs(i)];
#ifdef GRADED
    sum = 7.0 * sum / (1.0 + 10.0 * max(sum.r, max(sum.g, sum.b)));
#endif
    colour = vec4(sum, 0.0);
}
