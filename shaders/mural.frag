#ifdef LAMPLIT
#include "surface_light.glsl"
#else
#include "tile_light.glsl"
#endif

uniform sampler2D atlas;

in vec2 texel;
flat in vec4 texel_bounds;
flat in vec4 multiplier;
flat in vec3 darkest;
#ifdef LAMPLIT
in vec2 buffer_point;
in float flicker;
flat in vec2 keeping;
flat in vec4 ground_to_sheet;
#else
in vec2 light_texel;
flat in vec3 light_bounds;
#endif

out vec4 colour;

vec4 art_at(vec2 point) {
    return texelFetch(atlas, ivec2(clamp(point, texel_bounds.xy, texel_bounds.zw)), 0);
}

void main() {
    vec4 plain = art_at(texel);
    vec4 art = plain * multiplier;
#ifdef LAMPLIT
    float gain = 1.0;
#ifdef DECORATED
    // Such art has no normals. Its brightness stands in for its height, so a texel catches the light if the
    // next one towards the lamp is darker.
    LampWay way = lamp_way(texture(lamp_ways, buffer_point));
    vec2 towards = mat2(ground_to_sheet) * way.towards;
    float step_down = level_of(plain.rgb - art_at(texel + towards * inversesqrt(dot(towards, towards) + 0.01)).rgb);
    float lamplit = way.level / (way.level + 60.0);
    gain += lamplit * (clamp(1.2 * step_down, -0.12, 0.12) * length(towards) + 0.4 * way.flicker * flicker);
#endif
    float known;
    vec3 lit = lit_at(buffer_point, art.rgb, gain, keeping, known);
    colour = finished(vec4(max(lit, darkest * (1.0 - known) * art.a), art.a));
#else
    vec4 lighting = texelFetch(light, ivec2(clamp(light_texel, vec2(0.0), light_bounds.xy)), 0);
    lighting.rgb *= light_bounds.z;
    // Unknown ground fades to the background, but in full light the art keeps its own black.
    float gloom = 1.0 - max(lighting.r, max(lighting.g, lighting.b));
    colour = finished(vec4(max(illuminate(art.rgb, lighting), darkest * gloom * art.a), art.a));
#endif
}
