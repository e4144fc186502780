// One instance for each page in use, drawn at one texel a tile.

layout(location = 0) in ivec4 box;

uniform ivec2 bounce_first;
uniform vec2 bounce_size;

void main() {
    ivec2 corner = box.xy - bounce_first + box.zw * ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(vec2(corner) / bounce_size * 2.0 - 1.0, 0.0, 1.0);
}
