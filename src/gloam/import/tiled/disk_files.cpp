#include "gloam/import/tiled/disk_files.hpp"

#include <fmt/core.h>

#include "gloam/import/read_file.hpp"

namespace gloam::tiled {
namespace {

namespace fs = std::filesystem;

/// The nearest .tiled-project file in the map's folder or above it, as the editor keeps them.
std::optional<fs::path> project_of(const fs::path& map) {
    std::error_code error;
    for (fs::path folder = fs::absolute(map, error).lexically_normal(); folder.has_relative_path();) {
        folder = folder.parent_path();
        std::optional<fs::path> first;
        for (fs::directory_iterator entry(folder, error); !error && entry != end(entry);
             entry.increment(error)) {
            if (entry->path().extension() == ".tiled-project" && (!first || entry->path() < *first))
                first = entry->path();
        }
        if (first) return first;
    }
    return std::nullopt;
}

} // namespace

DiskFiles::DiskFiles(fs::path map, bool reads_project) : map_(std::move(map)) {
    const std::optional<fs::path> project = reads_project ? project_of(map_) : std::nullopt;
    if (!project) return;
    try {
        const std::string text = (*this)(*project);
        classes = within(project->string(), [&] { return read_class_defaults(text); });
        if (!classes.empty()) note = "its classes take their properties from " + project->filename().string();
    } catch (const Error& error) {
        note = fmt::format("{}, so its classes are not used", error.what());
    }
}

std::string DiskFiles::operator()(const fs::path& file) {
    // A map from someone else could name a pipe or a terminal, and leave us waiting on it.
    std::error_code unknown;
    if (file != map_ && is_other(file, unknown)) throw Error(file.string() + ": is not a file");
    names.push_back(file.string());
    return read_file(file, 128 << 20);
}

} // namespace gloam::tiled
