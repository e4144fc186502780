#pragma once

#include <map>

#include "gloam/core/message_bus.hpp"
#include "gloam/inspect/value_text.hpp"
#include "gloam/inspect/widgets.hpp"

namespace gloam {

/// Shows a MessageBus: what has become of each type of message, and a list that can be filtered.
/// Each type needs a `static constexpr std::string_view type_name`; see `append_value` for its payload.
class BusPanel {
public:
    /// Into the current window. `seconds` is the game's clock, for the rates. Returns the sender that was
    /// clicked on, if any was.
    template <class Names = ValueNames>
    EntityId draw(const auto& bus, double seconds, const Names& names = {}) {
        draw_counts(bus, seconds);
        ImGui::SetNextItemWidth(-1);
        if (ImGui::InputTextWithHint("##filter", "Filter by type, sender or payload; -word leaves out",
                                     filter_.InputBuf, sizeof filter_.InputBuf))
            filter_.Build();
        clicked_ = {};
        draw_messages(bus, names);
        return clicked_;
    }

    PanelStyle style;

private:
    static constexpr ImGuiTableFlags table_flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX;
    /// Formatting a large game's every message would cost more than the frame.
    static constexpr int most_listed_per_type = 200;

    /// Messages posted per second, over the last second or more.
    struct Rate {
        double since = 0;
        std::uint64_t posted_by_then = 0;
        double per_second = 0;

        double update(double now, std::uint64_t posted) {
            if (now < since || posted < posted_by_then) *this = {}; // Another game.
            if (now - since >= 1 || (since == 0 && now > 0))
                *this = {now, posted, double(posted - posted_by_then) / (now - since)};
            return per_second;
        }
    };

    void draw_counts(const auto& bus, double seconds) {
        if (!ImGui::BeginTable("counts", 5, table_flags | ImGuiTableFlags_SizingStretchSame)) return;
        ImGui::TableNextColumn();
        detail::put("Type", style.faint);
        for (const char* heading : {"Live", "Tombstoned", "Expired unread", "Per second"}) {
            ImGui::TableNextColumn();
            detail::put_right(heading, style.faint);
        }
        bus.each_type([&]<class M>(std::span<const Envelope<M>>) {
            const MessageCounts counts = bus.template counts<M>();
            ImGui::TableNextColumn();
            detail::put(M::type_name, style.text);
            for (const std::uint64_t count : {counts.live, counts.tombstoned, counts.expired_unread}) {
                ImGui::TableNextColumn();
                detail::put_number(double(count), 0, style.text);
            }
            ImGui::TableNextColumn();
            detail::put_number(rates_[M::type_name].update(seconds, counts.posted), 1, style.text);
        });
        ImGui::EndTable();
    }

    void draw_messages(const auto& bus, const auto& names) {
        if (!ImGui::BeginTable("messages", 4, table_flags | ImGuiTableFlags_ScrollY)) return;
        const float em = ImGui::GetFontSize();
        ImGui::TableSetupScrollFreeze(0, 1);
        ImGui::TableSetupColumn("Type", ImGuiTableColumnFlags_WidthFixed, 7.7F * em);
        ImGui::TableSetupColumn("Sender", ImGuiTableColumnFlags_WidthFixed, 7.4F * em);
        ImGui::TableSetupColumn("Payload");
        ImGui::TableSetupColumn("Ticks to live", ImGuiTableColumnFlags_WidthFixed,
                                ImGui::CalcTextSize("Ticks to live").x + 2);
        ImGui::TableHeadersRow();
        bus.each_type([&](auto pending) {
            int listed = 0;
            for (const auto& envelope : pending) {
                if (!this->draw_message(envelope, names) || ++listed < most_listed_per_type) continue;
                ImGui::TableNextColumn();
                detail::put("Filter for more", style.faint);
                ImGui::TableNextRow();
                break;
            }
        });
        ImGui::EndTable();
    }

    /// Returns whether it passed the filter.
    template <class M>
    bool draw_message(const Envelope<M>& envelope, const auto& names) {
        const std::size_t sender = (line_.assign(M::type_name) += ' ').size();
        append_value(line_, envelope.sender, names);
        const std::size_t payload = (line_ += ' ').size();
        append_value(line_, envelope.message, names);
        if (!filter_.PassFilter(line_.c_str())) return false;

        const Rgb colour = envelope.tombstoned ? style.faint : style.text;
        const bool alive = names.is_alive(envelope.sender);
        ImGui::TableNextColumn();
        detail::put(M::type_name, colour);
        ImGui::TableNextColumn();
        detail::put(std::string_view(line_).substr(sender, payload - sender - 1),
                    alive ? style.accent : style.faint);
        if (alive && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (alive && ImGui::IsItemClicked()) clicked_ = envelope.sender;
        ImGui::TableNextColumn();
        detail::put(std::string_view(line_).substr(payload), colour);
        ImGui::TableNextColumn();
        envelope.tombstoned ? detail::put_right("tombstone", colour)
                            : detail::put_number(envelope.ticks_to_live, 0, colour);
        return true;
    }

    std::map<std::string_view, Rate> rates_;
    ImGuiTextFilter filter_;
    std::string line_;
    EntityId clicked_;
};

} // namespace gloam
