// One level of radiance cascades. Each level up has a quarter of the probes, four times the directions, and rays
// that start where those below end. A texel is one direction of one probe.
//
// A ray is traced to where each ray that continues it starts, so that no path jumps a wall.

uniform sampler2D bounce_tiles;
uniform sampler2D source; // The level above.
uniform int level;
uniform ivec2 tile_count;

out vec4 radiance;

const int top_level = 2;
const float starts[4] = float[](0.0, 0.5, 2.0, 6.0); // In tiles.
const float floor_glow = 0.16;                       // For each tile of a ray's length.
const float wall_glow = 0.5;
const float kept_per_tile = 0.78;

vec2 heading(int direction, int of_level) {
    float angle = 6.2831853 * (float(direction) + 0.5) / float(4 << 2 * of_level);
    return vec2(cos(angle), sin(angle));
}

// Points are measured from this tile, so that they round alike wherever the view lies.
ivec2 base;

vec2 ray_start(ivec2 probe, int direction, int of_level) {
    vec2 middle = vec2((2 * probe + 1) * (1 << of_level) - 4 * base) * 0.25;
    return middle + heading(direction, of_level) * starts[of_level];
}

vec4 tile_at(ivec2 tile) {
    return clamp(tile, ivec2(0), tile_count - 1) == tile ? texelFetch(bounce_tiles, tile, 0) : vec4(0.0, 0.0, 0.0, 1.0);
}

// The light gathered on the way, and in alpha the share of what lies beyond that gets through. It visits every
// tile that it crosses, so it cannot slip between two that touch at a corner.
vec4 trace(vec2 from, vec2 to) {
    float whole = max(distance(from, to), 1e-3);
    vec2 way = (to - from) / whole;
    ivec2 tile = ivec2(floor(from));
    ivec2 stride = ivec2(way.x < 0.0 ? -1 : 1, way.y < 0.0 ? -1 : 1);
    vec2 pace = 1.0 / max(abs(way), 1e-5);
    vec2 next = abs(vec2(tile + max(stride, 0)) - from) * pace;
    vec4 result = vec4(0.0, 0.0, 0.0, 1.0);
    vec3 last_floor = vec3(0.0);
    float done = 0.0;
    for (int i = 0; i < 12; ++i) {
        vec4 here = tile_at(base + tile);
        if (here.a > 0.5) return vec4(result.rgb + last_floor * wall_glow * result.a, 0.0);
        float until = min(min(next.x, next.y), whole);
        result.rgb += here.rgb * floor_glow * (until - done) * result.a;
        result.a *= pow(kept_per_tile, until - done);
        if (until >= whole) break;
        last_floor = here.rgb;
        done = until;
        bool across = next.x < next.y;
        tile += across ? ivec2(stride.x, 0) : ivec2(0, stride.y);
        next += across ? vec2(pace.x, 0.0) : vec2(0.0, pace.y);
    }
    return result;
}

void main() {
    int side = 2 << level;
    ivec2 probe = ivec2(gl_FragCoord.xy) / side;
    ivec2 within = ivec2(gl_FragCoord.xy) - probe * side;
    int direction = within.y * side + within.x;
    base = ivec2(gl_FragCoord.xy) / 4;
    vec2 from = ray_start(probe, direction, level);
    if (level == top_level) {
        radiance = trace(from, from + heading(direction, level) * (starts[level + 1] - starts[level]));
        return;
    }
    vec2 above = (vec2(probe) + 0.5) * 0.5 - 0.5;
    ivec2 last = (tile_count * 4) / (2 * side) - 1;
    radiance = vec4(0.0);
    for (int i = 0; i < 16; ++i) {
        ivec2 corner = ivec2(i & 1, i >> 1 & 1);
        ivec2 upper = clamp(ivec2(floor(above)) + corner, ivec2(0), last);
        int onward = direction * 4 + (i >> 2);
        vec4 near = trace(from, ray_start(upper, onward, level + 1));
        vec3 far = texelFetch(source, upper * 2 * side + ivec2(onward % (2 * side), onward / (2 * side)), 0).rgb;
        vec2 weights = mix(1.0 - fract(above), fract(above), vec2(corner));
        radiance.rgb += (near.rgb + near.a * far) * weights.x * weights.y * 0.25;
    }
}
