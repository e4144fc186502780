// The server's side of each connection.

#include <fmt/core.h>

#include "colony/net/server/server.hpp"
#include "colony/net/wire/limits.hpp"
#include "colony/net/wire/plain_text.hpp"
#include "colony/net/wire/protocol.hpp"

namespace colony::net {
namespace {

std::string place_in_words(const Player& player, Mode mode) {
    if (player.role == Role::spectator) return "to watch";
    if (player.role == Role::raiders) return "to lead the raiders";
    return mode == Mode::coop ? "the colony" : fmt::format("as colony {}", int(player.issuer.side));
}

void require_allowed(Guest& guest, double cost, double now) {
    if (!guest.allowance.spend(cost, now)) throw Error("too many messages were sent too fast");
}

} // namespace

void Server::accept(Arrival arrival, double now) {
    Guest& guest = guests_.emplace_back(Guest{std::move(arrival.socket), std::move(arrival.address), now});
    if (guests_.size() > max_guests)
        drop(guest, {fmt::format("the server is full, with {} connections", max_guests), true}, now);
    if (!guest.socket) guests_.pop_back();
}

void Server::hear(Guest& guest, double now) {
    try {
        while (const std::optional<std::string> bytes =
                   guest.socket ? guest.socket->receive() : std::nullopt) {
            // One of WebSocket's own pings comes as an empty message.
            if (bytes->empty()) {
                require_allowed(guest, 1, now);
                continue;
            }
            const ToServer message = read_from_client(*bytes, ranges_of(world()));
            require_allowed(guest, cost_of(message, bytes->size()), now);
            if (std::holds_alternative<Hello>(message) == guest.is_seated())
                throw Error("a hello must come first, and once");
            guest.heard_at = now;
            std::visit([&](const auto& held) { on(guest, held, now); }, message);
        }
    } catch (const Error& error) {
        return drop(guest, {as_plain(error.what())}, now);
    }
    if (!guest.socket) return;
    if (const std::optional<std::string> fault = guest.socket->fault())
        return drop(guest, {as_plain(*fault), true}, now);
    if (now - guest.heard_at > silence_seconds) return drop(guest, {"it fell silent", true}, now);
    if (guest.socket->backlog() > guest.snapshot_bytes + max_backlog_bytes)
        drop(guest, {"it could not keep up", true}, now);
}

void Server::drop(Guest& guest, const Goodbye& goodbye, double now) {
    const std::unique_ptr<Socket> socket = std::move(guest.socket);
    if (!goodbye.reason.empty()) socket->send(write_message(goodbye));
    guest.wished_speed.reset();
    if (guest.id == PlayerId::none)
        return log_(fmt::format("Refused {}: {}.", guest.address, goodbye.reason));
    Member& member = table_.member(guest.id);
    log_(goodbye.reason.empty() ? member.player.name + " has left."
                                : fmt::format("Dropped {}: {}.", member.player.name, goodbye.reason));
    member.player.is_present = false;
    tell_all(member.player);
    if (goodbye.may_return) cut_off_[member.token] = now;
    if (paused_by_ == guest.id) paused_by_ = PlayerId::none;
    if (member.player.role == Role::spectator) {
        std::erase_if(table_.members, [&](const Member& one) { return one.player.id == guest.id; });
    } else if (!end_) {
        note_absence(shared_, member, goodbye.may_return);
    }
}

void Server::send_world(Guest& guest, double now) {
    const SharedWorld::Catchup& catchup = shared_.catchup(now);
    if (catchup.snapshot.size() > max_snapshot_bytes) throw Error("the world has grown too large to send");
    const Member& member = table_.member(guest.id);
    Welcome welcome{guest.id, member.token, table_.mode, member.commands_seen};
    for (const Member& one : table_.members) welcome.players.push_back(one.player);
    guest.snapshot_bytes = catchup.snapshot.size();
    guest.socket->send(catchup.snapshot);
    guest.socket->send(write_message(welcome));
    for (const std::string& turns : catchup.turns) guest.socket->send(turns);
    guest.socket->send(write_message(pace_));
    if (end_) guest.socket->send(write_message(*end_));
}

void Server::on(Guest& guest, const Hello& hello, double now) {
    doorman_.check(hello.password, guest.address,
                   std::ranges::count(table_.members, hello.token, &Member::token) > 0, now);
    const PlayerId newest = table_.last_id;
    Member& member = table_.seat(world(), hello);
    // The client has given up on a connection that still looks alive from here.
    for (Guest& old : guests_) {
        if (!old.is_seated() || old.id != member.player.id) continue;
        old.socket->send(write_message(Goodbye{"you have joined from elsewhere"}));
        old.socket.reset();
    }
    cut_off_.erase(hello.token);
    member.player.is_present = true;
    member.player.is_automatic = hello.is_automatic;
    member.minded_from.reset();
    const bool is_new = member.player.id > newest;
    if (!end_) hand_over_settler(shared_, table_, member, is_new);
    flush();
    tell_all(member.player);
    guest.id = member.player.id;
    if (member.player.role != Role::spectator && !hello.is_automatic) guest.wished_speed = 1;
    log_(fmt::format("{} has {} {}, from {}.", member.player.name, is_new ? "joined" : "rejoined",
                     place_in_words(member.player, table_.mode), guest.address));
    send_world(guest, now);
    if (member.player.role != hello.role)
        guest.socket->send(write_message(Said{.text = "Every place is taken, so you are watching."}));
}

void Server::on(Guest& guest, const Give& give, double) {
    Member& member = table_.member(guest.id);
    // It may have come already, just before a connection was cut.
    if (give.number <= member.commands_seen) return;
    member.commands_seen = give.number;
    Refusal refusal = end_                         ? "The game is over."
                      : is_debugging(give.command) ? "A shared game takes no debugging commands."
                                                   : shared_.execute(member.player.issuer, give.command);
    if (refusal) refusal = as_plain(*refusal);
    guest.receipts.push_back({give.number, std::move(refusal)});
    if (shared_.is_brimming()) flush();
}

void Server::on(Guest& guest, const Say& say, double) {
    const Said said{table_.member(guest.id).player.name, trimmed(say.text)};
    if (said.text.empty()) return;
    log_(fmt::format("<{}> {}", said.name, said.text));
    tell_all(said);
}

void Server::on(Guest& guest, const Point& point, double) {
    const Player& from = table_.member(guest.id).player;
    const std::string bytes = write_message(Pointed{from.name, point.at});
    for (const Guest& other : guests_) {
        if (!other.is_seated()) continue;
        // Spectators see everything, so they point only for each other.
        const Player& to = table_.member(other.id).player;
        if (to.role == Role::spectator ||
            (from.role != Role::spectator && to.issuer.side == from.issuer.side))
            other.socket->send(bytes);
    }
}

void Server::on(Guest& guest, const Wish& wish, double) {
    const Player& player = table_.member(guest.id).player;
    if (player.role == Role::spectator || std::exchange(guest.wished_speed, wish.speed) == wish.speed) return;
    if (table_.players_present() > 1)
        announce(wish.speed == 1 ? player.name + " asks for normal speed."
                                 : fmt::format("{} asks for {} times the speed.", player.name, wish.speed));
}

void Server::on(Guest& guest, const Pause& pause, double) {
    const Player& player = table_.member(guest.id).player;
    if (player.role == Role::spectator || pause.on == (paused_by_ != PlayerId::none)) return;
    paused_by_ = pause.on ? guest.id : PlayerId::none;
    announce(player.name + (pause.on ? " has paused the game." : " has set it going again."));
}

void Server::on(Guest& guest, const Pulse& pulse, double) {
    guest.socket->send(write_message(Echo{pulse.sent_ms, std::uint32_t(tick_ms_ * 1000)}));
}

void Server::on(Guest& guest, const Resync& resync, double now) {
    const std::string& name = table_.member(guest.id).player.name;
    log_(resync.differs_at ? fmt::format("{} went out of step at tick {}, and is sent a snapshot.", name,
                                         resync.differs_at->number)
                           : name + " has fallen behind, and is sent a snapshot.");
    flush();
    send_world(guest, now);
}

void Server::on(Guest& guest, const Leave&, double now) {
    drop(guest, {}, now);
}

} // namespace colony::net
