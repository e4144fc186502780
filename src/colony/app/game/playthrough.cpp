#include "colony/app/game/playthrough.hpp"

#include "colony/files/saves/save_file.hpp"
#include "colony/files/saves/world_json.hpp"
#include "colony/files/write_file.hpp"
#include "colony/sim/autopilot/autopilot.hpp"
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
    playthrough.latest_save_ = file;
    return playthrough;
}

void Playthrough::record_to(const std::filesystem::path& file) {
    require_writable(file);
    recorder_ = std::make_unique<Recorder>(*world_);
    recording_file_ = file;
}

void Playthrough::finish() {
    if (const std::unique_ptr<Recorder> recorder = std::move(recorder_))
        recorder->write(recording_file_, *world_);
}

std::optional<std::filesystem::path> Playthrough::drop_recording() {
    return std::exchange(recorder_, nullptr) ? std::optional(recording_file_) : std::nullopt;
}

std::filesystem::path Playthrough::save(SaveSlot slot) {
    if (world_->origin.game == GameId::none) world_->origin.game = new_game_id();
    std::filesystem::path file = save_in_slot(*world_, slot, latest_save_);
    changes_saved_ = changes_;
    if (slot != SaveSlot::left) latest_save_ = file;
    return file;
}

Playthrough Playthrough::under(std::shared_ptr<const Content> content) const {
    Playthrough next(with_content(*world_, std::move(content)), on_autopilot_);
    next.latest_save_ = latest_save_;
    next.changes_ = 1;
    next.has_taken_orders_ = has_taken_orders_;
    return next;
}

bool Playthrough::has_unsaved_progress() const {
    return changes_ != changes_saved_ && world_->player().outcome != Outcome::lost;
}

void Playthrough::step(Timings* timings) {
    if (replay_) return replay_->step(*world_, timings);
    for (const Side& colony : world_->colonies()) {
        if (!on_autopilot_ && colony.id == world_->origin.player) continue;
        for (const Command& command : autopilot(*world_, colony.id)) execute(colony.id, command);
    }
    tick(*world_, timings);
    ++changes_;
    if (recorder_) recorder_->note_tick(*world_);
}

Refusal Playthrough::execute(SideId issuer, const Command& command) {
    if (replay_) return "This is a replay: it takes no orders.";
    Refusal refusal = colony::execute(*world_, issuer, command);
    if (refusal) return refusal;
    ++changes_;
    has_taken_orders_ |= issuer == world_->origin.player;
    if (recorder_) recorder_->note_command(*world_, issuer, command);
    return {};
}

} // namespace colony
