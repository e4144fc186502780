#include "colony/app/game/playthrough.hpp"

#include "colony/app/display/host.hpp"
#include "colony/files/saves/save_file.hpp"
#include "colony/files/saves/world_json.hpp"
#include "colony/files/write_file.hpp"
#include "colony/sim/tick.hpp"

namespace colony {

Playthrough Playthrough::replaying(const std::filesystem::path& file, Replay::Purpose purpose) {
    auto [start, recording] = load_recording(file);
    Playthrough playthrough(std::move(start));
    playthrough.replay_.emplace(file, std::move(recording), playthrough.world(), purpose);
    return playthrough;
}

Playthrough Playthrough::loading(const std::filesystem::path& file, bool on_autopilot) {
    Playthrough playthrough(load_world(file), on_autopilot);
    playthrough.latest_save_ = playthrough.loaded_from_ = file;
    return playthrough;
}

Playthrough Playthrough::shared(std::unique_ptr<World> world, std::shared_ptr<net::Client> client) {
    Playthrough playthrough(std::move(world));
    playthrough.client_ = std::move(client);
    return playthrough;
}

void Playthrough::go_on_alone() {
    client_.reset();
    if (world_->origin.seat == Seat::none) world_->origin.seat = Seat::first;
    // It may now be the only copy.
    ++changes_;
}

void Playthrough::record_to(const std::filesystem::path& file) {
    require_writable(file);
    recorder_ = std::make_unique<Recorder>(*world_);
    recording_file_ = file;
}

void Playthrough::keep_recording() {
    if (!recorder_ && !replay_) recorder_ = std::make_unique<Recorder>(*world_);
}

std::string Playthrough::recording_so_far() {
    if (!recorder_) throw Error("This game is not being recorded. Start Gloam with --record FILE.");
    return recorder_->bytes(*world_);
}

void Playthrough::finish() {
    if (const std::unique_ptr<Recorder> recorder = std::move(recorder_); recorder && !recording_file_.empty())
        recorder->write(recording_file_, *world_);
}

std::optional<std::filesystem::path> Playthrough::drop_recording() {
    return std::exchange(recorder_, nullptr) && !recording_file_.empty() ? std::optional(recording_file_)
                                                                         : std::nullopt;
}

std::filesystem::path Playthrough::save(SaveSlot slot) {
    finish_save();
    begin_save(slot);
    return finish_save().value().file;
}

void Playthrough::begin_save(SaveSlot slot) {
    if (world_->origin.game == GameId::none) world_->origin.game = new_game_id();
    changes_being_saved_ = changes_;
    auto write = [slot, taken = std::make_unique<SlotSave>(*world_, slot, latest_save_)]() mutable {
        // It is freed on that thread too.
        const std::unique_ptr<SlotSave> save = std::move(taken);
        return Saved{slot, save->write()};
    };
    // A page has no threads, and may be closed before its next frame.
    saving_ = std::async(is_in_page() ? std::launch::deferred : std::launch::async, std::move(write));
    if (is_in_page()) saving_.wait();
}

bool Playthrough::is_saving() const {
    return saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
}

std::optional<Playthrough::Saved> Playthrough::finish_save() {
    if (!saving_.valid()) return std::nullopt;
    Saved saved = saving_.get();
    changes_saved_ = changes_being_saved_;
    if (saved.slot != SaveSlot::left) latest_save_ = saved.file;
    return saved;
}

Playthrough Playthrough::under(std::shared_ptr<const Content> content) const {
    Playthrough next(with_content(*world_, std::move(content)), on_autopilot_);
    next.latest_save_ = latest_save_;
    next.tactics_ = tactics_;
    next.changes_ = 1;
    next.has_taken_orders_ = has_taken_orders_;
    return next;
}

bool Playthrough::has_unsaved_progress() const {
    if (client_ || solution_ || (world_->mission && world_->mission->ended)) return false;
    return changes_ != changes_saved_ && world_->player().outcome != Outcome::lost;
}

std::optional<Direction> Playthrough::steering() const {
    std::optional<Direction> held = world_->control().held;
    if (!client_) return held;
    for (const net::Give& give : client_->unanswered()) {
        if (const Steer* steer = std::get_if<Steer>(&give.command)) held = steer->direction;
    }
    return held;
}

// A world that was shared may have settlers in the hands of players who are not here.
void Playthrough::let_go_of_others() {
    if (std::exchange(has_let_go_, true)) return;
    each_letting_go(*world_, [&](Issuer other, const Command& command) {
        if (other != world_->issuer()) execute(other, command);
    });
}

void Playthrough::catch_up() {
    if (client_) client_->catch_up(*world_, recorder_.get());
}

void Playthrough::step(Timings* timings) {
    if (replay_) return replay_->step(*world_, timings);
    if (client_) return void(client_->step(*world_, timings, recorder_.get()));
    let_go_of_others();
    for (const Side& colony : world_->colonies()) {
        if (!on_autopilot_ && colony.id == world_->origin.player) continue;
        const Tactics tactics = colony.id == world_->origin.player ? tactics_ : Tactics::quiet;
        for (const Command& command : autopilot(*world_, colony.id, tactics)) execute(colony.id, command);
    }
    while (const std::optional<Command> command = solution_ ? solution_->next(*world_) : std::nullopt)
        execute(first_side, *command);
    tick(*world_, timings);
    ++changes_;
    if (recorder_) recorder_->note_tick(*world_);
}

Refusal Playthrough::execute(const Command& command) {
    if (client_) return client_->give(*world_, command);
    if (!replay_) let_go_of_others();
    return is_solving() ? "The solution is playing: it takes no orders." : execute(world_->issuer(), command);
}

Refusal Playthrough::execute(Issuer issuer, const Command& command) {
    if (replay_) return "This is a replay: it takes no orders.";
    Refusal refusal = colony::execute(*world_, issuer, command);
    if (refusal) return refusal;
    ++changes_;
    has_taken_orders_ |= issuer == world_->issuer();
    if (recorder_) recorder_->note_command(*world_, issuer, command);
    return {};
}

} // namespace colony
