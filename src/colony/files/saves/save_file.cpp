#include "colony/files/saves/save_file.hpp"

#include <fmt/core.h>

#include <map>

#include "colony/files/saves/save_format.hpp"
#include "colony/files/user_folders.hpp"
#include "colony/files/write_file.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;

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
    fs::path folder = data_folder() / "saves";
    create_folder(folder);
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
