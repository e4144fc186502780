#include "colony/ui/campaign/mission_hud.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "colony/present/text/weather_words.hpp"
#include "colony/sim/campaign/clauses.hpp"
#include "colony/sim/campaign/script.hpp"
#include "colony/ui/campaign/mission_text.hpp"
#include "colony/ui/hud/bars.hpp"
#include "colony/ui/map/map_marks.hpp"

namespace colony {
namespace {

constexpr float goals_width = 280;
constexpr int done_shows_ticks = 4 * ticks_per_second;

Rgb colour_of_mark(bool is_optional) {
    return is_optional ? hue::sleep : hue::cordex;
}

void draw_diamond(ImDrawList& list, glm::vec2 middle, float half, ImU32 colour) {
    list.AddQuadFilled({middle.x, middle.y - half}, {middle.x + half * 0.75F, middle.y},
                       {middle.x, middle.y + half}, {middle.x - half * 0.75F, middle.y}, colour);
}

void draw_objective(const Screen& screen, const Step& step) {
    const float indent = screen.px(18);
    const Rgb colour = step.done ? hue::charge : colour_of_mark(step.optional);
    draw_diamond(
        *ImGui::GetWindowDrawList(),
        to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(screen.px(5), ImGui::GetTextLineHeight() / 2),
        screen.px(6), packed(colour));
    ImGui::Indent(indent);
    push_font(step.optional ? screen.theme.small : screen.theme.body);
    mission_text(screen, step.goal, screen.px(goals_width) - indent,
                 step.done || step.optional ? colour : hue::text);
    ImGui::PopFont();
    if (!step.done && !step.tip.empty() && screen.state.settings.hints) {
        push_font(screen.theme.small);
        mission_text(screen, step.tip, screen.px(goals_width) - indent, mixed(hue::faint, hue::text, 1, 2));
        ImGui::PopFont();
    }
    ImGui::Unindent(indent);
}

void draw_hero_status(const Screen& screen) {
    const World& world = screen.world;
    const Mission& mission = *world.mission;
    const Fort* fort = world.fort_of(world.origin.player);
    push_font(screen.theme.small);
    if (fort && fort->is_in_alarm(world.clock.now))
        text(Line("Alarm: they search for {} s more",
                  (fort->alarm_until - world.clock.now) / ticks_per_second + 1),
             screen.threat());
    if (mission.checkpoint && world.clock.now - *mission.checkpoint < done_shows_ticks)
        text(Line("Checkpoint. {} comes back here.",
                  screen.state.touch ? button_name_of(Action::load) : screen.keys[Action::load]),
             hue::charge);
    if (mission.clock_percent == 0 && world.conditions.weather != Weather::clear) {
        text(Line("{}  ·  sight {}  ·  noise {}%", weather_title(world),
                  std::min(world.level.sight_limit, world.content->settlers.sight_radius),
                  world.conditions.now.noise_percent),
             hue::faint);
    }
    ImGui::PopFont();
}

/// Long enough to read twice, while doing something else.
std::int64_t ticks_to_read(const Step& step) {
    std::size_t letters = 0;
    for (const std::string& line : step.lines) letters += line.size();
    return 4 * ticks_per_second + std::int64_t(letters) * 3 / 2;
}

void draw_mark(const Screen& screen, Tile tile, bool is_optional) {
    const Rgb colour = colour_of_mark(is_optional);
    const glm::vec2 ground = centre_of(tile);
    const glm::vec2 middle(screen.width() / 2, screen.height() / 2);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const glm::vec2 room = glm::max(middle - to_glm(screen.px(28, 28)), glm::vec2(1));
    // In perspective a point behind the eye has no place on screen, so the way to it is taken from near by.
    const glm::vec2 from = screen.camera.to_ground(middle, screen.camera.height);
    const bool is_near = screen.tiles_in_view.contains(tile);
    const glm::vec2 offset =
        screen.point_of(is_near || from == ground ? ground : from + glm::normalize(ground - from) * 3.F) -
        middle;
    const float beyond = std::max(std::abs(offset.x) / room.x, std::abs(offset.y) / room.y);
    if ((is_near && beyond <= 1) || beyond == 0) {
        const float seconds =
            (float(screen.world.clock.now.number % 1200) + screen.tick_fraction) / ticks_per_second;
        const float bob = screen.state.view.motion ? 0.08F * std::sin(3.14159F * seconds) : 0;
        const glm::vec2 at = middle + offset - glm::vec2(0, (1.7F + bob) * screen.scale_at(ground));
        outline_tile(screen, tile, packed(colour, 0.7F), screen.px(2));
        draw_diamond(list, at, screen.px(12), packed(hue::card, 0.8F));
        return draw_diamond(list, at, screen.px(9), packed(colour));
    }
    // It keeps clear of the bars in the middle of the top and the bottom, and of the cards in the corners.
    glm::vec2 at = middle + offset / beyond;
    const float from_side = std::min(at.x, screen.width() - at.x);
    if (std::abs(at.x - middle.x) < screen.px(340))
        at.y = std::min(std::max(at.y, screen.px(100)), screen.height() - screen.px(136));
    if (at.x < screen.px(goals_width + 50) && at.y < screen.px(250))
        at =
            from_side > at.y ? glm::vec2(screen.px(goals_width + 60), at.y) : glm::vec2(at.x, screen.px(250));
    if (at.x > screen.width() - screen.px(200)) at.y = std::min(at.y, screen.height() - screen.px(190));
    const glm::vec2 along = glm::normalize(offset) * screen.px(is_optional ? 0.8F : 1.1F);
    const glm::vec2 across(-along.y, along.x);
    const std::array chevron{to_imgui(at - along * 5.F + across * 12.F), to_imgui(at + along * 9.F),
                             to_imgui(at - along * 5.F - across * 12.F)};
    draw_polyline(list, chevron, packed(hue::card, 0.8F), screen.px(8));
    draw_polyline(list, chevron, packed(colour), screen.px(4));
}

} // namespace

void each_objective_mark(const Mission& mission, const std::function<void(Tile, bool)>& visit) {
    for (const Step& step : mission.steps) {
        if (step.mark && !mission.ended && is_current(mission, step)) visit(*step.mark, step.optional);
    }
}

float draw_objectives(const Screen& screen, float top) {
    const Mission& mission = *screen.world.mission;
    const Card card("objectives", {screen.px(10), top + screen.px(6)}, {0, 0},
                    ImGuiWindowFlags_NoBringToFrontOnFocus);
    const float right = ImGui::GetCursorPosX() + screen.px(goals_width);
    text(mission.title, hue::amber);
    float left = right - screen.px(21) * float(mission.medals.size());
    for (const Medal medal : mission.medals) {
        ImGui::SameLine(std::exchange(left, left + screen.px(21)));
        draw_medal(screen, medal, is_in_reach(mission, medal), 16);
    }
    ImGui::Separator();
    bool has_optional = false;
    for (const Step& step : mission.steps) {
        const bool is_fresh = step.done && screen.world.clock.now - *step.done < done_shows_ticks;
        if (!step.is_objective() || !(is_fresh || is_current(mission, step))) continue;
        if (step.optional && !std::exchange(has_optional, true))
            text_in(screen.theme.small, "Optional", hue::faint);
        draw_objective(screen, step);
    }
    draw_hero_status(screen);
    return ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
}

float draw_lines(const Screen& screen, float level) {
    constexpr std::size_t most_steps = 2;
    const auto said_at = [&](const Step& step) {
        const bool shows =
            step.done && !step.lines.empty() && screen.world.clock.now - *step.done < ticks_to_read(step);
        return shows ? step.done : std::nullopt;
    };
    std::array<const Step*, most_steps> latest{};
    for (const Step& step : screen.world.mission->steps) {
        if (!said_at(step)) continue;
        if (!latest[1] || step.done >= latest[1]->done) {
            latest = {latest[1], &step};
        } else if (!latest[0] || step.done >= latest[0]->done) {
            latest[0] = &step;
        }
    }
    if (!latest[1] || screen.state.menu != Menu::none) return level;
    const Bar bar(screen, "lines", level, Bar::Edge::top, ImGuiWindowFlags_NoInputs);
    push_font(screen.theme.body);
    const float width = std::clamp(screen.width() - screen.px(690), screen.px(240), screen.px(520));
    for (const Step* step : latest) {
        if (!step) continue;
        for (const std::string& line : step->lines)
            mission_text(screen, line, width, step->done == latest[1]->done ? hue::text : hue::faint, true);
    }
    ImGui::PopFont();
    return bar.end();
}

void draw_objective_marks(const Screen& screen) {
    each_objective_mark(*screen.world.mission,
                        [&](Tile tile, bool is_optional) { draw_mark(screen, tile, is_optional); });
}

void draw_transcript(const Screen& screen) {
    std::vector<const Step*> said;
    for (const Step& step : screen.world.mission->steps) {
        if (step.done) said.push_back(&step);
    }
    std::ranges::stable_sort(said, std::greater<>(), &Step::done);
    for (const Step* step : said) {
        for (const std::string& line : step->lines)
            mission_text(screen, line, ImGui::GetContentRegionAvail().x, hue::text, true);
    }
    ImGui::Separator();
}

} // namespace colony
