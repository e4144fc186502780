// Lights each cell's ink and paper once, so that cells.frag need not light every pixel.

uniform usampler2D cells;
uniform ivec2 cell_wrap;

out uvec2 result;

uint lit(uint bits, vec4 lighting) {
    vec3 rgb = max(illuminate(unpack_rgb(bits), lighting) * light_gain, background.rgb);
    uvec3 bytes = uvec3(min(rgb, 1.0) * 255.0 + 0.5);
    return bytes.r | bytes.g << 8 | bytes.b << 16;
}

void main() {
    ivec2 tile = ivec2(gl_FragCoord.xy);
    uvec2 bits = texelFetch(cells, (tiles.xy + tile) & cell_wrap, 0).rg;
    vec4 lighting = texelFetch(light, tile, 0);
    uint ink = lit(bits.x >> 16 | bits.y << 16, lighting);
    result = uvec2(bits.x & 0xFFFFu | ink << 16, ink >> 16 | lit(bits.y >> 8, lighting) << 8);
}
