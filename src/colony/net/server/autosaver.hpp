#pragma once

#include <future>

#include "colony/net/server/server.hpp"

namespace colony::net {

/// Keeps a served game on disk. It is packed and written on another thread.
class Autosaver {
public:
    /// Throws Error at once if the file could not be written.
    Autosaver(std::filesystem::path file, Log log);

    /// Saves if it is time to, and there is anything new. A failure is logged, and the game goes on.
    void follow(const Server& server, double now);
    /// A game that has ended is saved with no table, and so is not resumed. Throws Error.
    void finish(const Server& server);

private:
    void collect();

    std::filesystem::path file_;
    Log log_;
    std::future<void> writing_;
    double due_at_ = 0;
    std::uint64_t saved_ = 0; // A digest of the game as it was then.
    std::string last_fault_;
};

} // namespace colony::net
