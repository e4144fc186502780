#include "colony/ui/hud/hints.hpp"

#include <cmath>

#include "colony/ui/hud/bars.hpp"
#include "colony/ui/map/map_marks.hpp"

namespace colony {
namespace {

using Test = bool (*)(const World&, const UiState&);

struct Lesson {
    const char* words; ///< With {} for the key.
    Action key;
    Test is_due;
    Test is_learnt;
    bool marks_wreck = false;
};

constexpr float shortest_seconds = 5;
constexpr float longest_seconds = 30;

bool always(const World&, const UiState&) {
    return true;
}

bool has_job(const World& world, Task task) {
    return std::ranges::count(world.entities.all<Job>(), task, &Job::task) > 0;
}

constexpr Lesson lessons[] = {
    {"Click a settler, or drag a box round several. {} pauses, and orders work while paused.", Action::pause,
     always, [](const World&, const UiState& state) { return !state.view.selection.empty(); }},
    {"You need scrap for everything. With a settler selected, right-click a wreck to fetch some.",
     {},
     always,
     [](const World& world, const UiState&) { return has_job(world, Task::gather); },
     true},
    {"Press {} and place a battery: the beacon will need more than you have. Idle settlers build it.",
     Action::build_bar, always,
     [](const World& world, const UiState&) {
         return std::ranges::count(world.entities.all<BuildSite>(), world.origin.player, &BuildSite::side) >
                0;
     }},
    {"Prowlers come by the darkest way. A solid cone would see one; its thin arcs need light first.",
     {},
     [](const World& world, const UiState&) { return world.is_night(); },
     [](const World&, const UiState& state) { return state.hint_seconds > 14; }},
    {"Select a settler and press {} to guard the batteries. A lamp there lets the guard see far.",
     Action::guard, always, [](const World& world, const UiState&) { return has_job(world, Task::guard); }},
    {"The best wrecks lie in the raiders' camp. {} takes direct control of a settler, to sneak in by night.",
     Action::control, [](const World& world, const UiState&) { return !world.is_night(); },
     [](const World& world, const UiState& state) {
         return world.player().control.settler || state.hint_seconds > 16;
     }},
    {"The beacon is hungry and very bright, and light draws raiders. {} shows if your power will last.",
     Action::power_panel, always,
     [](const World&, const UiState& state) {
         return state.panels[std::size_t(Panel::power)] || state.hint_seconds > 16;
     }},
};

const Lesson* lesson_due(const World& world, const UiState& state) {
    if (!state.hint || state.menu != Menu::none || count_settlers(world, world.origin.player) == 0)
        return nullptr;
    const Lesson& lesson = lessons[*state.hint];
    return state.hint_seconds > 0 || lesson.is_due(world, state) ? &lesson : nullptr;
}

std::optional<Tile> mark_nearest_wreck(const Screen& screen) {
    const World& world = screen.world;
    constexpr int reach = 24;
    std::optional<Tile> nearest;
    for (const Tile tile : Rect::around(world.player().home, reach).clipped(world.board.size())) {
        if (!world.content->is_wreck(world.player().map.memory[tile].object)) continue;
        if (!nearest ||
            distance_squared(tile, world.player().home) < distance_squared(*nearest, world.player().home))
            nearest = tile;
    }
    if (!nearest) return nearest;
    const float radius =
        screen.scale_at(centre_of(*nearest)) *
        (1.1F + (screen.state.view.motion ? 0.1F * std::sin(5 * screen.state.hint_seconds) : 0));
    ImGui::GetBackgroundDrawList()->AddCircle(to_imgui(screen.point_of(centre_of(*nearest))), radius,
                                              packed(hue::amber), 32, screen.px(2.5F));
    return nearest;
}

} // namespace

void advance_hints(const World& world, UiState& state, float seconds) {
    const Lesson* lesson = lesson_due(world, state);
    if (!lesson) return;
    const bool learnt = lesson->is_learnt(world, state);
    // One that the player already knows is skipped unseen.
    const bool over = learnt ? state.hint_seconds == 0 || state.hint_seconds > shortest_seconds
                             : state.hint_seconds > longest_seconds;
    // Whoever has paused may be reading, and is not hurried.
    state.hint_seconds += std::max(state.paused && !learnt ? 0 : seconds, 1e-6F);
    if (!over) return;
    state.hint_seconds = 0;
    state.hint = *state.hint + 1 < std::size(lessons) ? std::optional(*state.hint + 1) : std::nullopt;
}

float draw_hint(const Screen& screen, float level) {
    const Lesson* lesson = lesson_due(screen.world, screen.state);
    if (!lesson || screen.state.hint_seconds == 0) return level;
    const std::optional<Tile> wreck = lesson->marks_wreck ? mark_nearest_wreck(screen) : std::nullopt;
    const Bar bar(screen, "hint", level, Bar::Edge::top);
    ImGui::PushTextWrapPos(screen.px(330));
    text(Line(fmt::runtime(lesson->words), screen.keys[lesson->key]));
    ImGui::PopTextWrapPos();
    text(Line("Hint {} of {}", *screen.state.hint + 1, std::size(lessons)), hue::amber);
    if (wreck) {
        ImGui::SameLine();
        if (ImGui::SmallButton("Show me")) screen.requests.jump_to = wreck;
    }
    ImGui::SameLine();
    if (ImGui::SmallButton("Next")) screen.state.hint_seconds = longest_seconds + 1;
    ImGui::SameLine();
    if (ImGui::SmallButton("No more")) screen.state.hint.reset();
    return bar.end();
}

} // namespace colony
