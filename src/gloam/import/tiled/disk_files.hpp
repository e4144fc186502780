#pragma once

#include "gloam/import/tiled/map.hpp"

namespace gloam::tiled {

/// A ReadFile for one map on the disk.
class DiskFiles {
public:
    /// With `reads_project`, it takes the classes of the project that the map lies in.
    DiskFiles(std::filesystem::path map, bool reads_project);

    std::string operator()(const std::filesystem::path& file);

    ClassDefaults classes;
    std::optional<std::string> note; ///< Where those came from, or why there are none.
    std::vector<std::string> names;  ///< Of every file that it has read.

private:
    std::filesystem::path map_;
};

} // namespace gloam::tiled
