// One instance for each Caster in src/gloam/render/passes/sky_shadows_pass.cpp.

#include "patch_vertex.glsl"

layout(location = 2) in vec2 middle_in;
layout(location = 3) in vec3 solid_in;
layout(location = 4) in vec2 shown_in;

flat out vec2 middle;
flat out vec3 solid;
flat out vec4 masking;
flat out vec3 ray;
flat out ivec4 slopes_place;

void main() {
    place_patch();
    middle = middle_in;
    solid = solid_in;
    masking = vec4(shown_in, 1.0 / (buffer_tiles * detail));
    ray = vec3(towards_sky_light, sky_climb);
    slopes_place = ivec4(box.xy, slopes_wrap);
}
