#include "colony/app/playthrough.hpp"

#include "colony/files/save_file.hpp"
#include "colony/files/write_file.hpp"
#include "colony/sim/autopilot.hpp"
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
    if (world_->game == GameId::none) world_->game = new_game_id();
    std::filesystem::path file = save_in_slot(*world_, slot, latest_save_);
    changes_saved_ = changes_;
    if (slot != SaveSlot::left) latest_save_ = file;
    return file;
}

bool Playthrough::has_unsaved_progress() const {
    return changes_ != changes_saved_ && world_->outcome != Outcome::lost;
}

void Playthrough::step(Timings* timings) {
    if (replay_) return replay_->step(*world_, timings);
    if (on_autopilot_) {
        for (const Command& command : autopilot(*world_)) execute(command);
    }
    tick(*world_, timings);
    ++changes_;
    if (recorder_) recorder_->note_tick(*world_);
}

Refusal Playthrough::execute(const Command& command) {
    if (replay_) return "This is a replay: it takes no orders.";
    Refusal refusal = colony::execute(*world_, command);
    if (refusal) return refusal;
    ++changes_;
    has_taken_orders_ = true;
    if (recorder_) recorder_->note_command(*world_, command);
    return {};
}

} // namespace colony
