// Marks in `sight` what one of the player's eyes sees.

#include "outline.glsl"

flat in float all_round; // The radius within which it sees whichever way it faces.

out vec4 result;

void main() {
    Reach reach = reach_here();
    float outside = max(min(-reach.in_wedge, reach.away - all_round), reach.away - outline.z);
    float seen = softly(reach.ruled ? reach.shadow : max(reach.shadow, outside), 0.16);
    result = vec4(seen, 0.0, 0.0, 0.0);
}
