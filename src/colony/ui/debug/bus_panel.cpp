#include "colony/ui/debug/bus_panel.hpp"

#include "colony/ui/debug/field_text.hpp"
#include "colony/ui/panels.hpp"

namespace colony {
namespace {

constexpr ImGuiTableFlags table_flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX;
/// Formatting a large colony's every message would cost more than the frame.
constexpr int most_listed_per_type = 200;

template <class M>
bool draw_message(const Screen& screen, const Envelope<M>& envelope, const ImGuiTextFilter& filter) {
    const std::string sender = name_of(screen.world, envelope.sender);
    Line payload;
    append_value(payload, screen.world, envelope.message);
    if (!filter.PassFilter(Line("{} {} {}", M::type_name, sender, std::string_view(payload)).c_str()))
        return false;

    const Rgb colour = envelope.tombstoned ? hue::faint : hue::text;
    next_cell();
    text(M::type_name, colour);
    next_cell();
    const bool alive = screen.world.entities.alive(envelope.sender);
    text(sender, alive ? hue::cordex : hue::faint);
    if (alive && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (alive && ImGui::IsItemClicked()) {
        screen.state.inspected = envelope.sender;
        screen.state.shows(Panel::entities) = true;
    }
    next_cell();
    text(payload, colour);
    next_cell();
    text_right(envelope.tombstoned ? Line("tombstone") : Line("{}", envelope.ticks_to_live), colour);
    return true;
}

} // namespace

double BusPanel::Rate::update(Tick now, std::uint64_t posted) {
    if (now < since || posted < posted_by_then) *this = {}; // Another world.
    if (now - since >= ticks_per_second || (since == Tick{} && now > since)) {
        *this = {now, posted, double(posted - posted_by_then) * ticks_per_second / double(now - since)};
    }
    return per_second;
}

void BusPanel::draw(const Screen& screen) {
    const PanelWindow window(screen, Panel::bus, "Message bus", Action::bus_panel);
    if (!window) return;
    push_font(screen.theme.small);
    action_button(screen, "Pause", Action::pause, screen.state.paused);
    ImGui::SameLine();
    action_button(screen, "Step a tick", Action::step);
    ImGui::SameLine();
    text_right(Line("tick {}", screen.world.clock.now.number), hue::faint);
    draw_counts(screen);
    ImGui::SetNextItemWidth(-1);
    if (ImGui::InputTextWithHint("##filter", "Filter by type, sender or payload; -word leaves out",
                                 filter_.InputBuf, sizeof filter_.InputBuf)) {
        filter_.Build();
    }
    draw_messages(screen);
    ImGui::PopFont();
}

void BusPanel::draw_counts(const Screen& screen) {
    if (!ImGui::BeginTable("counts", 5, table_flags | ImGuiTableFlags_SizingStretchSame)) return;
    next_cell();
    text("Type", hue::faint);
    for (const char* heading : {"Live", "Tombstoned", "Expired unread", "Per second"}) {
        next_cell();
        text_right(heading, hue::faint);
    }
    screen.world.bus.each_type([&]<class M>(std::span<const Envelope<M>>) {
        const MessageCounts counts = screen.world.bus.counts<M>();
        next_cell();
        text(M::type_name);
        for (const std::uint64_t count : {counts.live, counts.tombstoned, counts.expired_unread}) {
            next_cell();
            text_right(Line("{}", count));
        }
        next_cell();
        text_right(Line("{:.1f}", rates_[M::type_name].update(screen.world.clock.now, counts.posted)));
    });
    ImGui::EndTable();
}

void BusPanel::draw_messages(const Screen& screen) {
    if (!ImGui::BeginTable("messages", 4, table_flags | ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("Type", ImGuiTableColumnFlags_WidthFixed, screen.px(108));
    ImGui::TableSetupColumn("Sender", ImGuiTableColumnFlags_WidthFixed, screen.px(104));
    ImGui::TableSetupColumn("Payload");
    ImGui::TableSetupColumn("Ticks to live", ImGuiTableColumnFlags_WidthFixed, screen.px(74));
    ImGui::TableHeadersRow();
    screen.world.bus.each_type([&](auto pending) {
        int listed = 0;
        for (const auto& envelope : pending) {
            if (!draw_message(screen, envelope, filter_) || ++listed < most_listed_per_type) continue;
            next_cell();
            text("… filter for more", hue::faint);
            ImGui::TableNextRow();
            break;
        }
    });
    ImGui::EndTable();
}

} // namespace colony
