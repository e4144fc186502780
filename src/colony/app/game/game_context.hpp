#pragma once

#include "colony/app/game/session.hpp"
#include "colony/ui/ui_state.hpp"

namespace colony {

/// What the parts of a Game share.
struct GameContext {
    const Art& art;
    UiState& state;
    std::unique_ptr<Session> session; ///< The one being played.
    bool has_player = false;          ///< A person is at the controls.

    [[nodiscard]] const World& world() const { return *session->world; }
    [[nodiscard]] Playthrough& playthrough() const { return session->playthrough; }
    /// Of the viewport, in pixels.
    [[nodiscard]] glm::vec2 middle() const {
        return glm::vec2(state.camera.viewport.width, state.camera.viewport.height) / 2.F;
    }
    /// Tells the player why, if it is refused.
    bool execute(
        const Command& command) const { // NOLINT(modernize-use-nodiscard): a refusal has been dealt with.
        const Refusal refusal = session->execute(command);
        if (refusal) state.announce(*refusal);
        return !refusal;
    }
};

/// The one so many places on from `id`, wrapping round; the first or last if `id` is not among them.
[[nodiscard]] inline EntityId next_among(std::span<const EntityId> ids, EntityId id, int by) {
    if (ids.empty()) return {};
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end()) return by > 0 ? ids.front() : ids.back();
    return ids[std::size_t((found - ids.begin() + by + std::ssize(ids)) % std::ssize(ids))];
}

} // namespace colony
