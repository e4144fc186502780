#include "colony/app/playthrough.hpp"

#include "colony/files/write_file.hpp"
#include "colony/sim/autopilot.hpp"
#include "colony/sim/tick.hpp"

namespace colony {

Playthrough Playthrough::replaying(const std::filesystem::path& file) {
    auto [start, recording] = load_recording(file);
    Playthrough playthrough(std::move(start));
    playthrough.replay_.emplace(file, std::move(recording), playthrough.world());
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

void Playthrough::step(Timings* timings) {
    if (replay_) return replay_->step(*world_, timings);
    if (on_autopilot_) {
        for (const Command& command : autopilot(*world_)) execute(command);
    }
    tick(*world_, timings);
    if (recorder_) recorder_->note_tick(*world_);
}

Refusal Playthrough::execute(const Command& command) {
    if (replay_) return "This is a replay: it takes no orders.";
    Refusal refusal = colony::execute(*world_, command);
    if (recorder_ && !refusal) recorder_->note_command(*world_, command);
    return refusal;
}

} // namespace colony
