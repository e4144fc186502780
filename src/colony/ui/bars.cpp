#include "colony/ui/bars.hpp"

#include "colony/present/describe.hpp"
#include "colony/sim/control.hpp"
#include "colony/sim/creatures.hpp"
#include "colony/sim/detection.hpp"
#include "colony/ui/orders.hpp"
#include "colony/ui/tool_preview.hpp"

namespace colony {
namespace {

void draw_build_button(const Screen& screen, KindId kind) {
    const World& world = screen.world;
    const KindRules& rules = world.content->rules_of(kind);
    const Items lacking = rules.cost.beyond(world.stores.stock);
    Tool& tool = screen.state.tool;
    const glm::vec2 size = to_glm(screen.px(58, 72));
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const bool in_hand = tool.mode == Tool::Mode::build && tool.kind == kind;
    ImGui::PushID(int(kind));
    ImGui::PushStyleColor(ImGuiCol_Button,
                          in_hand ? packed(mixed(hue::track, hue::cordex, 1, 3)) : packed(hue::track, 0.75F));
    if (ImGui::Button("##build", to_imgui(size)))
        tool = in_hand ? Tool{} : Tool{.mode = Tool::Mode::build, .kind = kind};
    ImGui::PopStyleColor();
    ImGui::PopID();
    if (ImGui::IsItemHovered()) {
        ImGui::BeginTooltip();
        text(world.kinds()[kind].title, hue::cordex);
        ImGui::SameLine();
        item_row(screen, rules.cost, lacking);
        text(effect_on_power(world, kind), hue::faint);
        ImGui::EndTooltip();
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float opacity = lacking[Item::scrap] > 0 ? 0.5F : 1;
    if (const SpriteSet* body = screen.presenter.art()[kind].body) {
        const std::size_t frame = rules.machine ? body->frames.size() - 1 : 0;
        draw_sprite(screen, list, *body, frame, corner + glm::vec2(size.x / 2, screen.px(52)),
                    screen.px(body->span.height > 2 ? 16 : 32), packed(white, opacity));
    }
    // The last word is the one that tells: "purifier", "panel".
    const std::string_view name = world.kinds()[kind].name;
    const std::string_view word = name.substr(name.rfind('_') + 1);
    const float font = ImGui::GetFontSize() * std::min(1.F, (size.x - screen.px(4)) / size_of(word).x);
    const float width = size_of(word).x * font / ImGui::GetFontSize();
    list.AddText(ImGui::GetFont(), font, to_imgui(corner + glm::vec2((size.x - width) / 2, screen.px(55))),
                 packed(hue::text, opacity), word.data(), word.data() + word.size());
}

std::string_view words_for(const std::optional<Usable>& usable) {
    constexpr std::string_view words[] = {"Strike",       "Pick up", "Build",  "Gather",
                                          "Eat or drink", "Unload",  "Switch", "Sleep"};
    return usable ? words[std::size_t(usable->kind)] : "Use";
}

void draw_exposure(const Screen& screen, EntityId id) {
    const World& world = screen.world;
    const Tile at = world.place_of(id);
    const int exposure = exposure_percent(world, id);
    const auto sees_us = [&](EntityId raider) {
        return world.entities.get<Creature>(raider).seen &&
               would_spot(world, world.entities.get<Eyes>(raider), at, exposure);
    };
    if (std::ranges::any_of(world.entities.owners<Raider>(), sees_us))
        return text("In plain sight of a raider", screen.threat());
    const int range = std::max(1, spotting_range(world, at, exposure));
    text(Line("It is {} here: seen from {} tile{}", band_names[std::size_t(light_on(world, at).band())],
              range, range == 1 ? "" : "s"),
         range > 2 ? hue::amber : hue::sleep);
}

} // namespace

float draw_build_bar(const Screen& screen, float level) {
    if (!screen.state.shows(Panel::build)) return level;
    const Bar bar(screen, "build", level);
    // Content may add more kinds than one row holds.
    const int per_row = std::max(1, int(screen.width() / screen.px(62)) - 1);
    int drawn = 0;
    each_buildable(*screen.world.content, [&](KindId kind) {
        if (drawn++ % per_row != 0) ImGui::SameLine(0, screen.px(4));
        draw_build_button(screen, kind);
    });
    return bar.end();
}

float draw_orders_bar(const Screen& screen, float level) {
    const std::vector<EntityId>& selection = screen.state.view.selection;
    if (selection.empty() || screen.world.control.settler) return level;
    const Bar bar(screen, "orders", level);
    const Tool& tool = screen.state.tool;
    ImGui::AlignTextToFramePadding();
    text(selection.size() == 1 ? Line("{}", name_of(screen.world, selection[0]))
                               : Line("{} settlers", selection.size()),
         hue::cordex);
    const auto button = [&](std::string_view label, Action action, bool active = false) {
        ImGui::SameLine();
        action_button(screen, label, action, active);
    };
    const bool ordering = tool.mode == Tool::Mode::order;
    button("Sneak", Action::sneak, ordering && tool.sneak);
    button("Guard", Action::guard, (ordering && tool.task == Task::guard) || tool.mode == Tool::Mode::face);
    button("Patrol", Action::patrol, ordering && tool.task == Task::patrol);
    button("Dismiss", Action::dismiss);
    button("Take control", Action::control);
    return bar.end();
}

float draw_control_bar(const Screen& screen, float level) {
    const World& world = screen.world;
    const EntityId id = world.control.settler;
    if (!id) return level;
    const Settler& settler = world.entities.get<Settler>(id);
    const Bar bar(screen, "control", level);
    text(name_of(world, id), colour_of(settler));
    ImGui::SameLine();
    meter(screen.px(70, 7), float(health_percent(world, world.entities.get<Creature>(id))) / 100,
          hue::health);
    ImGui::SameLine(0, screen.px(14));
    draw_exposure(screen, id);

    item_row(screen, settler.carried);
    for (std::size_t skill = 0; skill < skill_names.size(); ++skill) {
        ImGui::SameLine(0, screen.px(14));
        text(Line("{} {}", skill_names[skill], skill_of(world, id, Skill(skill))), hue::faint);
    }
    action_button(screen, "Sneak", Action::sneak, settler.sneaking);
    ImGui::SameLine();
    action_button(screen, "Torch", Action::torch, world.entities.find<Torch>(id));
    ImGui::SameLine();
    action_button(screen, Line("Throw ({})", settler.pebbles), Action::throw_stone);
    ImGui::SameLine();
    action_button(screen, words_for(usable_by(world, id)), Action::use, false, screen.px(104));
    ImGui::SameLine();
    action_button(screen, "Let go", Action::control);
    return bar.end();
}

float draw_notice(const Screen& screen, float level) {
    const UiState& state = screen.state;
    if (state.notice_seconds <= 0 && !state.paused) return level;
    const Bar bar(screen, "notice", level, Bar::Edge::top, ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(screen.px(330));
    text_in(screen.theme.body, state.notice_seconds > 0 ? std::string_view(state.notice) : "Paused",
            hue::amber);
    ImGui::PopTextWrapPos();
    return bar.end();
}

} // namespace colony
