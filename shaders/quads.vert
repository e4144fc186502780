// One instance for each Quad of a scene that has only Shades.

#include "quad_geometry.glsl"
#include "tile_light.glsl"

flat out vec4 multiplier;
flat out vec3 darkest;
flat out float colour_kept;
#ifndef STANDING
out vec2 light_texel;
flat out vec2 last_light_texel;
flat out float pixel_gain; // It is 0 for a quad that is lit evenly already.
#endif

// The light texture has no channel for sight, but remembered ground has all but lost its colour.
float in_sight(vec4 lighting) {
    return clamp(lighting.a * 8.0 - 1.7, 0.0, 1.0);
}

// What stands in sight keeps more of its own colours than the ground does, so that it can be told apart.
vec4 light_on_upright(vec4 lighting) {
    vec4 even = vec4(vec3(dot(lighting.rgb, vec3(0.33, 0.6, 0.17))), 1.0);
    lighting = mix(lighting, even, in_sight(lighting) * 0.4 * graded);
    return vec4(lighting.rgb * light_gain, lighting.a);
}

void main() {
    vec2 at = place - vec2(tiles.xy);
    vec4 lighting = texelFetch(light, ivec2(clamp(at, vec2(0.0), vec2(tiles.zw) - 0.01) * light_detail), 0);
    Corner corner = place_corner(at, in_sight(lighting));
    if (is_lost_in_fog(quad_shade())) gl_Position = vec4(0.0, 0.0, 0.0, 1.0);

    int pose = quad_pose();
    bool lit = !is(unlit);
    float shading = pose <= block_top ? 1.0 : outward_of(pose).x == 0.0 ? 0.92 : 0.72;
    vec4 even_light = lit && pose == upright ? light_on_upright(lighting) : vec4(1.0);
    multiplier = vec4(tint.rgb * shading * even_light.rgb, is(additive) ? 0.0 : 1.0) * tint.a;
    darkest = lit ? background.rgb : vec3(0.0);
    colour_kept = even_light.a;
#ifndef STANDING
    light_texel = corner.ground * light_detail;
    last_light_texel = vec2(tiles.zw) * light_detail - 0.5;
    pixel_gain = lit && pose != upright ? light_gain : 0.0;
#endif
}
