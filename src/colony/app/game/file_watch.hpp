#pragma once

#include <filesystem>
#include <utility>
#include <vector>

namespace colony {

/// Notices when any of some files has been saved again.
class FileWatch {
public:
    FileWatch() = default;
    explicit FileWatch(std::vector<std::filesystem::path> files)
        : files_(std::move(files)), heeded_(stamps()), last_seen_(heeded_) {}

    /// True once for each change, when it has stood for a whole poll: an editor may still be writing.
    [[nodiscard]] bool poll() {
        const Stamps now = stamps();
        return std::exchange(last_seen_, now) == now && std::exchange(heeded_, now) != now;
    }

private:
    using Stamps = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    [[nodiscard]] Stamps stamps() const {
        Stamps now;
        std::error_code missing; // A missing file has a stamp too, and reading it will say what is wrong.
        for (const std::filesystem::path& file : files_)
            now.emplace_back(last_write_time(file, missing), file_size(file, missing));
        return now;
    }

    std::vector<std::filesystem::path> files_;
    Stamps heeded_;
    Stamps last_seen_;
};

} // namespace colony
