// Covers the buffer `mist`, which stands for the whole viewport.

out vec3 high_point; // Of two sheets of mist, in tiles and times their last parts.
out vec3 low_point;
out vec2 share;
flat out vec2 spread; // Between the samples of a blur, as a share of the viewport.

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
    share = corner;
    spread = zoom * vec2(0.5, 0.36) / viewport;
    vec2 pixel = vec2(corner.x, 1.0 - corner.y) * viewport;
    high_point = unproject(pixel, eye_place.w > 0.0 ? middle_height : 0.0);
    low_point = unproject(pixel, (eye_place.w > 0.0 ? middle_height : 0.0) - 12.0);
}
