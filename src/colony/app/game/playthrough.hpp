#pragma once

#include <future>

#include "colony/files/saves/recorder.hpp"
#include "colony/files/saves/replay.hpp"
#include "colony/files/saves/save_slots.hpp"
#include "colony/net/client/client.hpp"
#include "colony/sim/autopilot/autopilot.hpp"
#include "colony/sim/campaign/solution.hpp"

namespace colony {

/// A world with its autopilot, recorder, replay or server. Every tick and command goes through here.
class Playthrough {
public:
    /// Implicit, so that a bare world serves wherever a playthrough does.
    Playthrough(std::unique_ptr<World> world, bool on_autopilot = false)
        : world_(std::move(world)), on_autopilot_(on_autopilot) {}

    [[nodiscard]] static Playthrough replaying(const std::filesystem::path& file,
                                               Replay::Purpose purpose = Replay::Purpose::check);
    [[nodiscard]] static Playthrough loading(const std::filesystem::path& file, bool on_autopilot = false);

    /// `world` is the snapshot that the client has just been sent.
    [[nodiscard]] static Playthrough shared(std::unique_ptr<World> world,
                                            std::shared_ptr<net::Client> client);
    /// Leaves the server, and keeps the world as a game of the player's own.
    void go_on_alone();

    void use_tactics(Tactics tactics) { tactics_ = tactics; }
    /// From the start of a mission.
    void follow(Solution solution) { solution_.emplace(std::move(solution)); }
    /// Whether a solution is being played, and has more to do.
    [[nodiscard]] bool is_solving() const { return solution_ && !solution_->is_over(*world_); }

    /// From now until `finish`. Throws Error at once if the file could not be written then.
    void record_to(const std::filesystem::path& file);
    /// Records from now on, to no file, unless it is recorded already or is a replay.
    void keep_recording();
    /// The bytes of a recording that ends here. Throws Error if none is being made.
    [[nodiscard]] std::string recording_so_far();
    /// Ends a recording in progress, and writes it.
    void finish();
    /// Ends it with nothing written. Returns the file that it was meant for, if there was one.
    std::optional<std::filesystem::path> drop_recording();

    /// Returns the file. Throws Error, naming it and the cause.
    std::filesystem::path save(SaveSlot slot);

    struct Saved {
        SaveSlot slot;
        std::filesystem::path file;
    };
    /// The same in two steps, with the game going on between them. The last save must have been finished.
    void begin_save(SaveSlot slot);
    /// Whether `finish_save` would have to wait for the disk.
    [[nodiscard]] bool is_saving() const;
    /// Nothing if none was begun. Throws as `save` does.
    std::optional<Saved> finish_save();

    /// The same game under changed content, with no recording. Throws Error, with the cause, if that does not
    /// fit it.
    [[nodiscard]] Playthrough under(std::shared_ptr<const Content> content) const;

    /// The autopilot plays every other colony than the player's.
    /// A replay throws Error at the first tick that differs, and stands still at its end.
    /// A shared game stands still until the server has sent the tick.
    void step(Timings* timings = nullptr);
    /// Carries out the commands that a server has sent for before the next tick.
    void catch_up();
    Refusal execute(Issuer issuer, const Command& command);
    /// As the player. In a shared game it takes effect once the server has answered.
    Refusal execute(const Command& command);

    [[nodiscard]] World& world() const { return *world_; }
    [[nodiscard]] bool on_autopilot() const { return on_autopilot_; }
    [[nodiscard]] const std::optional<Replay>& replay() const { return replay_; }
    /// Whether something other than a person gives the orders.
    [[nodiscard]] bool is_watched() const {
        if (client_) return client_->is_automatic() || world_->origin.seat == Seat::none;
        return (on_autopilot_ && !world_->mission) || replay_ || solution_;
    }
    /// Null unless the game is shared.
    [[nodiscard]] const std::shared_ptr<net::Client>& client() const { return client_; }
    /// The way that the settler in hand will be steered, once every command has taken effect.
    [[nodiscard]] std::optional<Direction> steering() const;
    /// Whether a tick has run or a command been taken.
    [[nodiscard]] bool has_begun() const { return changes_ > 0; }
    [[nodiscard]] bool has_taken_orders() const { return has_taken_orders_; }
    /// A replay has none, since its file holds it all, and nor has a game that is lost, a solution, a
    /// mission that is over or a game that a server keeps.
    [[nodiscard]] bool has_unsaved_progress() const;
    /// Where it was last saved or loaded, not counting a save on the way out. It is empty if nowhere.
    [[nodiscard]] const std::filesystem::path& latest_save() const { return latest_save_; }
    [[nodiscard]] const std::filesystem::path& loaded_from() const { return loaded_from_; }
    [[nodiscard]] std::unique_ptr<World> release_world() && { return std::move(world_); }

private:
    void let_go_of_others();

    std::unique_ptr<World> world_;
    bool on_autopilot_;
    Tactics tactics_ = Tactics::quiet; // For the player's side. Rivals are always quiet.
    std::optional<Replay> replay_;
    std::optional<SolutionPlayer> solution_;
    std::shared_ptr<net::Client> client_;
    std::unique_ptr<Recorder> recorder_;
    std::filesystem::path recording_file_;
    std::filesystem::path latest_save_;
    std::filesystem::path loaded_from_;
    std::uint64_t changes_ = 0;
    std::uint64_t changes_saved_ = 0;
    std::uint64_t changes_being_saved_ = 0;
    std::future<Saved> saving_;
    bool has_taken_orders_ = false;
    bool has_let_go_ = false;
};

} // namespace colony
