uniform sampler2D atlas;

in vec2 texel;
in vec2 light_texel;
flat in vec4 texel_bounds;
flat in vec4 multiplier;
flat in vec3 light_bounds;
flat in vec3 darkest;

out vec4 colour;

void main() {
    vec4 art = texelFetch(atlas, ivec2(clamp(texel, texel_bounds.xy, texel_bounds.zw)), 0) * multiplier;
    vec4 lighting = texelFetch(light, ivec2(clamp(light_texel, vec2(0.0), light_bounds.xy)), 0);
    lighting.rgb *= light_bounds.z;
    // Unknown ground fades to the background, but in full light the art keeps its own black.
    float gloom = 1.0 - max(lighting.r, max(lighting.g, lighting.b));
    colour = finished(vec4(max(illuminate(art.rgb, lighting), darkest * gloom * art.a), art.a));
}
