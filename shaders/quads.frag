uniform sampler2D atlas;

in vec2 texel;
in vec2 lit_at;
flat in vec4 texel_bounds;
flat in vec4 multiplier;
flat in float takes_light;
flat in float stands_out;

out vec4 colour;

void main() {
    vec4 art = texelFetch(atlas, ivec2(clamp(texel, texel_bounds.xy, texel_bounds.zw)), 0);
#ifdef SOLID
    if (art.a < 0.5) discard;
#endif
    art *= multiplier;
    vec4 lighting = light_at(clamp(lit_at, vec2(0.0), vec2(tiles.zw) - 0.01));
    // What stands in sight keeps more of its own colours than the ground does, so that it can be told apart.
    float own_colour = stands_out * clamp(lighting.a * 8.0 - 1.7, 0.0, 1.0);
    lighting = mix(lighting, vec4(vec3(dot(lighting.rgb, vec3(0.33, 0.6, 0.17))), 1.0), own_colour * 0.4);
    vec3 lit = max(illuminate(art.rgb, lighting), background.rgb * art.a);
    colour = finished(vec4(mix(art.rgb, lit, takes_light), art.a));
}
