// Paints one creature's cone. At a tile's centre it is plain: solid, faint or absent, as the rules say.
// Soft ones are not MASKED, and have no dark edge.

#include "grade.glsl"
#include "outline.glsl"

uniform sampler2D illumination;

flat in vec3 paint;
flat in vec3 range; // By band.
flat in vec3 range_in_cover;
flat in vec4 opacities; // Of the solid part, the rest, the arcs over the rest, and the rim.
flat in float all_round; // The radius of the ring.
flat in float sharpness; // One over the width of a line.
flat in float fade;      // How much of all that is lost with distance.
flat in float dark_edge; // How strongly the rim is set off from bright ground.

out vec4 colour;

// A line of about a texel's width, at a distance of 0.
float line(float distance) {
    return clamp(1.15 - abs(distance) * sharpness, 0.0, 1.0);
}

void main() {
    Reach reach = reach_here();
    vec2 here = reach.ruled ? first_texel + (source + reach.offset) / texel_size : gl_FragCoord.xy;
    float marks = textureLod(illumination, (here + 0.002) * masking.zw, 0.0).a;
    float sharp = reach.ruled ? 1e3 : sharpness;

    float past_wedge = max(-reach.in_wedge, reach.away - outline.z - 0.03);
    float past_ring = reach.away - all_round;
    float outside = reach.ruled ? reach.shadow : max(min(past_wedge, past_ring), reach.shadow);
    float inside = clamp(0.5 - outside * sharp, 0.0, 1.0);
    float in_wedge = clamp(0.5 - (past_wedge - 0.001) * sharp, 0.0, 1.0);

    vec3 ranges = marks >= in_cover ? range_in_cover : range;
    vec2 band = clamp(marks - (marks >= in_cover ? in_cover : 0.0) - vec2(0.0, 1.0), 0.0, 1.0);
    float solid = by_band(clamp(0.5 + (ranges - reach.away) * sharp, 0.0, 1.0), band);
    // Every eye sees the tiles beside it.
    solid = max(solid, clamp(0.5 + (1.5 - reach.away) * sharp, 0.0, 1.0));

    float lines = reach.ruled ? 0.0 : 1.0;
    float arcs = line((fract(reach.away * 2.0) - 0.5) * 0.5) * lines;
    // The edge of a shadow is drawn more lightly than the wedge's own.
    float rim = line(outside - 0.02) * lines * (reach.shadow > 0.0 ? 0.75 : 1.0) * mix(0.5 - 0.25 * fade, 1.0, clamp(0.5 - (past_wedge - 0.12) * sharp, 0.0, 1.0));
    // The sides run on through the ring, so that the apex shows which way its owner faces.
    rim = max(rim, line(past_wedge) * inside * lines);
    float near = clamp(1.0 - reach.away * 0.14, 0.0, 1.0);
    // It is deepest at its owner's feet, and the ground always shows through.
    float depth = mix(0.5, 0.56 + 0.44 * near, in_wedge);
    // Bright ground takes more paint to show it.
    depth *= 1.0 + 0.2 * band.y * dark_edge * (1.0 - near);
    float fill = mix(opacities.y + opacities.z * arcs, opacities.x * depth, solid);

    float strength = mix(1.0, 0.2 + 1.5 * near * near * near, fade);
    vec2 seen = textureLod(sight, (here + 0.002) * masking.zw, 0.0).rg;
    float shown = marks >= in_wall ? 0.0 : seen.g;
#ifdef MASKED
    shown *= shown_here(seen);
#endif
    // A pale colour would be lost on lit ground.
    vec3 ink = paint * mix(vec3(1.0), 0.62 * paint, band.y * (1.0 - dark_edge));
    float alpha = min(max(fill * inside, rim * opacities.w * (0.85 + 0.15 * near)) * strength, 1.0) * shown;
#ifdef MASKED
    float edge = line(outside - 0.02 - 1.0 / sharpness) * lines * dark_edge * shown;
    colour = vec4(mix(ink, vec3(1.0, 0.8, 0.8), 0.3 * rim * dark_edge) * alpha, alpha + edge * (1.0 - alpha) * 0.22);
#else
    colour = vec4(ink, 1.0) * alpha;
#endif
}
