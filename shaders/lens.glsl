// What a perspective camera does to the picture: smooth edges between texels, depth of field and haze.

// Where to read a filtered texture, so that each texel is a flat square whose edges blend over `width` texels.
vec2 sharpened(vec2 texel, vec2 width) {
    vec2 seam = floor(texel + 0.5);
    return seam + clamp((texel - seam) / clamp(width, 0.01, 1.0), -0.5, 0.5);
}

// In texels, at so great a w.
float blur_at(float w) {
    return focus_blur * smoothstep(0.07, 0.24, abs(1.0 / w - 1.0));
}

vec4 haze_at(float w) {
    return vec4(distance_haze.rgb, distance_haze.a * 0.55 * smoothstep(0.98, 1.6, w));
}

// It changes the hue and never the brightness, so the bands keep their order.
vec3 hazed(vec3 colour, vec4 air) {
    return mix(colour, air.rgb * level_of(colour), air.a);
}
