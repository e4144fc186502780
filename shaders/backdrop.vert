// One instance for each box of pixels, behind everything.

layout(location = 0) in vec4 box;

out vec2 share;

void main() {
    vec2 pixel = mix(box.xy, box.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = clip_position(pixel, 1.0);
    share = vec2(pixel.x, viewport.y - pixel.y) / viewport;
}
