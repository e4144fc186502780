#include "colony/app/game/event_reactions.hpp"

#include "colony/present/text/words.hpp"

namespace colony {
namespace {

/// What to tell the player about a danger that they meet for the first time, if this is one.
std::string first_alarm(const World& world, const Event& event) {
    const Journal& journal = world.player().journal;
    if (event.what == EventKind::enemy_sighted && event.when == journal.first_sighting) {
        const bool raider = world.content->rules_of(Species(event.detail)).faction == FactionId{};
        return std::string(raider ? "A raider" : "An enemy") +
               "! The game has paused. Select settlers and right-click it to attack.";
    }
    if (event.what == EventKind::assault && event.when == journal.first_assault)
        return in_words(world, event) +
               "! The game has paused. They smash what you built, so meet them together.";
    return {};
}

} // namespace

void EventReactions::react() {
    const Journal& journal = game_.world().player().journal;
    const std::size_t fresh = std::min<std::size_t>(
        journal.events - std::exchange(events_seen_, journal.events), journal.log.size());
    if (game_.playthrough().replay() && game_.playthrough().replay()->over() &&
        !std::exchange(state_.paused, true))
        state_.announce("The recording ends here.", UiState::until_unpaused);
    const bool watching = game_.playthrough().on_autopilot() || game_.playthrough().replay();
    for (const Event& event : std::span(journal.log).last(fresh)) {
        if (const std::string alarm = first_alarm(game_.world(), event); !alarm.empty() && !watching) {
            state_.paused = true;
            state_.speed = 0;
            camera_.bring_into_view(event.at);
            state_.announce(alarm, UiState::until_unpaused);
        } else if (event.what == EventKind::dawn && game_.world().player().settlers_arrived > 0) {
            state_.shows(Panel::report) = true;
            if (!watching && game_.world().player().outcome == Outcome::running)
                saves_.save_in(SaveSlot::dawn);
        } else if (event.what == EventKind::dusk) {
            state_.shows(Panel::report) = false;
        } else if (event.what == EventKind::won || event.what == EventKind::lost) {
            state_.menu = Menu::ending;
        }
    }
}

} // namespace colony
