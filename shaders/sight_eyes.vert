#include "sweep_vertex.glsl"

layout(location = 6) in float all_round_in;

flat out float all_round;

void main() {
    place_sweep();
    all_round = all_round_in;
}
