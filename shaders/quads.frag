uniform sampler2D atlas;

in vec2 texel;
in vec2 lit_at;
flat in vec4 texel_bounds;
flat in vec4 multiplier;
flat in float takes_light;

out vec4 colour;

void main() {
    vec4 art = texelFetch(atlas, ivec2(clamp(texel, texel_bounds.xy, texel_bounds.zw)), 0);
#ifdef SOLID
    if (art.a < 0.5) discard;
#endif
    art *= multiplier;
    vec4 lighting = light_at(clamp(lit_at, vec2(0.0), vec2(tiles.zw) - 0.01));
    vec3 lit = max(illuminate(art.rgb, lighting), background.rgb * art.a);
    colour = vec4(mix(art.rgb, lit, takes_light), art.a);
}
