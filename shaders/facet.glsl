// Places the corners of a Facet of src/gloam/render/gpu/ground_mesh.hpp.

layout(location = 0) in vec4 box;
layout(location = 1) in vec4 heights;

// Sets the position, and returns the ground under the corner. `point` is where the view projects it.
vec2 place_facet(out vec4 point) {
    vec2 corner = strip_corner(gl_VertexID, heights);
    // Facets of different sizes meet, so each overlaps the next by a sliver of a pixel.
    vec2 ground = mix(box.xy, box.zw, corner) + (corner * 2.0 - 1.0) * (modelled * 0.03 / zoom);
    vec2 rows = mix(heights.xz, heights.yw, corner.x);
    point = view_projection * vec4(ground, mix(rows.x, rows.y, corner.y), 1.0);
#ifdef SOLID
    gl_Position = clip_point(point, ground_setback);
#else
    gl_Position = clip_point(point, ground_setback - 0.05);
#endif
    return ground;
}
