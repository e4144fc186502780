#include "colony/net/client/client.hpp"

#include <fmt/core.h>

#include "colony/files/saves/archive.hpp"
#include "colony/files/saves/recorder.hpp"
#include "colony/net/wire/limits.hpp"
#include "colony/net/wire/plain_text.hpp"
#include "colony/net/wire/protocol.hpp"
#include "colony/sim/autopilot/plans.hpp"

namespace colony::net {
namespace {

constexpr std::size_t most_unanswered = 256;
/// Any farther behind, and a snapshot is quicker.
constexpr int most_seconds_queued = 20;
constexpr std::size_t most_items_queued = 200'000;
constexpr int most_messages_a_poll = 4096;

Hello hello_for(const Joining& joining) {
    Hello hello = own_hello();
    hello.name = trimmed(joining.name);
    hello.password = trimmed(joining.password);
    hello.role = joining.role;
    hello.is_automatic = joining.autopilot.has_value();
    require_plain("a name", hello.name, max_name_characters);
    require_plain("a password", hello.password, max_password_characters);
    return hello;
}

} // namespace

Client::Client(const Joining& joining, Dial dial)
    : autopilot_(joining.autopilot),
      uplink_(
          dial ? std::move(dial) : [address = joining.address] { return net::dial(address); },
          hello_for(joining)) {}

Client::State Client::state() const {
    if (!fault_.empty()) return State::failed;
    if (final_hash_) return State::ended;
    if (room_.own.id == PlayerId::none) return State::joining;
    return is_in_step_ && (uplink_.is_welcome() || has_heard_end_) ? State::playing : State::rejoining;
}

void Client::poll(double now) try {
    now_ = now;
    if (final_hash_ || !fault_.empty()) return;
    for (int i = 0; i < most_messages_a_poll; ++i) {
        const std::optional<std::string> bytes = uplink_.receive(now);
        if (!bytes) break;
        if (!bytes->empty()) read(*bytes);
    }
    const int pace = std::max(room_.pace.ticks_a_second, ticks_per_second * max_wished_speed);
    if (!has_heard_end_ && (ticks_waiting_ > most_seconds_queued * pace || queue_.size() > most_items_queued))
        ask_for_snapshot(std::nullopt);
    // With the whole game in hand, it has no more need of the server.
    if (has_heard_end_) return;
    uplink_.maintain(now);
    send_what_waits();
} catch (const Error& error) {
    fault_ = error.what();
    room_.pace = {};
    uplink_.leave();
}

void Client::read(const std::string& bytes) {
    if (!has_signature(bytes))
        return std::visit([&](auto held) { on(std::move(held)); }, read_from_server(bytes, ranges_));
    snapshot_ = naming("the server's snapshot", [&] { return parse_save(bytes).world; });
    if (snapshot_->mission) throw Error("the server's snapshot is of a mission");
    ranges_ = ranges_of(*snapshot_);
    is_in_step_ = false;
    queue_.clear();
    ticks_waiting_ = 0;
}

void Client::on(Goodbye goodbye) {
    if (!goodbye.may_return)
        throw Error(goodbye.reason.empty() ? "the server has closed the connection" : goodbye.reason);
    uplink_.lose(std::move(goodbye.reason), now_);
}

void Client::on(Welcome welcome) {
    if (!snapshot_) throw Error("the server sent no snapshot");
    const Player own = *std::ranges::find(welcome.players, welcome.id, &Player::id);
    if (!snapshot_->side(own.issuer.side).map.exists())
        throw Error("the server gave out a side that has nobody");
    arrived_ = std::move(snapshot_);
    arrived_->origin.player = own.issuer.side;
    arrived_->origin.seat = own.issuer.seat;
    arrived_->origin.game = GameId::none;
    hasher_ = {};
    is_in_step_ = true;
    has_heard_end_ = false;
    resync_.reset();
    // What was meant for another place in the game is of no use in this one.
    if (own.id != room_.own.id) unanswered_.clear();
    forget_answered(welcome.commands_seen);
    last_given_ = std::max(last_given_, welcome.commands_seen);
    last_sent_ = welcome.commands_seen;
    room_.own = own;
    room_.mode = welcome.mode;
    room_.players = std::move(welcome.players);
    uplink_.note_welcome(welcome.token, own.role);
    if (unheard_) uplink_.send(*std::exchange(unheard_, {}), now_);
    if (wish_) uplink_.send(*wish_, now_);
}

void Client::on(Said said) {
    if (unheard_ && said.name == room_.own.name && said.text == trimmed(unheard_->text)) unheard_.reset();
    room_.note(std::move(said), now_);
}

void Client::on(Turns turns) {
    if (!is_in_step_ || has_heard_end_) return;
    for (Turn& turn : turns.turns) {
        for (Given& given : turn.commands) queue_.emplace_back(std::move(given));
        if (turn.hash) queue_.emplace_back(TickHash{*turn.hash});
        ticks_waiting_ += turn.hash ? 1 : 0;
    }
}

void Client::on(Receipt receipt) {
    if (is_in_step_ && !has_heard_end_) queue_.emplace_back(std::move(receipt));
}

void Client::on(End end) {
    if (is_in_step_ && !std::exchange(has_heard_end_, true)) queue_.emplace_back(end);
}

void Client::send_what_waits() {
    if (resync_ && uplink_.send(*resync_, now_)) resync_.reset();
    if (resync_) return;
    for (const Give& give : unanswered_) {
        if (give.number <= last_sent_) continue;
        if (!uplink_.send(give, now_)) return;
        last_sent_ = give.number;
    }
}

void Client::ask_for_snapshot(std::optional<Tick> differs_at) {
    queue_.clear();
    ticks_waiting_ = 0;
    is_in_step_ = has_heard_end_ = false;
    resync_ = {differs_at};
    if (!differs_at) return;
    last_desync_ = differs_at;
    ++desyncs_;
    remark(fmt::format("Out of step at tick {}. Fetching the game afresh.", differs_at->number));
}

void Client::forget_answered(CommandNumber last) {
    while (!unanswered_.empty() && unanswered_.front().number <= last) unanswered_.pop_front();
}

void Client::catch_up(World& world, Recorder* recorder) {
    while (!arrived_ && !queue_.empty() && !std::holds_alternative<TickHash>(queue_.front())) {
        const Item item = std::move(queue_.front());
        queue_.pop_front();
        if (const Given* given = std::get_if<Given>(&item)) {
            if (execute(world, given->issuer, given->command)) return ask_for_snapshot(world.clock.now);
            if (recorder) recorder->note_command(world, given->issuer, given->command);
        } else if (const Receipt* receipt = std::get_if<Receipt>(&item)) {
            forget_answered(receipt->number);
            if (receipt->refusal) refusal_ = receipt->refusal;
        } else {
            const std::uint64_t hash = hash_of(world);
            if (hash != std::get<End>(item).hash) return ask_for_snapshot(world.clock.now);
            final_hash_ = hash;
            unanswered_.clear();
            room_.pace = {};
            uplink_.leave();
            if (on_end) on_end(world);
        }
    }
}

bool Client::step(World& world, Timings* timings, Recorder* recorder) {
    catch_up(world, recorder);
    if (ticks_waiting() == 0) return false;
    const std::uint32_t hash = std::get<TickHash>(queue_.front()).hash;
    queue_.pop_front();
    --ticks_waiting_;
    tick(world, timings);
    if (recorder) recorder->note_tick(world);
    if (hasher_.hash(world) != hash) ask_for_snapshot(world.clock.now);
    catch_up(world, recorder);
    if (autopilot_) play_automatically(world);
    return true;
}

void Client::play_automatically(const World& world) {
    // Plans made on old news, or before the last have taken effect, would only be made twice.
    if (room_.own.role != Role::player || !is_in_step_ || ticks_waiting_ >= pilot::round_ticks ||
        !unanswered_.empty())
        return;
    // For the same reason, several autopilots in one colony take a round each.
    std::int64_t count = 1;
    std::int64_t rank = 0;
    for (const Player& other : room_.players) {
        if (other.id == room_.own.id || other.role != Role::player || !other.is_present ||
            !other.is_automatic || other.issuer.side != room_.own.issuer.side)
            continue;
        ++count;
        rank += other.id < room_.own.id ? 1 : 0;
    }
    if (world.clock.now.number / pilot::round_ticks % count != rank) return;
    for (const Command& command : autopilot(world, room_.own.issuer.side, *autopilot_)) give(world, command);
}

Refusal Client::give(const World& world, const Command& command) {
    if (final_hash_ || has_heard_end_) return "The game is over.";
    if (!fault_.empty()) return "The connection is lost.";
    if (is_debugging(command)) return "A shared game takes no debugging commands.";
    if (Refusal refusal = check(world, room_.own.issuer, command)) return refusal;
    if (unanswered_.size() >= most_unanswered) return "Too many orders are waiting for the server.";
    Give give{last_given_ + 1, command};
    if (write_message(give).size() > max_client_message_bytes) return "That is too many for one order.";
    ++last_given_;
    unanswered_.push_back(std::move(give));
    send_what_waits();
    return {};
}

Refusal Client::tell(const ToServer& message) try {
    // The server would drop a client for anything that this refuses.
    (void)read_from_client(write_message(message), ranges_);
    if (state() != State::playing) return "There is no connection.";
    if (!uplink_.send(message, now_)) return "Not so fast.";
    if (const Wish* wish = std::get_if<Wish>(&message)) wish_ = *wish;
    if (const Say* say = std::get_if<Say>(&message)) unheard_ = *say;
    return {};
} catch (const Error& error) {
    return error.what();
}

} // namespace colony::net
