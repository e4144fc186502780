#include "colony/terrain/board.hpp"

namespace colony {

Footing footing_of(Stack stack, const TileKinds& kinds) {
    const TileKind& feature = kinds[stack.feature];
    const TileKind& object = kinds[stack.object];
    if (object.bounds_map) return Footing::boundary;
    const bool ground_blocks = kinds[stack.ground].blocks_movement && !feature.spans;
    return ground_blocks || feature.blocks_movement || object.blocks_movement ? Footing::obstacle
                                                                              : Footing::walkable;
}

bool blocks_sight(Stack stack, const TileKinds& kinds) {
    const TileKind& object = kinds[stack.object];
    const bool stands_open = object.opens && stack.state != 0;
    return kinds[stack.ground].blocks_sight || kinds[stack.feature].blocks_sight ||
           (object.blocks_sight && !stands_open);
}

} // namespace colony
