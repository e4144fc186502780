// The light of a scene that has only Shades.

uniform sampler2D light;

// `lighting` is a texel of the light texture: its colour multiplies the art, and its alpha is how much of
// its own colour the art keeps.
vec3 illuminate(vec3 art, vec4 lighting) {
    float grey = dot(art, vec3(0.3, 0.55, 0.15));
    return mix(vec3(grey), art, lighting.a) * lighting.rgb;
}
