#include "colony/ui/together/company.hpp"

#include "colony/net/client/client.hpp"
#include "colony/net/wire/limits.hpp"
#include "colony/present/text/words.hpp"
#include "colony/ui/hud/bars.hpp"

namespace colony {
namespace {

constexpr float company_width = 250;
constexpr double remark_lasts_seconds = 20;

Line part_played(const World& world, const net::Room& room, const net::Player& player) {
    if (player.role == net::Role::spectator) return Line("watching");
    const EntityId in_hand = player.issuer.side == world.origin.player
                                 ? world.player().control(player.issuer.seat).settler
                                 : EntityId{};
    Line part = player.role == net::Role::raiders ? Line("the raiders")
                : room.mode == net::Mode::rivals  ? Line("colony {}", int(player.issuer.side))
                : in_hand                         ? Line("as {}", name_of(world, in_hand))
                                                  : Line("giving orders");
    if (player.is_present && !player.is_automatic) return part;
    const std::string_view state = player.is_present ? "autopilot" : "away";
    if (player.role == net::Role::player && room.mode == net::Mode::coop) return Line("{}", state);
    part.append(", {}", state);
    return part;
}

void draw_players(const Screen& screen, const net::Room& room) {
    const std::size_t most_listed = screen.height() < screen.px(700) ? 3 : 6;
    const std::size_t listed = room.players.size() <= most_listed ? room.players.size() : most_listed - 1;
    for (const net::Player& player : std::span(room.players).first(listed)) {
        const Line part = part_played(screen.world, room, player);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float room_for_name = screen.px(company_width) - size_of(part).x;
        ImGui::PushClipRect(corner, {corner.x + room_for_name - screen.px(6), screen.height()}, true);
        draw_text(*ImGui::GetWindowDrawList(), to_glm(corner), player.name,
                  packed(player.id == room.own.id ? hue::amber
                         : player.is_present      ? hue::text
                                                  : hue::faint));
        ImGui::PopClipRect();
        ImGui::Dummy({room_for_name, 0});
        ImGui::SameLine(0, 0);
        text(part, hue::faint);
    }
    if (listed < room.players.size()) text(Line("and {} more", room.players.size() - listed), hue::faint);
}

void draw_remarks(const Screen& screen, const net::Room& room) {
    const bool is_chatting = screen.state.together.is_chatting;
    const std::size_t most_shown = screen.height() < screen.px(700) ? 3 : is_chatting ? 10 : 5;
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + screen.px(company_width));
    for (std::size_t i = room.remarks.size() - std::min(most_shown, room.remarks.size());
         i < room.remarks.size(); ++i) {
        const auto& [said, when] = room.remarks[i];
        if (!is_chatting && screen.client->now() - when > remark_lasts_seconds) continue;
        // No name can make a player's words look like the server's, which alone are faint.
        text(said.name.empty() ? said.text : said.name + ": " + said.text,
             said.name.empty() ? hue::faint : hue::cordex);
    }
    ImGui::PopTextWrapPos();
}

void draw_chat_line(const Screen& screen) {
    TogetherForm& form = screen.state.together;
    if (screen.state.in_page && screen.state.touch) {
        form.is_chatting = false;
        screen.requests.text = {"Say to everyone", &form.chat};
        screen.requests.says = true;
        return;
    }
    if (!ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
    text_field(screen, "chat", "Enter sends, Esc closes", form.chat, net::max_chat_characters,
               screen.px(company_width));
    screen.requests.says = std::exchange(form.sends_chat, false);
    if (screen.requests.says || ImGui::IsItemDeactivated()) form.is_chatting = false;
}

void draw_company_buttons(const Screen& screen, const net::Room& room) {
    action_button(screen, "Chat", Action::chat);
    ImGui::SameLine();
    if (room.own.role == net::Role::spectator) {
        const Side& side = screen.world.player();
        action_button(screen,
                      screen.state.view.reveal ? Line("Seeing all")
                      : side.faction           ? Line("Seeing as the raiders")
                                               : Line("Seeing as colony {}", int(side.id)),
                      Action::next_side);
    } else if (!screen.state.touch) {
        ImGui::AlignTextToFramePadding();
        text(Line("{} points at a tile", screen.keys[Action::point]), hue::faint);
    }
}

Line connection_notice(const Screen& screen) {
    const net::Client& client = *screen.client;
    using enum net::Client::State;
    if (client.state() == failed)
        return Line("Disconnected: {}. The menu can save this game, or go on with it alone.", client.fault());
    if (client.state() == ended) return Line("The game has ended. The menu can go on with it alone.");
    if (client.state() == rejoining) return Line("Reconnecting… Your orders are kept.");
    const int awaited = client.room().pace.awaited;
    if (awaited == 0) return {};
    Line line("Waiting for {} more player{}.", awaited, awaited == 1 ? "" : "s");
    if (const std::string& address = screen.state.together.hosted_at; !address.empty())
        line.append(" They join at {}", address);
    return line;
}

} // namespace

void draw_company(const Screen& screen, float top) {
    if (!screen.client) return;
    const net::Room& room = screen.client->room();
    const Card card("company", {screen.px(10), top + screen.px(6)}, {0, 0},
                    ImGuiWindowFlags_NoBringToFrontOnFocus);
    push_font(screen.theme.small);
    if (!screen.is_short()) draw_players(screen, room);
    if (const std::string& address = screen.state.together.hosted_at;
        !address.empty() && room.pace.awaited == 0)
        text(Line("Hosting at {}", address), hue::faint);
    if (!screen.is_short()) ImGui::Separator();
    draw_remarks(screen, room);
    screen.state.together.is_chatting ? draw_chat_line(screen) : draw_company_buttons(screen, room);
    ImGui::PopFont();
}

float draw_connection_notice(const Screen& screen, float level) {
    const Line notice = screen.client ? connection_notice(screen) : Line();
    if (std::string_view(notice).empty()) return level;
    const Bar bar(screen, "connection", level, Bar::Edge::top, ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(screen.px(330));
    text_in(screen.theme.body, notice, hue::amber);
    ImGui::PopTextWrapPos();
    return bar.end();
}

void draw_traffic(const Screen& screen) {
    if (!screen.client) return;
    const net::Client& client = *screen.client;
    const net::Traffic& traffic = client.traffic();
    text(Line("Round trip {:.0f} ms, jitter {:.0f} ms; {} ticks in reserve", traffic.round_trip_ms,
              traffic.jitter_ms, client.ticks_waiting()),
         hue::cordex);
    text(Line("{:.2f} kB/s in, {:.2f} kB/s out; the server's tick takes {:.2f} ms",
              traffic.bytes_in_a_second / 1000, traffic.bytes_out_a_second / 1000, traffic.server_tick_ms));
    Line faults("Reconnections: {}. Desyncs: {}", traffic.reconnections, client.desyncs());
    if (client.last_desync()) faults.append(", the last at tick {}", client.last_desync()->number);
    text(faults, client.desyncs() > 0 ? hue::amber : hue::faint);
    ImGui::Separator();
}

std::string_view holder_name(const Screen& screen, EntityId settler) {
    if (!screen.client) return {};
    const Side& side = screen.world.side_of(settler);
    const net::Player* holder = screen.client->room().player_at({side.id, side.holder_of(settler)});
    return holder && holder->id != screen.client->room().own.id ? std::string_view(holder->name) : "";
}

} // namespace colony
