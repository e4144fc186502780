#include "colony/ui/hud/tooltip.hpp"

#include "colony/present/things/figures.hpp"
#include "colony/sim/commands/direct_control.hpp"
#include "colony/sim/creatures/combat.hpp"
#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/creatures/settlers.hpp"
#include "colony/sim/economy/job_steps.hpp"
#include "colony/ui/hud/hud.hpp"
#include "colony/ui/hud/kit.hpp"
#include "colony/ui/map/orders.hpp"
#include "colony/ui/map/overlap.hpp"
#include "colony/ui/widgets/panel_layout.hpp"

namespace colony {
namespace {

constexpr float tooltip_width = 264;
constexpr std::size_t most_listed = 4;

void draw_needs(const Screen& screen, const Settler& settler) {
    for (const Need need : {Need::sleep, Need::food, Need::water}) {
        if (need != Need::sleep) ImGui::SameLine(screen.px(12 + 80 * float(need)));
        text(need_names[std::size_t(need)], hue::faint);
        ImGui::SameLine(0, screen.px(4));
        meter(screen.px(32, 5), float(percent_met(settler, need, *screen.world.content)) / 100,
              colour_of(need));
    }
}

void draw_health(const Screen& screen, const EntityReport& report) {
    if (report.health_percent.value_or(100) == 100) return;
    text("health", hue::faint);
    ImGui::SameLine();
    meter(screen.px(80, 5), float(*report.health_percent) / 100, hue::health);
}

void draw_condition(const Screen& screen, EntityId id, const Settler& settler) {
    const World& world = screen.world;
    const Content& content = *world.content;
    text(skills_of(world, id), hue::faint);
    if (world.has_camps() && content.settlers.level_of(Talent::healing, settler.number) > 0)
        text("Everyone mends faster while they are on their feet.", hue::faint);
    if (settler.wound_ticks > 0)
        text(
            Line("Wounded: weak and slow for up to {} more hours.", settler.wound_ticks / ticks_per_hour + 1),
            hue::amber);
    if (is_burdened(settler, content)) text("Burdened: slow, and cannot run or shut doors.", hue::amber);
    const Job* job = world.entities.find<Job>(id);
    if (job && (job->task == Task::build || job->task == Task::gather) && is_too_dark_to_work(world, id))
        text(Line("In the dark, work goes at {}%.", content.tuning.kit.dark_work_percent), hue::amber);
    content.each_item([&](Item item) {
        if (settler.wears(item)) text(content.rules_of(item).about, hue::faint);
    });
}

void draw_entity(const Screen& screen, const EntityReport& report) {
    const World& world = screen.world;
    if (const Settler* settler = screen.vantage().own_settler(report.id)) {
        text_in(screen.theme.body, Line("{}, {}", report.name, profession_of(*settler, *world.content)),
                colour_of(*settler));
        text(settler->carried.any()
                 ? Line("{}, with {}", report.doing, in_words(*world.content, settler->carried))
                 : Line("{}", report.doing));
        if (!world.mission) draw_needs(screen, *settler);
        draw_condition(screen, report.id, *settler);
    } else {
        text_in(
            screen.theme.body, report.name,
            world.entities.find<Creature>(report.id) && !screen.vantage().owns(world.side_of(report.id).id)
                ? screen.threat()
                : hue::text);
        text(report.doing);
    }
    draw_health(screen, report);
    ImGui::Separator();
}

void draw_contents(const Screen& screen, const TileReport& report) {
    const TileKind& top = screen.world.kinds()[report.stack.top()];
    const KindRules& rules = screen.world.content->rules_of(report.stack.top());
    const EntityReport* object = nullptr;
    std::size_t listed = 0;
    for (const EntityReport& entity : report.entities) {
        if (entity.kind == top.name) object = &entity;
        if (entity.kind != top.name && ++listed <= most_listed) draw_entity(screen, entity);
    }
    text_in(screen.theme.body, object ? object->name : top.title,
            rules.spawner || rules.faction ? screen.threat()
            : object                       ? hue::cordex
                                           : hue::text);
    if (object && !object->doing.empty()) text(object->doing);
    if (object) draw_health(screen, *object);
    const bool bare = report.stack.top() == report.stack.ground && !top.blocks_movement;
    if (!top.about.empty() && !bare) text(top.about, hue::faint);
    if (!rules.yields.any()) return;
    const bool is_long = rules.work_minutes >= 120;
    text(Line("Gives {}, for {} {} of work.", in_words(*screen.world.content, rules.yields),
              is_long ? rules.work_minutes / 60 : rules.work_minutes, is_long ? "hours" : "minutes"));
}

void row(const Screen& screen, std::string_view label, std::string_view value, Rgb colour = hue::text) {
    text(label, hue::faint);
    ImGui::SameLine(screen.px(70));
    text(value, colour);
}

void draw_conditions(const Screen& screen, const TileReport& report) {
    ImGui::Separator();
    // Whoever is giving orders needs to see the ground more than to read about it.
    const bool is_brief = !screen.state.view.selection.empty() && !screen.state.look_cursor;
    if (!is_brief && (report.stack.top() != report.stack.ground || report.height != 0)) {
        row(screen, "Ground",
            Line("{}, height {}", screen.world.kinds()[report.stack.ground].title, report.height));
    }
    if (!is_brief)
        row(screen, "Climate",
            Line("{}, {} °C, {}%", in_words(report.climate), int(report.climate.temperature),
                 int(report.climate.moisture)));
    if (report.light) {
        const auto band = std::size_t(band_of(*report.light));
        row(screen, "Light",
            Line("{}, {}% from {}", band_names[band], *report.light * 100 / 255, report.lit_by),
            colour_of(Band(band)));
    }
    if (!is_brief && report.known == Knowledge::remembered)
        row(screen, "Sight", "Out of sight; as last seen", hue::faint);
    if (report.seen_by.size() > 1) {
        Line names;
        for (std::size_t i = 0; i < std::min(most_listed, report.seen_by.size()); ++i)
            names.append("{}{}", i == 0 ? "" : ", ", report.seen_by[i]);
        if (report.seen_by.size() > most_listed)
            names.append(" and {} more", report.seen_by.size() - most_listed);
        row(screen, "Seen by", names);
    }
    if (!report.why.empty()) ImGui::Separator();
    for (const Verdict& verdict : report.why) {
        const Rgb colour = !verdict.ours ? screen.threat() : hue::text;
        text(verdict.sentence, verdict.sees ? colour : mixed(colour, hue::faint, 2, 3));
    }
}

void draw_right_click(const Screen& screen, Tile tile) {
    const World& world = screen.world;
    const std::vector<EntityId>& selection = screen.state.view.selection;
    if (selection.empty() || screen.state.look_cursor) return;
    const Task task = obvious_task(screen.vantage(), tile, selection);
    const bool sneaks = is_sneaking(world, selection) || ImGui::GetIO().KeyShift;
    const auto offer = [&](std::string_view deed, std::optional<Sound> sound) {
        text(Line("{} to {}: {}", screen.state.touch ? "Tap" : "Right-click", deed,
                  std::string_view(loudness_of(world, sound))),
             hue::amber);
    };
    const EntityId enemy = enemy_in_sight(world, world.player(), tile);
    switch (task) {
        case Task::move: return;
        case Task::attack:
            if (enemy && is_open_to_takedown(world, enemy)) {
                if (sneaks) return offer("take down from behind", std::nullopt);
                text("Sneak up behind to take it down in silence.", hue::faint);
            }
            return offer("attack", Sound::fight);
        case Task::gather:
        case Task::build:
            return offer(task_names[std::size_t(task)], sneaks ? Sound::footsteps : Sound::work);
        case Task::put_down: return offer("hide the body", std::nullopt);
        default: return offer(task_names[std::size_t(task)], std::nullopt);
    }
}

} // namespace

TileCard::TileCard(const Screen& screen, const char* id, Tile tile, ImGuiWindowFlags flags) {
    const glm::vec2 point = screen.point_of(centre_of(tile));
    const float half_tile =
        screen.scale_at(centre_of(tile)) * (screen.camera.projection == Projection::top_down ? 0.5F : 1);
    const float gap = half_tile + screen.px(14);
    const float width = screen.px(tooltip_width);
    // It keeps to the far side from the selected settler, so that it hides neither them nor their route.
    const EntityId settler = lone_settler(screen.world, screen.state);
    const bool keeps_left = settler && screen.point_of(screen.body_of(settler)).x > point.x + half_tile &&
                            point.x - gap - width >= 0;
    const float left =
        !keeps_left && point.x + gap + width <= screen.width() ? point.x + gap : point.x - gap - width;
    // Sliding its anchor down it, as the tile goes down the screen, keeps it in view whatever its height.
    const float down = std::clamp(point.y / screen.height(), 0.F, 1.F);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.height()});
    const int height = screen.state.tile_card_size.height;
    const Rect usual = box_at({int(std::clamp(left, 0.F, std::max(0.F, screen.width() - width))),
                               int(down * (screen.height() - float(height)))},
                              {int(width), height});
    const Rect pointed{int(point.x - gap) + 1, usual.top, int(point.x + gap), usual.bottom};
    const std::optional<Rect> clear =
        clear_of_panels(screen.state, usual, screen.camera.viewport.width, pointed);
    // It may still lie over the HUD, whose words must not show through.
    constexpr float opacity = 1;
    card_.emplace(id, glm::vec2(clear.value_or(usual).left, down * screen.height()), glm::vec2(0, down),
                  flags, opacity);
    screen.state.tile_card_size = window_box().size();
    push_font(screen.theme.small);
    ImGui::PushTextWrapPos(width - screen.px(10));
}

TileCard::~TileCard() {
    ImGui::PopTextWrapPos();
    ImGui::PopFont();
}

void draw_tooltip(const Screen& screen, const TileReport& report) {
    const TileCard card(screen, "tooltip", report.at);
    const Line place("{}, {}", report.at.x, report.at.y);
    draw_text(*ImGui::GetWindowDrawList(),
              to_glm(ImGui::GetWindowPos()) +
                  glm::vec2(screen.px(tooltip_width - 10) - size_of(place).x, screen.px(11)),
              place, packed(hue::faint, 0.7F));
    if (report.known == Knowledge::unknown) {
        text_in(screen.theme.body, "Unknown");
        text("Nobody has seen this place.", hue::faint);
        const auto is_near = [&](const Ruin& ruin) {
            return ruin.is_sought() &&
                   steps_between(ruin.lead, report.at) <= screen.world.tuning().ruins.lead_tiles;
        };
        if (std::ranges::any_of(screen.world.player().ruins, is_near))
            text("Something from the ship came down near here. Send a settler to look.", hue::amber);
        return;
    }
    draw_contents(screen, report);
    draw_right_click(screen, report.at);
    draw_conditions(screen, report);
}

} // namespace colony
