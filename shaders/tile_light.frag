// For a scene that has only Shades: combines sky, sun, lamps and fog into the texture that its layers read.
// The samples at a tile's centre depend on that tile alone.

// Graded lamplight may be brighter than the art. Mirrored in src/gloam/render/frame_uniforms.cpp.
#ifdef GRADED
const float light_range = 1.5;
#else
const float light_range = 1.0;
#endif

out vec4 result;

struct Shade {
    vec3 light;
    vec3 tint;
    float known;
    float visible;
    float open;
};

Shade shade_of(ivec2 tile) {
    uvec2 bits = texelFetch(shades, (tiles.xy + clamp(tile, ivec2(0), tiles.zw - 1)) & shades_wrap, 0).rg;
    vec4 flags = vec4(ivec4(uvec4(bits.x >> 24, bits.x >> 25, bits.x >> 26, bits.x >> 27) & 1u));
    vec3 sum = min(sky.rgb + sun.rgb * (1.0 - flags.w) + unpack_rgb(bits.x), 1.0);
    return Shade(sum, unpack_rgb(bits.y) * (255.0 / 128.0), flags.x, flags.y, 1.0 - flags.z);
}

// Lifts the dark so that night reads, and steps up where dark becomes dim and where dim becomes lit.
vec4 expose(vec3 rgb) {
#ifdef GRADED
    float level = max(level_of(rgb), 0.004);
    float dim = smoothstep(61.0 / 255.0, 66.0 / 255.0, level);
    float lit = smoothstep(125.0 / 255.0, 130.0 / 255.0, level);
    float exposure = 0.3 + (0.75 - 0.21 * level) * level + 0.06 * dim + 0.08 * lit;
    vec3 hue = rgb / level;
    // Under a strongly coloured light the eye sees that colour and little of the ground's: amber on grass is amber.
    float colourfulness = max(hue.r, max(hue.g, hue.b)) - min(hue.r, min(hue.g, hue.b));
    float daylight = smoothstep(0.2, 0.5, level_of(sky.rgb + sun.rgb));
    float saturation = mix(0.5 - 0.2 * min(colourfulness * 1.6, 1.0), 1.0 - 0.62 * min(colourfulness, 1.0), daylight);
    // The clamp at 255 bleaches a lamp's pool, so warm light is leant further; cool light needs softening.
    float lean = mix(mix(0.85, 0.6, daylight), mix(1.35, 1.1, daylight), clamp((hue.r - hue.b) * 2.0, 0.0, 1.0));
    return vec4(max(mix(vec3(1.0), hue, lean), 0.1) * exposure, mix(saturation, 1.0, vividness));
#else
    return vec4(rgb, 1.0);
#endif
}

// Nearly grey, and dimmer than any ground in sight, which has the sky's light at least.
vec4 remembered() {
    vec3 seen = expose(sky.rgb).rgb;
    return vec4(mix(vec3(level_of(seen)), seen, 0.5) * (0.78 + 0.1 * smoothstep(0.2, 0.45, level_of(sky.rgb))), 0.2);
}

void main() {
    vec2 ground = gl_FragCoord.xy / light_detail;
    ivec2 tile = ivec2(ground);
    Shade own = shade_of(tile);
#ifdef SMOOTH
    vec2 offset = fract(ground) - 0.5;
    ivec2 side = ivec2(sign(offset));
    Shade across = shade_of(tile + ivec2(side.x, 0));
    Shade along = shade_of(tile + ivec2(0, side.y));
    Shade diagonal = shade_of(tile + side);

    vec2 t = (abs(offset) * light_detail - 0.5) / (light_detail - 1.0);
    vec4 weight = vec4((1.0 - t.x) * (1.0 - t.y), t.x * (1.0 - t.y), (1.0 - t.x) * t.y, t.x * t.y);
    vec4 knowns = vec4(own.known, across.known, along.known, diagonal.known);
    vec4 visibles = vec4(own.visible, across.visible, along.visible, diagonal.visible);

    // Open ground blends only with open ground that it touches. A wall blends with everything round it.
    vec4 joined = vec4(1.0, across.open, along.open, diagonal.open * max(across.open, along.open));
    joined = max(joined, 1.0 - own.open);
    vec4 share = weight * joined * visibles;
    float total = dot(share, vec4(1.0));
    // Squares are close enough to linear colour for blending.
    mat4x3 lights = mat4x3(own.light, across.light, along.light, diagonal.light);
    vec3 rgb = sqrt(matrixCompMult(lights, lights) * share / max(total, 1e-5));
    vec3 tint = mat4x3(own.tint, across.tint, along.tint, diagonal.tint) * weight;

    float visible = smoothstep(0.15, 0.85, total / max(dot(weight * joined, knowns), 1e-5));
    float known = smoothstep(0.5, 1.0, dot(weight, knowns)) * own.known;
#else
    vec3 rgb = own.light;
    vec3 tint = own.tint;
    float visible = own.visible;
    float known = own.known;
#endif
    result = mix(remembered(), expose(rgb), visible);
#ifdef GRADED
    vec2 gradient = facet(corner_heights(tile), fract(ground)).xy;
    gradient *= inversesqrt(max(dot(gradient, gradient), 1.0));
    // Slopes are a little earthier too, so that they show even at the angle where sun and shade cancel.
    float away = dot(gradient, towards_sun);
    vec3 relief = 1.0 - 0.19 * away + 0.06 * away * away - vec3(0.05, 0.14, 0.24) * dot(gradient, gradient);
    result.rgb *= tint * relief;
#endif
    result.rgb *= known / light_range;
}
