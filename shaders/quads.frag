uniform sampler2D atlas;

in vec2 texel;
flat in vec4 texel_bounds;
flat in vec4 multiplier;
flat in vec4 floor_and_colour;
#ifndef STANDING
in vec2 light_texel;
flat in vec3 per_pixel;
#endif

out vec4 colour;

void main() {
    vec4 art = texelFetch(atlas, ivec2(clamp(texel, texel_bounds.xy, texel_bounds.zw)), 0);
#ifdef SOLID
    if (art.a < 0.5) discard;
#endif
    float alpha = art.a * multiplier.a;
    vec3 lit = illuminate(art.rgb, vec4(multiplier.rgb, floor_and_colour.a));
#ifndef STANDING
    vec4 lighting = texelFetch(light, ivec2(clamp(light_texel, vec2(0.0), per_pixel.xy)), 0);
    if (per_pixel.z > 0.0) lit = illuminate(lit, lighting) * per_pixel.z;
#endif
    colour = finished(vec4(max(lit, floor_and_colour.rgb * alpha), alpha));
}
