// Starts a page of `lamps` and `lamp_ways`: with the Shades' light if LIT, and otherwise with none.

#include "page.glsl"

layout(location = 0) out vec4 sums;
layout(location = 1) out vec4 ways;

void main() {
#ifdef LIT
    vec3 lamps = floor(unpack_rgb(shade_of(ivec2(point_in_patch())).r) * 255.0 + 0.5);
#else
    const vec3 lamps = vec3(0.0);
#endif
    sums = vec4(lamps, 0.0);
    ways = vec4(0.0, 0.0, 0.0, level_of(lamps));
}
