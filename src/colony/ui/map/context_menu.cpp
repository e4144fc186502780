#include "colony/ui/map/context_menu.hpp"

#include "colony/sim/economy/costs.hpp"
#include "colony/ui/hud/tooltip.hpp"
#include "colony/ui/map/orders.hpp"
#include "colony/ui/map/tool_preview.hpp"

namespace colony {
namespace {

class ContextMenu {
public:
    ContextMenu(const Screen& screen, Tile tile)
        : screen_(screen),
          world_(screen.world),
          state_(screen.state),
          tile_(tile),
          known_(world_.player().map.memory[tile]) {}

    void draw() {
        const bool is_known = world_.player().map.fog.known()[tile_];
        text_in(screen_.theme.body,
                is_known ? std::string_view(world_.kinds()[known_.top()].title) : "Unknown");
        if (choice("View")) state_.look_cursor = tile_;
        if (screen_.client && choice("Point here")) screen_.requests.point_at = tile_;
        // A switch is the likeliest wish, and dismantling the costliest slip.
        list_machine_controls();
        list_orders();
        // In rows for a finger these would not fit, and the build bar has them.
        if (!state_.touch) list_buildings();
    }

private:
    bool choice(std::string_view label) {
        ImGui::PushID(choices_++);
        const ImVec2 start = ImGui::GetCursorPos();
        const bool chosen = ImGui::Selectable("##choice");
        hovered_ = ImGui::IsItemHovered();
        ImGui::SetCursorPos(start);
        text(label);
        ImGui::PopID();
        if (chosen) state_.context_menu.reset();
        return chosen;
    }

    /// Only what would not be refused is offered.
    bool offer(std::string_view label, const Command& command) {
        if (screen_.check(command)) return false;
        if (choice(label)) screen_.requests.commands.push_back(command);
        return true;
    }

    void list_orders() {
        const std::vector<EntityId> hands = hands_for(world_, state_, tile_);
        const bool sneaking = is_sneaking(world_, hands);
        const auto order = [&](Task task, std::optional<bool> sneak = {}) {
            return Order{.settlers = hands, .task = task, .at = tile_, .sneak = sneak.value_or(sneaking)};
        };
        offer("Attack", order(Task::attack));
        offer("Gather", order(Task::gather));
        if (world_.content->is_wreck(known_.object))
            offer("Sneak there and gather", order(Task::gather, true));
        offer("Haul", order(Task::haul));
        offer("Carry", order(Task::carry));
        offer("Put the body down here", order(Task::put_down));
        if (world_.first_with<Settler>(tile_) &&
            std::ranges::count(hands, world_.first_with<Settler>(tile_)) == 0)
            offer("Follow", order(Task::follow));
        offer("Douse", order(Task::douse));
        offer("Peek through", order(Task::peek));
        list_throws();
        offer("Build it now", order(Task::build));
        offer("Cancel the site", CancelSite{tile_});
        offer("Dismantle", order(Task::dismantle));
        if (state_.view.selection.empty() ||
            !offer(sneaking ? "Run here" : "Move here", order(Task::move, false)))
            return;
        offer("Sneak here", order(Task::move, true));
        offer("Patrol to here", order(Task::patrol));
        if (choice("Guard here, facing…"))
            state_.tool = {.mode = Tool::Mode::face, .sneak = sneaking, .anchor = tile_};
    }

    void list_throws() {
        constexpr std::array<std::string_view, missile_names.size()> labels{"Throw a stone", "Throw water",
                                                                            "Throw a flare"};
        const EntityId id = lone_settler(world_, state_);
        for (std::size_t missile = 0; id && missile < labels.size(); ++missile) {
            const Throw command{id, Missile(missile), tile_};
            if (landing_of(world_, screen_.vantage().opacity(), command) == tile_)
                offer(labels[missile], command);
        }
    }

    void list_machine_controls() {
        const Machine* machine = screen_.vantage().owns(known_.owner)
                                     ? world_.entities.find<Machine>(world_.first_with<Machine>(tile_))
                                     : nullptr;
        if (!machine) return;
        offer(machine->switched_on ? "Switch off" : "Switch on", Switch{tile_, !machine->switched_on});
        if (!screen_.check(Aim{tile_, machine->aim}) && choice("Aim…")) {
            state_.tool = {
                .mode = Tool::Mode::aim, .kind = machine->kind, .direction = machine->aim, .anchor = tile_};
        }
    }

    void list_buildings() {
        const Direction outward = direction_of(tile_ - world_.player().home);
        std::optional<KindId> previewed;
        bool first = true;
        each_buildable(world_, [&](KindId kind) {
            const Build build{tile_, kind, outward};
            if (screen_.check(build)) return;
            if (std::exchange(first, false)) {
                ImGui::Separator();
                text("Build", hue::cordex);
            }
            offer(world_.kinds()[kind].title, build);
            if (hovered_) previewed = kind;
            const Items cost = cost_of(world_, world_.player(), kind);
            ImGui::SameLine(screen_.px(140));
            item_row(screen_, cost, cost.beyond(world_.player().stores.stock));
        });
        if (first) return;
        ImGui::Separator();
        // The room is kept either way, so that the list does not move under the pointer.
        const float bottom = ImGui::GetCursorPosY() + 2 * ImGui::GetTextLineHeightWithSpacing();
        if (previewed) {
            draw_ghost(screen_, *previewed, tile_, outward);
            text(effect_on_power(world_, *previewed), hue::faint);
        }
        ImGui::SetCursorPosY(bottom);
        ImGui::Dummy({0, 0});
    }

    const Screen& screen_;
    const World& world_;
    UiState& state_;
    Tile tile_;
    Stack known_;
    int choices_ = 0;
    bool hovered_ = false;
};

} // namespace

void draw_context_menu(const Screen& screen, Tile tile) {
    ImGui::SetNextWindowFocus();
    const TileCard card(screen, "context menu", tile, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                        screen.state.touch ? screen.px(8, 18) : ImGui::GetStyle().ItemSpacing);
    ContextMenu(screen, tile).draw();
    ImGui::PopStyleVar();
}

} // namespace colony
