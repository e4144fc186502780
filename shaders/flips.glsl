// The flips of a CellLayer, in src/gloam/scene/layers.hpp.

uniform usampler2D flips;

vec2 mirrors_of(uint flip) {
    return vec2(has(flip, 1u), has(flip, 2u));
}

// The point of a sprite that is drawn at a point of its tile.
vec2 unflipped(vec2 within, uint flip) {
    within = mix(within, 1.0 - 1.0 / 8192.0 - within, mirrors_of(flip));
    return (flip & 4u) != 0u ? within.yx : within;
}

vec2 flipped_normal(vec2 normal, uint flip) {
    return ((flip & 4u) != 0u ? normal.yx : normal) * (1.0 - 2.0 * mirrors_of(flip));
}
