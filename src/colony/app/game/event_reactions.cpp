#include "colony/app/game/event_reactions.hpp"

#include <fmt/core.h>

#include "colony/present/text/words.hpp"
#include "colony/sim/creatures/gear.hpp"

namespace colony {
namespace {

bool is_burdened(const World& world, const Event& event) {
    bool burdened = false;
    world.each_settler(world.origin.player, [&](EntityId, const Settler& settler) {
        burdened |= int(settler.number) == event.detail && is_burdened(settler, *world.content);
    });
    return burdened;
}

/// Whether nothing like it has been logged for some hours.
bool is_fresh(const Journal& journal, const Event& event) {
    return std::ranges::none_of(journal.log, [&](const Event& other) {
        return other.what == event.what && other.detail == event.detail && other.when < event.when &&
               event.when - other.when < 8 * ticks_per_hour;
    });
}

/// What to tell the player about a danger that they meet for the first time, if this is one.
std::string first_alarm(const World& world, const Event& event, std::string_view order, bool pauses) {
    const std::string_view paused = pauses ? " The game has paused." : "";
    // A mission has its own lines for what matters.
    if (world.mission) return {};
    const Journal& journal = world.player().journal;
    const std::optional<Threat>& threat = world.player().threat;
    if (event.what == EventKind::enemy_sighted && threat && !threat->found && is_fresh(journal, event) &&
        world.content->rules_of(Species(event.detail)).has(Trait::steals) &&
        steps_between(event.at, world.player().home) <= world.tuning().combat.leash_tiles)
        return fmt::format(
            "A scout!{} If it has seen the camp, it must not get home: select settlers "
            "and {} it to attack.",
            paused, order);
    if (event.what == EventKind::under_attack && is_fresh(journal, event)) {
        const std::optional<MachineKind>& machine = world.content->rules_of(KindId(event.detail)).machine;
        if (machine && machine->beacon) return fmt::format("{}!{}", in_words(world, event), paused);
    }
    if (event.what == EventKind::enemy_sighted && event.when == journal.first_sighting) {
        const bool raider = world.content->rules_of(Species(event.detail)).faction == FactionId{};
        const bool near_home =
            steps_between(event.at, world.player().home) <= world.tuning().combat.leash_tiles;
        return fmt::format("{}!{} {} {} it to attack.", raider ? "A raider" : "An enemy", paused,
                           near_home ? "Select settlers and" : "Keep out of its cone, or", order);
    }
    if (event.what == EventKind::assault && event.when == journal.first_assault)
        return fmt::format("{}!{} They smash what you built, so meet them together.", in_words(world, event),
                           paused);
    // Under the keys, the player is already watching.
    if (event.what == EventKind::spotted && !world.control().settler)
        return fmt::format("{}!{} {}; once out of sight, sneak again.", in_words(world, event), paused,
                           is_burdened(world, event) ? "Nobody can run with a load. Slip into the dark or "
                                                       "into hay, or drop it and run"
                                                     : "Stand up and run");
    if (event.what == EventKind::settler_down &&
        journal.tally.settlers_saved + journal.tally.settlers_died == 0)
        return fmt::format("{}, and will die unless carried to the pod.{} Select someone and {} them.",
                           in_words(world, event), paused, order);
    return {};
}

/// What to tell the player without stopping the game, if anything.
std::string news_of(const World& world, const Event& event) {
    if (world.mission) return {};
    const Side& colony = world.player();
    switch (event.what) {
        case EventKind::colony_found:
            return fmt::format("{}. Listen for drums at noon.",
                               event.detail != 0 ? "A scout saw the camp, and has got home with the news"
                                                 : "The raiders' search has reached the colony");
        case EventKind::raid_coming:
        case EventKind::last_assault_coming:
            if (!colony.threat || !colony.threat->raid) return {};
            return (colony.threat->raid->is_last
                        ? "War horns! The last assault, on the beacon, comes tonight: "
                        : "War drums! Tonight: ") +
                   in_words(world, colony, *colony.threat->raid) + ".";
        case EventKind::bearing: return "Cordex has a bearing on another ruin. It is ringed on the minimap.";
        case EventKind::alarm:
            return "The bell! They will search with torches. Get out of sight, and stop running.";
        case EventKind::part_taken:
            return "You have the core. It glows, and its bearer can neither run nor shut doors. Keep off the "
                   "paths, and bring it to the pod.";
        case EventKind::part_home:
            return "The core is home, and the raiders will hunt harder for you. Build the beacon, and enough "
                   "panels and batteries to run it. Fitting the core takes one settler more than a day.";
        case EventKind::ruin_found:
            return event.detail != 0 ? "A ruin, and someone alive in it! Send a settler to carry them home."
                                     : "A ruin, with scrap and gear in it. It takes hours to strip.";
        default: return {};
    }
}

/// A mission that is won closes on the mark of its last objective.
std::optional<Tile> last_scene_of(const World& world) {
    std::optional<Tile> mark;
    if (!world.mission || world.player().outcome != Outcome::won) return mark;
    for (const Step& step : world.mission->steps) {
        if (step.is_objective() && !step.optional) mark = step.mark;
    }
    return mark;
}

} // namespace

void EventReactions::take_up_world() {
    events_seen_ = game_.world().player().journal.events;
    seen_until_ = game_.world().clock.now;
}

void EventReactions::pause_for_lines() {
    const World& world = game_.world();
    const Tick before = std::exchange(seen_until_, world.clock.now);
    state_.order_resumes &= state_.paused;
    if (!world.mission || world.mission->ended || !state_.settings.hints || game_.playthrough().is_watched())
        return;
    const auto asks = [&](const Step& step) { return step.pauses && step.done > before; };
    if (std::ranges::none_of(world.mission->steps, asks)) return;
    state_.paused = true;
    state_.speed = 0;
    const EntityId in_hand = world.control().settler;
    state_.order_resumes = bool(in_hand);
    // An order given before the warning should not carry them on into it.
    if (world.entities.find<Job>(in_hand)) game_.execute(TakeControl{in_hand});
}

void EventReactions::react() {
    pause_for_lines();
    const Journal& journal = game_.world().player().journal;
    const auto fresh = std::size_t(std::min<std::uint64_t>(
        journal.events - std::exchange(events_seen_, journal.events), journal.log.size()));
    if (game_.playthrough().replay() && game_.playthrough().replay()->over() &&
        !std::exchange(state_.paused, true))
        state_.announce("The recording ends here.", UiState::until_unpaused);
    const bool watching = game_.playthrough().is_watched();
    net::Client* client = game_.playthrough().client().get();
    for (const Event& event : std::span(journal.log).last(fresh)) {
        const std::string alarm =
            watching ? "" : first_alarm(game_.world(), event, state_.order_word(), !client);
        if (!alarm.empty() && client) {
            // One player's news does not stop the others' game.
            if (state_.speed > 0) client->tell(net::Wish{1});
            state_.announce(alarm, UiState::long_notice_seconds);
        } else if (!alarm.empty()) {
            state_.paused = true;
            state_.speed = 0;
            camera_.bring_into_view(event.at);
            state_.announce(alarm, UiState::until_unpaused);
        } else if (std::string news = news_of(game_.world(), event); !news.empty() && !watching) {
            if (state_.notice_seconds != UiState::until_unpaused)
                state_.announce(std::move(news), UiState::long_notice_seconds);
        } else if (event.what == EventKind::dawn && game_.world().player().settlers_arrived > 0) {
            state_.shows(Panel::report) = true;
            if (!watching && !client && game_.world().player().outcome == Outcome::running)
                saves_.save_in(SaveSlot::dawn);
        } else if (event.what == EventKind::dusk) {
            state_.shows(Panel::report) = false;
        } else if (event.what == EventKind::won || event.what == EventKind::lost) {
            state_.menu = Menu::ending;
            if (const std::optional<Tile> scene = last_scene_of(game_.world())) camera_.jump_to(*scene);
        }
    }
}

} // namespace colony
