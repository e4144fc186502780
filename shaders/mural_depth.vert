// One instance for each Stamp that hides what is under it or behind it.

#include "stamp_geometry.glsl"

flat out float opacity;

// Near the back of the tile that it stands on, so that whoever is on that tile is in front.
vec2 foot_of_stamp() {
    if ((flags & owned) != 0u) return vec2(owner - tiles.xy) + 0.25;
    float half_height = 0.5 * (abs(sides.y) + abs(sides.w));
    return ground_at(vec2(0.5)) + to_ground * vec2(0.0, half_height / tile_size.y - 0.75);
}

void main() {
    const float nearest = -0.999;
    float depth = (flags & overhead) != 0u ? nearest : depth_of(foot_of_stamp());
    place_corner(flags_of_owner(), clamp(depth, nearest, -nearest));
    opacity = tint.a;
}
