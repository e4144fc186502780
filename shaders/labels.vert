// One instance for each TextPiece of src/gloam/scene/text/layout.hpp.

layout(location = 0) in vec4 pixels;
layout(location = 1) in vec4 texels;
layout(location = 2) in vec4 colour_in;

uniform vec2 screen_size;

out vec2 texel;
flat out vec4 ink;
flat out float plain;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4((mix(pixels.xy, pixels.zw, corner) / screen_size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    texel = mix(texels.xy + 1.0 / 256.0, texels.zw - 1.0 / 256.0, corner);
    ink = vec4(colour_in.rgb, 1.0) * colour_in.a;
    plain = texels.z > texels.x ? 0.0 : 1.0;
}
