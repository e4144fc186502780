#include "colony/ui/hud/bars.hpp"

#include <cmath>

#include "colony/present/text/describe.hpp"
#include "colony/sim/commands/direct_control.hpp"
#include "colony/sim/creatures/gear.hpp"
#include "colony/sim/economy/costs.hpp"
#include "colony/sim/economy/following.hpp"
#include "colony/ui/hud/kit.hpp"
#include "colony/ui/hud/minimap_card.hpp"
#include "colony/ui/map/orders.hpp"
#include "colony/ui/map/tool_preview.hpp"

namespace colony {
namespace {

constexpr float button_gap = 4;

/// As wide as its title, within reason.
glm::vec2 build_button_size(const Screen& screen, KindId kind) {
    const float title = size_of(screen.world.kinds()[kind].title).x + screen.px(10);
    return {std::ceil(std::clamp(title, screen.px(52), screen.px(130))), screen.px(72)};
}

void draw_build_button(const Screen& screen, KindId kind) {
    const World& world = screen.world;
    const KindRules& rules = world.content->rules_of(kind);
    const Items cost = cost_of(world, world.player(), kind);
    const Items lacking = cost.beyond(world.player().stores.stock);
    Tool& tool = screen.state.tool;
    const glm::vec2 size = build_button_size(screen, kind);
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const bool in_hand = tool.mode == Tool::Mode::build && tool.kind == kind;
    ImGui::PushID(int(kind));
    ImGui::PushStyleColor(ImGuiCol_Button,
                          in_hand ? packed(mixed(hue::track, hue::cordex, 1, 3)) : packed(hue::track, 0.75F));
    const bool unlocked = is_unlocked(rules, world.player());
    if (ImGui::Button("##build", to_imgui(size)) && unlocked)
        tool = in_hand ? Tool{} : Tool{.mode = Tool::Mode::build, .kind = kind};
    ImGui::PopStyleColor();
    ImGui::PopID();
    if (ImGui::IsItemHovered()) {
        ImGui::BeginTooltip();
        text(world.kinds()[kind].title, hue::cordex);
        ImGui::SameLine();
        item_row(screen, cost, lacking);
        if (!world.kinds()[kind].about.empty()) text(world.kinds()[kind].about);
        text(effect_on_power(world, kind), hue::faint);
        if (!unlocked)
            text(Line("Needs the {} from a ruin.", world.content->rules_of(*rules.needs).title), hue::amber);
        ImGui::EndTooltip();
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float opacity = !unlocked                                                     ? 0.2F
                          : lacking != world.content->only(&ItemKind::foraged, lacking) ? 0.5F
                                                                                        : 1;
    if (const SpriteSet* body = screen.presenter.art()[kind].body) {
        const std::size_t frame = rules.machine ? body->frames.size() - 1 : 0;
        draw_sprite(screen, list, *body, frame, corner + glm::vec2(size.x / 2, screen.px(52)),
                    screen.px(body->span.height > 2 ? 16 : 32), packed(white, opacity));
    }
    const std::string_view title = world.kinds()[kind].title;
    const float font = ImGui::GetFontSize() * std::min(1.F, (size.x - screen.px(4)) / size_of(title).x);
    const float width = size_of(title).x * font / ImGui::GetFontSize();
    list.AddText(ImGui::GetFont(), font, to_imgui(corner + glm::vec2((size.x - width) / 2, screen.px(55))),
                 packed(hue::text, opacity), title.data(), title.data() + title.size());
}

} // namespace

Line words_for_use(const World& world, EntityId id) {
    constexpr std::string_view words[] = {"Strike", "Pick up",  "Build", "Gather",    "Eat or drink",
                                          "Unload", "Switch",   "Sleep", "Take down", "Douse",
                                          "Carry",  "Put down", "Peek"};
    const std::optional<Usable> usable = usable_by(world, id);
    if (!usable) return Line("Use");
    const bool works = usable->kind == UseKind::build || usable->kind == UseKind::gather;
    const std::optional<Sound> sound =
        usable->kind == UseKind::attack ? std::optional(Sound::fight)
        : !works                        ? std::nullopt
                 : std::optional(world.entities.get<Settler>(id).sneaking ? Sound::footsteps : Sound::work);
    // A guard who has been roused cannot be taken down, even from behind.
    if (const Awareness* theirs = world.entities.find<Awareness>(usable->target);
        usable->kind == UseKind::attack && theirs && theirs->level == Alertness::suspicious)
        return Line("Strike: too wary to take down");
    return Line("{}: {}", words[std::size_t(usable->kind)], std::string_view(loudness_of(world, sound)));
}

float draw_build_bar(const Screen& screen, float level) {
    if (!screen.state.shows(Panel::build) || !screen.world.has_camps()) return level;
    // A phone has room for the bar or for the map, and the choice has been made.
    if (screen.is_short() && screen.state.tool) return level;
    // Content may add more kinds than one row holds. The bar is centred, and the minimap is at one side.
    const float room = screen.width() - 2 * screen.px(screen.is_short() ? 30 : minimap_side + 50);
    // What a ruin may unlock has its place from the start, so that no button ever moves.
    const bool has_ruins = !screen.world.player().ruins.empty();
    const auto lay_out = [&](auto&& place) {
        float used = room;
        each_buildable(
            screen.world,
            [&](KindId kind) {
                const float width = build_button_size(screen, kind).x + screen.px(button_gap);
                const bool starts_row = used + width > room;
                used = (starts_row ? 0 : used) + width;
                place(kind, starts_row);
            },
            has_ruins);
    };
    constexpr int most_rows = 3;
    int rows = 0;
    push_font(screen.theme.small);
    lay_out([&](KindId, bool starts_row) { rows += starts_row ? 1 : 0; });
    ImGui::PopFont();
    ImGui::SetNextWindowSizeConstraints({0, 0}, {screen.width(), screen.px(77 * most_rows + 30)});
    const Bar bar(screen, "build", level, Bar::Edge::bottom,
                  rows > most_rows ? ImGuiWindowFlags_AlwaysVerticalScrollbar : 0);
    lay_out([&](KindId kind, bool starts_row) {
        if (!starts_row) ImGui::SameLine(0, screen.px(button_gap));
        draw_build_button(screen, kind);
    });
    return bar.end();
}

float draw_orders_bar(const Screen& screen, float level) {
    const std::vector<EntityId>& selection = screen.state.view.selection;
    if (selection.empty() || screen.world.control().settler || screen.world.origin.seat == Seat::none)
        return level;
    const bool is_colony = screen.world.player().is_colony();
    const Bar bar(screen, "orders", level);
    const Tool& tool = screen.state.tool;
    ImGui::AlignTextToFramePadding();
    text(selection.size() == 1 ? Line("{}", name_of(screen.world, selection[0]))
                               : Line("{} {}", selection.size(), is_colony ? "settlers" : "raiders"),
         hue::cordex);
    const auto button = [&](std::string_view label, Action action, bool active = false) {
        ImGui::SameLine();
        action_button(screen, label, action, active);
    };
    const bool ordering = tool.mode == Tool::Mode::order;
    button("Sneak", Action::sneak, (ordering && tool.sneak) || is_sneaking(screen.world, selection));
    button("Guard", Action::guard, (ordering && tool.task == Task::guard) || tool.mode == Tool::Mode::face);
    if (is_colony) button("Patrol", Action::patrol, ordering && tool.task == Task::patrol);
    button("Dismiss", Action::dismiss);
    if (is_colony) button("Take control", Action::control);
    if (screen.state.touch) {
        ImGui::SameLine();
        if (ImGui::Button("Deselect")) screen.state.view.selection.clear();
    }
    if (const EntityId id = lone_settler(screen.world, screen.state)) {
        draw_kit(screen, id);
        ImGui::SameLine(0, screen.px(12));
        draw_light_gem(screen, id);
    }
    return bar.end();
}

float draw_control_bar(const Screen& screen, float level) {
    const World& world = screen.world;
    const EntityId id = world.control().settler;
    if (!id) return level;
    const Settler& settler = world.entities.get<Settler>(id);
    const Bar bar(screen, "control", level);
    text(name_of(world, id), colour_of(settler));
    ImGui::SameLine();
    meter(screen.px(70, 7), float(health_percent(world, world.entities.get<Creature>(id))) / 100,
          hue::health);
    ImGui::SameLine(0, screen.px(14));
    draw_light_gem(screen, id);

    // The pad has the buttons, and says how loud a step is.
    if (screen.state.touch) {
        if (settler.carried.any()) {
            ImGui::SameLine(0, screen.px(14));
            item_row(screen, settler.carried, Items{});
        }
        draw_gear(screen, id);
        return bar.end();
    }
    if (world.has_camps()) {
        item_row(screen, settler.carried);
        ImGui::SameLine(0, screen.px(14));
        text(skills_of(world, id), hue::faint);
    } else {
        ImGui::SameLine(0, screen.px(14));
        text(settler.sneaking ? Line("Sneaking: silent")
             : is_burdened(settler, *world.content)
                 ? Line("Laden: heard within {}", world.radius_of(Sound::footsteps))
             : gear_of(settler, *world.content).soft
                 ? Line("Running in soft boots: silent")
                 : Line("Running: heard within {}", world.radius_of(Sound::footsteps)),
             hue::faint);
        if (settler.carried.any()) {
            ImGui::SameLine(0, screen.px(14));
            item_row(screen, settler.carried, Items{});
        }
    }
    action_button(screen, "Sneak", Action::sneak, settler.sneaking);
    ImGui::SameLine();
    action_button(screen, "Torch", Action::torch, world.entities.find<Torch>(id));
    ImGui::SameLine();
    draw_kit(screen, id);
    ImGui::SameLine();
    action_button(screen, words_for_use(world, id), Action::use, false, screen.px(170));
    if (count_settlers(world, world.origin.player) == 1 && !world.has_camps()) return bar.end();
    if (const bool leads = has_followers(world, id); leads || !world.has_camps()) {
        ImGui::SameLine();
        action_button(screen, leads ? "Wait here" : "Follow me", Action::guard, leads);
    }
    ImGui::SameLine();
    action_button(screen, "Let go", Action::control);
    return bar.end();
}

float draw_notice(const Screen& screen, float level) {
    const UiState& state = screen.state;
    if (state.notice_seconds <= 0 && !state.paused) return level;
    const Bar bar(screen, "notice", level, Bar::Edge::top, ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(screen.px(330));
    const Line paused = state.touch ? Line("Paused. {} to go on.", state.order_resumes ? "Move" : "Tap Pause")
                        : state.order_resumes
                            ? Line("Paused. Move, or press {}, to go on.", screen.keys[Action::pause])
                            : Line("Paused. {} goes on.", screen.keys[Action::pause]);
    text_in(screen.theme.body,
            state.notice_seconds > 0 ? std::string_view(state.notice) : std::string_view(paused), hue::amber);
    ImGui::PopTextWrapPos();
    return bar.end();
}

} // namespace colony
