#include "colony/app/screens/land_preview.hpp"

#include "colony/app/input/framing.hpp"

namespace colony {

bool LandPreview::refresh() try {
    if (state_.menu != Menu::new_game) session.reset();
    if (state_.menu != Menu::new_game || (session && arguments.recipe() == state_.recipe &&
                                          arguments.founding.difficulty == state_.difficulty))
        return true;
    const WorldArguments chosen{.founding = {.seed = state_.recipe.seed,
                                             .peaceful = arguments.founding.peaceful,
                                             .colonies = arguments.founding.colonies,
                                             .difficulty = state_.difficulty},
                                .terrain = state_.recipe.terrain,
                                .size = state_.recipe.size,
                                .content_file = arguments.content_file,
                                .content = arguments.content};
    session = std::make_unique<Session>(make_world(chosen), game_.art);
    arguments = chosen;
    return true;
} catch (const Error& error) {
    // Changed content need not fit every land, so go back to the last choice that worked.
    state_.announce(error);
    state_.recipe = arguments.recipe();
    return session != nullptr;
}

const Scene& LandPreview::present() {
    const Board& board = session->world->board;
    Camera camera = state_.camera;
    // The left quarter belongs to the menu.
    camera.zoom = std::max(zoom_to_fit(board, camera, game_.middle() * glm::vec2(1.45F, 1.9F)),
                           ViewArguments::smallest_zoom);
    centre_on_map(camera, board);
    camera.drag({game_.middle().x / 4, 0});
    return session->presenter.present(camera,
                                      {.style = state_.view.style, .cones = ConeMode::off, .reveal = true});
}

} // namespace colony
