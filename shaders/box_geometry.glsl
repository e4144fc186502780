// Places the corners of a Face of src/gloam/render/gpu/scenery.hpp, as part of quad_geometry.glsl.

layout(location = 4) in uvec4 extent;
layout(location = 5) in ivec2 low_and_high;

uniform bool wears_ground; // The atlas is then the buffer `albedo`.

Corner place_corner(vec2 at, float in_sight) {
    vec4 box = vec4(extent) / 16.0;
    vec2 heights = vec2(low_and_high) / 16.0;
    vec2 corner = strip_corner(gl_VertexID, corner_heights(ivec2(floor(at))));
    ivec2 cell = wears_ground ? ivec2(mod(first_in_buffers + at, buffer_tiles)) : first_cell();
    if (stance.z == block_top) {
        vec2 within = mix(box.xy, box.zw, corner);
        aim_at(cell, vec2(1.0), within);
        gl_Position = clip_block_point(project(at - 0.5 + within) + block * heights.y * top_share, at);
        return Corner(corner, at - 0.5 + within);
    }

    vec2 outward = outward_of(stance.z);
    vec2 along = vec2(outward.y, -outward.x);
    vec2 offset = mix(box.xy, box.zw, 0.5 + 0.5 * (outward + along * (2.0 * corner.x - 1.0))) - 0.5;
    // A short face shows the lower part of its picture.
    float rise = (heights.y - heights.x) * face_share * (1.0 - corner.y);
    vec2 span = wears_ground ? vec2(1.0) : quad_span();
    vec2 share = vec2(0.5 + dot(offset, along), 1.0 - rise / span.y);
    aim_at(cell, span, share);
    gl_Position = clip_block_point(project(at + offset) + block * (heights.x + rise), at);
    // No light falls inside an opaque tile, so a face that is set back there takes the light in front of the tile.
    uint flags = texelFetch(shades, ivec2(floor(place)) & shades_wrap, 0).r >> 24;
    float out_to = (flags & opaque_flag) != 0u ? 0.6 : dot(offset, outward) + 0.06;
    return Corner(share, at + along * dot(offset, along) * 0.99 + outward * out_to);
}
