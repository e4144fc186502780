#include "colony/files/save_file.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <map>

#include "colony/files/save_format.hpp"
#include "colony/files/write_file.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;

fs::path path_from(const char* variable) {
    const char* value = std::getenv(variable);
    return value ? value : "";
}

fs::path data_home() {
    // The XDG specification has a relative path ignored.
    if (const fs::path chosen = path_from("XDG_DATA_HOME"); chosen.is_absolute()) return chosen;
    if (const fs::path home = path_from("HOME"); !home.empty()) return home / ".local/share";
    throw Error("there is nowhere to keep saves: neither XDG_DATA_HOME nor HOME is set");
}

std::string summary_or_fault(const fs::path& file) try {
    return read_summary(file);
} catch (const Error& error) {
    return std::string("This file ") + error.what();
}

} // namespace

void save_world(const fs::path& file, const World& world) {
    write_file(file, naming(file, [&] { return compose_save(Snapshot(world)); }));
}

std::unique_ptr<World> load_world(const fs::path& file) {
    return open_save(file).world;
}

fs::path saves_folder() {
    fs::path folder = data_home() / "gloam/saves";
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw Error(fmt::format("{}: cannot be created: {}", folder.string(), error.message()));
    return folder;
}

std::vector<SaveListing> list_saves() {
    std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
    const fs::path folder = saves_folder();
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
        std::error_code gone;
        if (entry->path().extension() == save_extension && entry->is_regular_file(gone))
            newest_first.emplace(entry->last_write_time(gone), entry->path());
    }
    if (error) throw Error(fmt::format("{}: cannot be read: {}", folder.string(), error.message()));
    std::vector<SaveListing> saves;
    for (const auto& [written, file] : newest_first) saves.push_back({file, summary_or_fault(file)});
    return saves;
}

} // namespace colony
