// What ground_sprite.vert hands on.

#include "patch_fragment.glsl"

uniform sampler2D atlas;

flat in vec2 sprite_corner;
flat in vec4 ground_to_share;
flat in vec4 texels;
flat in vec4 tint;

// Gives the texel of the atlas, and returns its colour, which is clear outside the sprite.
vec4 sprite_here(out ivec2 source) {
    vec2 share = mat2(ground_to_share) * (point_in_patch() + 1.0 / 4096.0 - sprite_corner);
    vec2 inside = clamp(share, 0.0, 0.9999);
    source = ivec2(texels.xy + inside * texels.zw);
    return texelFetch(atlas, source, 0) * (inside == share ? tint.a : 0.0);
}
