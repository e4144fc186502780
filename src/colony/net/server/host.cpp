#include "colony/net/server/host.hpp"

#include <fmt/core.h>

#include "colony/files/saves/save_file.hpp"
#include "colony/files/write_file.hpp"
#include "colony/net/server/served_file.hpp"
#include "colony/net/wire/limits.hpp"

namespace colony::net {
namespace {

Listener listener_for(const Hosting& hosting) {
    require_safe(hosting);
    return {hosting.listen,
            {hosting.origins, hosting.is_open || !hosting.server.password.empty()},
            hosting.web.empty() ? Site() : Site(hosting.web)};
}

/// No two servers that are running have one port.
std::filesystem::path usual_save(const World& world, const Table& table, std::uint16_t port) {
    return saves_folder() / fmt::format("{}-{}-{:08x}-{}{}", mode_names[std::size_t(table.mode)], world.seed,
                                        std::uint32_t(table.first_hash), port, save_extension);
}

/// The unfinished game that is in the file, if there is one. It is never overwritten unasked.
ServedGame unfinished_game(const std::filesystem::path& file, const Table& wanted) try {
    std::error_code missing;
    if (!is_regular_file(file, missing) || is_empty(file, missing)) return {};
    ServedGame game = load_served_game(file);
    if (!game.table && !game.has_ended)
        throw Error(file.string() + ": holds a save that no server wrote, which --load goes on with");
    if (game.table && (game.table->first_hash != wanted.first_hash || game.table->mode != wanted.mode))
        throw Error(file.string() + ": holds another game that is not finished, which --load goes on with");
    return game;
} catch (const Error& error) {
    throw Error(std::string(error.what()) + "; --fresh replaces it");
}

} // namespace

void require_safe(const Hosting& hosting) {
    if (hosting.listen.is_loopback() || hosting.is_open || !hosting.server.password.empty()) return;
    throw Error(fmt::format(
        "--listen: other machines could reach {}, so it needs --password-file, or --open to let anyone in",
        hosting.listen.authority()));
}

Host::Host(std::unique_ptr<World> world, const Hosting& hosting, const Log& log)
    : listener_(listener_for(hosting)), recording_file_(hosting.record) {
    if (world->mission) throw Error("a mission is for one player, and cannot be served");
    if (world->player().faction)
        throw Error("--side: the players need a colony; one of them can join to lead the raiders");
    if (hosting.mode == Mode::rivals && world->colony_count() < 2)
        throw Error("rivals need a world with two colonies or more");
    if (const std::size_t places = hosting.mode == Mode::rivals ? world->colony_count() + 1 : max_players;
        std::size_t(hosting.server.players) > places)
        throw Error(fmt::format("--players: this game has places for {}", places));
    if (Snapshot(*world).section.size() > max_snapshot_bytes / 2)
        throw Error("the world is too large to serve: its save is limited to 32 MiB");

    Table table{.mode = hosting.mode, .first_hash = hash_of(*world), .first_tick = world->clock.now};
    const std::filesystem::path file =
        hosting.save.empty() ? usual_save(*world, table, address().port) : hosting.save;
    const bool replaces_its_source = !hosting.loaded.empty() && is_same_file(file, hosting.loaded);
    const std::optional<Table> former =
        hosting.loaded.empty() ? std::nullopt : load_served_game(hosting.loaded).table;
    if (former && former->mode == table.mode) {
        table.members = former->members;
        table.last_id = former->last_id;
        // The same command has been run again, and so this is a resumption.
        if (replaces_its_source) table = *former;
    }
    if (ServedGame game =
            hosting.is_fresh || replaces_its_source ? ServedGame{} : unfinished_game(file, table);
        game.table) {
        world = std::move(game.world);
        table = std::move(*game.table);
        if (log)
            log(fmt::format("Resuming {} from tick {}; --fresh would start again.", file.string(),
                            world->clock.now.number));
    } else if (log) {
        log(fmt::format("Saving to {}", file.string()));
    }
    autosaver_.emplace(file, log);
    server_.emplace(std::move(world), std::move(table), hosting.server, log);
    if (recording_file_.empty()) return;
    require_writable(recording_file_);
    recorder_ = &server_->record();
}

void Host::run(const std::function<bool()>& should_stop, const Goodbye& if_stopped) {
    const auto now = [] { return wall_clock_ms() / 1000; };
    for (double idle = 0; !server_->is_finished(now()) && !should_stop();) {
        listener_.wait(idle);
        while (std::optional<Arrival> arrival = listener_.accept())
            server_->accept(std::move(*arrival), now());
        const double began = now();
        idle = server_->advance(began);
        // What was sent must be on its way before a save holds the thread.
        listener_.wait(0);
        autosaver_->follow(*server_, now());
        idle -= now() - began;
    }
    server_->close(if_stopped);
    autosaver_->finish(*server_);
    if (recorder_) recorder_->write(recording_file_, server_->world());
}

BackgroundHost::BackgroundHost(std::unique_ptr<World> world, const Hosting& hosting, const Log& log)
    : host_(std::make_unique<Host>(std::move(world), hosting, log)),
      address_(host_->address()),
      thread_([this, log] {
          try {
              host_->run([this] { return stops_.load(); }, {"the host has closed the game"});
          } catch (const std::exception& error) {
              if (log) log(error.what());
          }
          host_.reset();
      }) {}

BackgroundHost::~BackgroundHost() {
    stops_ = true;
    thread_.join();
}

} // namespace colony::net
