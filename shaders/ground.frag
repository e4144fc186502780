// If SOLID, the source is `canvas`, whose alpha is how far a texel flickers. Otherwise it is blended as it is.

uniform sampler2D source;

in vec2 texel;
in float flicker;
flat in vec4 texel_bounds;

out vec4 colour;

void main() {
#ifdef SLANTED
    // A pixel on a slanting edge can fall a hair outside its patch.
    colour = texelFetch(source, ivec2(clamp(texel, texel_bounds.xy, texel_bounds.zw)), 0);
#else
    colour = texelFetch(source, ivec2(texel), 0);
#endif
#ifdef SOLID
    colour = vec4(colour.rgb * (1.0 + colour.a * flicker), 1.0);
#endif
    colour = finished(colour);
}
