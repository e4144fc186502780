// One instance for each square of `patch_side` tiles: a chunk's worth on level ground, or one tile on slopes.

uniform int patch_side;
uniform int patches_across;

out vec2 ground;
flat out vec4 patch_bounds;

void main() {
    ivec2 first = ivec2(gl_InstanceID % patches_across, gl_InstanceID / patches_across) * patch_side;
    vec2 last = vec2(min(first + patch_side, tiles.zw));
    ground = mix(vec2(first), last, strip_corner(gl_VertexID, corner_heights(first)));
    patch_bounds = vec4(first, last - 1.0 / 1024.0);
    gl_Position = clip_position(to_pixel(ground), 0.0);
}
