// The other half of patch_vertex.glsl.

flat in vec2 first_texel;
flat in float texel_size;
flat in float centre_reach;

// In tiles, from the patch's corner.
vec2 point_in_patch() {
    return (gl_FragCoord.xy - first_texel) * texel_size;
}

// This texel's place in a buffer of any detail. The small part makes a filter round alike wherever the page lies.
vec2 in_other_buffer(vec2 texel_share) {
    return (gl_FragCoord.xy + 0.002) * texel_share;
}

// This texel, in an unfiltered buffer of the same detail. See `fetch`.
#define fetch_here(image, share) textureLod(image, gl_FragCoord.xy * (share), 0.0)

bool is_centre(vec2 point) {
    vec2 away = abs(fract(point) - 0.5);
    return max(away.x, away.y) < centre_reach;
}
