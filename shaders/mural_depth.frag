// Only the depth is written.

uniform sampler2D atlas;

in vec2 texel;
flat in vec4 texel_bounds;
flat in float opacity;

out vec4 colour;

void main() {
    colour = texelFetch(atlas, ivec2(clamp(texel, texel_bounds.xy, texel_bounds.zw)), 0);
    if (colour.a * opacity < 0.5) discard;
}
