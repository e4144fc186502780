// The lie of the land at one corner of a tile, with its terraces smoothed away. A tile has a texel for each corner.

#include "page.glsl"

out vec4 relief; // The gradient, and how far the land stands above that round it. A half means 0.

void main() {
    vec2 point = point_in_patch();
    ivec2 corner = ivec2(floor(point + 0.5));
    float own = unpack_heights(texelFetch(slopes, on_map(corner) & wraps.zw, 0).rg).x;
    vec4 sums = vec4(0.0);   // Of heights: by x, by y, near, and far.
    vec3 totals = vec3(0.0); // Of the weights of those.
    for (int i = 0; i < 25; ++i) {
        ivec2 offset = ivec2(i % 5, i / 5) * 2 - 4;
        vec4 heights = unpack_heights(texelFetch(slopes, on_map(corner + offset) & wraps.zw, 0).rg) - own;
        vec4 x = float(offset.x) + vec4(0.0, 1.0, 0.0, 1.0);
        vec4 y = float(offset.y) + vec4(0.0, 0.0, 1.0, 1.0);
        vec4 far = max(1.0 - (x * x + y * y) / 25.0, 0.0);
        vec4 near = far * far;
        sums += vec4(dot(heights, near * x), dot(heights, near * y), dot(heights, near * near), dot(heights, far));
        totals += vec3(dot(near, x * x), dot(near, near), dot(far, vec4(1.0)));
    }
    vec4 means = sums / totals.xxyz;
    relief = vec4(clamp(vec3(means.xy, 2.0 * (means.z - means.w)), -1.0, 1.0) * (127.0 / 255.0) + 128.0 / 255.0, 0.0);
}
