// The ground's buffers are drawn in patches: boxes of whole tiles, each within one page.
// See src/gloam/render/ground/patches.hpp.

layout(location = 0) in ivec4 box;       // The first tile, and how many.
layout(location = 1) in ivec2 in_buffer; // Where the first falls in the buffer, in tiles.

uniform float detail; // Texels along a tile's side.
uniform float centre_texels;

flat out vec2 first_texel;
flat out float texel_size;   // In tiles.
flat out float centre_reach; // A texel that is nearer than this to a centre shows the rules' answer for it.

void place_patch() {
    vec2 corner = vec2(in_buffer + box.zw * ivec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(corner / buffer_tiles * 2.0 - 1.0, 0.0, 1.0);
    first_texel = vec2(in_buffer) * detail;
    texel_size = 1.0 / detail;
    centre_reach = centre_texels / detail;
}
