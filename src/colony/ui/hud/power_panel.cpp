#include "colony/ui/panels.hpp"

#include "colony/present/text/words.hpp"
#include "colony/ui/hud/hud.hpp"
#include "colony/ui/widgets/plot.hpp"

namespace colony {
namespace {

constexpr int most_machines_listed = 50;

/// The day behind on the left, and the day ahead on the right.
void draw_history(const Screen& screen, const Forecast& forecast) {
    const World& world = screen.world;
    const std::vector<PowerSample>& history = world.player().power.history;
    const auto x_of = [](std::ptrdiff_t samples_from_now) {
        return 0.5F + float(samples_from_now) / (2 * Forecast::samples);
    };
    const Plot plot(screen.px(110));
    for (int sample = -Forecast::samples; sample < Forecast::samples; ++sample) {
        if (daylight_at(world.clock.time() + sample * PowerSample::every_ticks, world.content->day).sun_ray)
            continue;
        plot.box({x_of(sample), 0}, {x_of(sample + 1), 1}, packed({6, 7, 18}, 0.7F));
    }
    float most_watts = 1;
    for (const PowerSample& sample : history) {
        most_watts =
            std::max({most_watts, float(sample.generated_watts) * 1.3F, float(sample.drawn_watts) * 1.3F});
    }
    for (std::ptrdiff_t i = 1; i < std::ssize(history); ++i) {
        const auto trace = [&](auto member, float most, Rgb colour, float thickness) {
            const std::ptrdiff_t age = std::ssize(history) - 1 - i;
            plot.line({x_of(-age - 1), float(history[std::size_t(i - 1)].*member) / most},
                      {x_of(-age), float(history[std::size_t(i)].*member) / most}, packed(colour),
                      screen.px(thickness));
        };
        trace(&PowerSample::generated_watts, most_watts, hue::amber, 1);
        trace(&PowerSample::drawn_watts, most_watts, hue::cordex, 1);
        trace(&PowerSample::percent, 102, hue::charge, 2);
    }
    for (std::ptrdiff_t i = 0; i + 1 < Forecast::samples; ++i) {
        plot.box({x_of(i + 1), forecast.worst.percent[std::size_t(i)] / 102},
                 {x_of(i + 2), forecast.percent[std::size_t(i)] / 102}, packed(hue::charge, 0.2F));
    }
    for (std::ptrdiff_t i = 0; i + 2 < Forecast::samples; i += 4) {
        plot.line({x_of(i + 1), forecast.percent[std::size_t(i)] / 102},
                  {x_of(i + 3), forecast.percent[std::size_t(i + 2)] / 102}, packed(hue::charge, 0.8F),
                  screen.px(2));
    }
    plot.line({0.5F, 0}, {0.5F, 1}, packed(hue::text, 0.5F));
    plot.label({0, 0.16F}, "a day ago");
    plot.label({0.5F, 0.16F}, "now");

    const std::pair<Rgb, const char*> key[] = {
        {hue::charge, "charge, and its range ahead"}, {hue::amber, "solar"}, {hue::cordex, "load"}};
    for (const auto& [colour, meaning] : key) {
        swatch(screen, colour);
        text(meaning, hue::faint);
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

void draw_priority_buttons(const Screen& screen, KindId kind) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, 0));
    for (const int by : {-1, 1}) {
        const MovePriority command{kind, by};
        const std::size_t end = by < 0 ? 0 : screen.world.player().power.circuits.size() - 1;
        ImGui::BeginDisabled(screen.world.player().power.circuits[end].kind == kind);
        if (ImGui::ArrowButton(by < 0 ? "up" : "down", by < 0 ? ImGuiDir_Up : ImGuiDir_Down)) {
            screen.requests.commands.emplace_back(command);
        }
        ImGui::EndDisabled();
        ImGui::SameLine(0, screen.px(4));
    }
    ImGui::PopStyleVar();
}

void draw_machines_of(const Screen& screen, KindId kind) {
    int listed = 0;
    screen.world.entities.each<Machine>([&](EntityId id, const Machine& machine) {
        if (machine.kind != kind || !screen.vantage().owns(machine.side) || ++listed > most_machines_listed)
            return;
        ImGui::TableNextRow();
        next_cell();
        text(name_of(screen.world, id), hue::faint);
        if (ImGui::IsItemClicked()) screen.requests.jump_to = screen.world.place_of(id);
        next_cell();
        text(state_of(screen.world, machine), hue::faint);
    });
    if (listed <= most_machines_listed) return;
    ImGui::TableNextRow();
    next_cell();
    text(Line("and {} more", listed - most_machines_listed), hue::faint);
}

void draw_kind(const Screen& screen, KindId kind, std::string_view figure, Rgb colour, bool has_priority) {
    const int installed = screen.world.player().power.installed[std::size_t(kind)];
    ImGui::PushID(int(kind));
    ImGui::TableNextRow();
    next_cell();
    const bool open =
        ImGui::TreeNodeEx("kind", 0, "%s × %d", screen.world.kinds()[kind].title.c_str(), installed);
    next_cell();
    text(figure, colour);
    next_cell();
    if (has_priority) draw_priority_buttons(screen, kind);
    if (open) {
        draw_machines_of(screen, kind);
        ImGui::TreePop();
    }
    ImGui::PopID();
}

void heading(std::string_view words) {
    ImGui::TableNextRow();
    next_cell();
    text(words, hue::cordex);
}

void draw_producers_and_stores(const Screen& screen) {
    const World& world = screen.world;
    heading("Producers and stores");
    for (std::size_t id = 0; id < world.content->rules.size(); ++id) {
        const int installed = world.player().power.installed[id];
        if (installed == 0) continue;
        const MachineKind& machine = *world.content->rules[id].machine;
        if (machine.generates_watts > 0) {
            const std::int64_t watts = std::int64_t{output_watts(machine, world.level.daylight)} * installed;
            draw_kind(screen, KindId(id),
                      Line("{} W of {} W", watts, std::int64_t{machine.generates_watts} * installed),
                      hue::text, false);
        } else if (machine.stores_watt_hours > 0) {
            const double capacity = double(machine.stores_watt_hours) * installed / 1000;
            const double share =
                double(world.player().power.ledger.stored) / double(world.player().power.ledger.capacity);
            draw_kind(screen, KindId(id), Line("{:.1f} of {:.1f} kWh", capacity * share, capacity), hue::text,
                      false);
        }
    }
}

void draw_consumers(const Screen& screen) {
    const World& world = screen.world;
    heading("Consumers, by priority");
    for (const Circuit& circuit : world.player().power.circuits) {
        const std::int64_t watts =
            demand_watts(world.player().power, *world.content, circuit.kind, world.level.daylight);
        const char* trouble = circuit.supply == Supply::shed      ? ", shed"
                              : circuit.supply == Supply::failing ? ", failing"
                                                                  : "";
        draw_kind(screen, circuit.kind, Line("{} W{}", watts, trouble),
                  circuit.supply == Supply::steady ? hue::text : hue::amber, true);
    }
}

void draw_ledger(const Ledger& ledger) {
    if (!ImGui::BeginTable("ledger", 6, ImGuiTableFlags_SizingStretchProp)) return;
    for (const char* term : {"initial", "+ generated", "− consumed", "− spilled", "− lost", "= kWh"}) {
        next_cell();
        text(term, hue::faint);
    }
    for (const Energy term :
         {ledger.initial, ledger.generated, ledger.consumed, ledger.spilled, ledger.lost, ledger.stored}) {
        next_cell();
        text(Line("{:.2f}", kilowatt_hours(term)));
    }
    ImGui::EndTable();
}

} // namespace

void draw_power_panel(const Screen& screen, const Forecast& forecast) {
    const PanelWindow window(screen, Panel::power, "Power", Action::power_panel);
    if (!window) return;
    text(forecast_line(screen.world, forecast), forecast.empty_at ? hue::amber : hue::text);
    push_font(screen.theme.small);
    draw_history(screen, forecast);
    ImGui::Separator();
    if (ImGui::BeginTable("machines", 3)) {
        ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, screen.px(180));
        ImGui::TableSetupColumn("figure");
        ImGui::TableSetupColumn("priority", ImGuiTableColumnFlags_WidthFixed, screen.px(36));
        draw_producers_and_stores(screen);
        draw_consumers(screen);
        ImGui::EndTable();
    }
    ImGui::Separator();
    draw_ledger(screen.world.player().power.ledger);
    ImGui::PopFont();
}

} // namespace colony
