#pragma once

#include <filesystem>

#include "colony/files/saves/message_writer.hpp"
#include "colony/files/saves/migrations.hpp"
#include "colony/sim/world.hpp"

// The sections of a save: a header, the world and perhaps an appendix, with what happened next in a
// recording, or who plays in a served game.

namespace colony {

/// The version that this build writes. It reads all the earlier ones too.
[[nodiscard]] int save_format();

/// A world at one moment. It is quick to take, and the rest of a save can then be done on another thread.
struct Capture {
    explicit Capture(const World& world);

    std::string summary;
    MessageWriter state;
    MapArt art;
};

/// The same, packed to be written later.
struct Snapshot {
    explicit Snapshot(const Capture& capture);
    explicit Snapshot(const World& world) : Snapshot(Capture(world)) {}

    std::string summary;
    std::string section;
};

/// `appendix` is a packed section, or empty for a plain save.
[[nodiscard]] std::string compose_save(const Snapshot& snapshot, std::string_view appendix = {});

/// Brings one of the documents of a file up to date. Throws Error, with the cause alone.
void migrate(Json& document, int from_format, void (*Migration::*part)(Json&));

struct OpenedSave {
    int format = 0;
    std::unique_ptr<World> world;
    std::string appendix; ///< Still packed; empty in a plain save.
};

/// Throws Error, with the cause alone.
[[nodiscard]] OpenedSave parse_save(std::string_view archive);
/// Throws Error, naming the file and the cause.
[[nodiscard]] OpenedSave open_save(const std::filesystem::path& file);

/// Reads only the header. Throws Error, with the cause alone.
[[nodiscard]] std::string read_summary(const std::filesystem::path& file);

/// Returns what `work` does, adding the file's name to any Error from it.
auto naming(const std::filesystem::path& file, auto&& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(file.string() + ": " + error.what());
    } catch (const std::bad_alloc&) {
        throw Error(file.string() + ": there is not enough memory for it");
    }
}

} // namespace colony
