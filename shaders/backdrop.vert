// Covers the viewport, behind everything.

flat out vec2 pixel_share;

void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 1.0, 1.0);
    pixel_share = 1.0 / viewport;
}
