#include "gloam/scene/view_projection.hpp"

namespace gloam {

ViewProjection view_projection_of(const Camera& camera, Tile first, bool raised_blocks) {
    const float across = camera.zoom;
    const float down = camera.zoom * camera.aspect;
    const glm::vec4 origin(camera.to_screen({first.x, first.y}), 0, 1);
    if (camera.projection == Projection::isometric) {
        return {.matrix = {glm::vec4(across, down / 2, 1, 0), glm::vec4(-across, down / 2, 1, 0),
                           glm::vec4(0, -down * camera.rise, 0, 0), origin},
                .screen_to_ground = {0.5F, -0.5F, 1 / camera.aspect, 1 / camera.aspect},
                .foot = camera.aspect / 4,
                .block_height = camera.aspect,
                .face_height = camera.aspect};
    }
    // The top stops short of the centre of the tile behind, and the face covers the front of the top.
    const float texel = raised_blocks ? camera.aspect / 16 : 0;
    return {.matrix = {glm::vec4(across, 0, 0, 0), glm::vec4(0, down, 1, 0), glm::vec4(0), origin},
            .screen_to_ground = {1, 0, 0, 1 / camera.aspect},
            .foot = camera.aspect / 2,
            .block_height = 6 * texel,
            .face_height = 11 * texel};
}

} // namespace gloam
