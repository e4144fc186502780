// One instance for each GroundSprite in src/gloam/render/ground/ground_sprite.hpp.

#include "patch_vertex.glsl"

layout(location = 2) in vec2 corner;  // The ground under the sprite's top left, from the patch's corner.
layout(location = 3) in vec4 to_share; // From an offset along the ground to a share of its width and height.
layout(location = 4) in vec4 picture;  // Sprite, columns, rows, and rows farther down.
layout(location = 5) in vec4 tint_in;

uniform vec3 atlas_layout;

flat out vec2 sprite_corner;
flat out vec4 ground_to_share;
flat out vec4 texels; // The first, and how many.
flat out vec4 tint;

void main() {
    place_patch();
    sprite_corner = corner;
    ground_to_share = to_share;
    float row = floor((picture.x + 0.5) / atlas_layout.z);
    texels = vec4(picture.x - row * atlas_layout.z, row + picture.w, picture.yz) * atlas_layout.xyxy;
    tint = tint_in;
}
