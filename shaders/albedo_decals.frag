// Blends a decal into the buffers `albedo` and `bumps`.

#include "ground_sprite.glsl"

uniform sampler2D atlas_normals;

layout(location = 0) out vec4 albedo;
layout(location = 1) out vec4 bumps;

void main() {
    ivec2 source;
    vec4 art = sprite_here(source);
    albedo = vec4(art.rgb * tint.rgb, art.a);
    vec2 normal = vec2(128.0 / 255.0);
#ifdef DECORATED
    mat2 turn = mat2(normalize(ground_to_share.xz), normalize(ground_to_share.yw));
    normal += turn * (texelFetch(atlas_normals, source, 0).rg - normal);
#endif
    bumps = vec4(normal, 0.5, 1.0) * art.a;
}
