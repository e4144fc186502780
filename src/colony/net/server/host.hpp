#pragma once

#include <atomic>
#include <thread>

#include "colony/net/server/autosaver.hpp"

namespace colony::net {

/// The options of `gloam serve`.
struct Hosting {
    Address listen;
    Mode mode = Mode::coop;
    ServerOptions server;
    bool is_open = false; ///< Anyone who can reach it may join, with no password.
    std::vector<Address> origins;
    std::filesystem::path web;
    std::filesystem::path
        save; ///< By default, one in the saves folder that depends on the world and the port.
    std::filesystem::path loaded; ///< The save that the world came from, whose players keep their places.
    std::filesystem::path record;
    bool is_fresh = false; ///< It starts again, where it would resume.
};

/// Throws Error if it would be open to other machines without having been told to be.
void require_safe(const Hosting& hosting);

/// A server, with its listener and its files.
class Host {
public:
    /// If its save holds an unfinished game that began as this world, that goes on in its place.
    /// Throws Error, with the cause.
    Host(std::unique_ptr<World> world, const Hosting& hosting, const Log& log = {});

    /// Returns once the game is finished, or `should_stop`, with its files written. Throws Error if they
    /// cannot be.
    void run(const std::function<bool()>& should_stop, const Goodbye& if_stopped);

    [[nodiscard]] Address address() const { return listener_.address(); }
    [[nodiscard]] const Server& server() const { return *server_; }

private:
    Listener listener_;
    std::optional<Server> server_;
    std::optional<Autosaver> autosaver_;
    Recorder* recorder_ = nullptr;
    std::filesystem::path recording_file_;
};

/// A Host on a thread of its own, for a player who also plays. It stops when it is destroyed.
class BackgroundHost {
public:
    BackgroundHost(std::unique_ptr<World> world, const Hosting& hosting, const Log& log = {});
    ~BackgroundHost();

    [[nodiscard]] const Address& address() const { return address_; }

private:
    std::unique_ptr<Host> host_;
    Address address_;
    std::atomic<bool> stops_ = false;
    std::thread thread_;
};

} // namespace colony::net
