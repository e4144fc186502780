#include "colony/files/write_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstring>
#include <mutex>

#include "colony/files/text_lines.hpp"
#include "gloam/core/error.hpp"

// The functions here that return an int give 0, or the number of the first error.

namespace colony {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".gloam-";
constexpr std::string_view draft_suffix = ".part";

[[noreturn]] void refuse(const fs::path& file, int error) {
    throw gloam::Error(fmt::format("{}: cannot be written: {}", file.string(), std::strerror(error)));
}

fs::path folder_of(const fs::path& file) {
    return file.parent_path() / ".";
}

/// The number of the program's own descriptor that a path such as /dev/fd/1 stands for.
std::optional<int> descriptor_named(const fs::path& file) {
    std::error_code missing;
    return fs::equivalent(folder_of(file), "/dev/fd", missing) ? parse_integer(file.filename().string())
                                                               : std::nullopt;
}

/// Where a chain of links ends, even if nothing is there yet. It stops at a descriptor.
fs::path behind_links(const fs::path& file) {
    constexpr int most_links = 40;
    fs::path target = file;
    for (int links = 0; links < most_links; ++links) {
        std::error_code not_a_link;
        const fs::path next = fs::read_symlink(target, not_a_link);
        if (not_a_link || descriptor_named(target)) return target;
        target = target.parent_path() / next;
    }
    refuse(file, ELOOP);
}

int write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) bytes.remove_prefix(std::size_t(written));
        if (written < 0 && errno != EINTR) return errno;
    }
    return 0;
}

int put(const fs::path& file, std::string_view bytes, bool sync) {
    const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) return errno;
    int error = write_all(descriptor, bytes);
    if (error == 0 && sync && fsync(descriptor) != 0) error = errno;
    if (close(descriptor) != 0 && error == 0) error = errno;
    return error;
}

/// A rename outlasts a power cut only once its folder is on disk too.
int sync_folder(const fs::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    // A folder that cannot be read, or whose file system has no such call, cannot be made any safer.
    if (descriptor < 0) return 0;
    const int error = fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
    close(descriptor);
    return error;
}

bool is_abandoned_draft(const fs::directory_entry& entry) {
    const std::string name = entry.path().stem().string();
    if (entry.path().extension() != draft_suffix || !name.starts_with(draft_prefix)) return false;
    const std::optional<int> writer = parse_integer(std::string_view(name).substr(draft_prefix.size()));
    if (!writer || *writer <= 0) return false;
    if (kill(*writer, 0) != 0 && errno == ESRCH) return true;
    // By now another process may have taken the writer's number.
    std::error_code gone;
    const fs::file_time_type written = entry.last_write_time(gone);
    return !gone && fs::file_time_type::clock::now() - written > std::chrono::hours(1);
}

/// A writer that was killed leaves its draft behind.
void remove_abandoned_drafts(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
        if (is_abandoned_draft(*entry)) unlink(entry->path().c_str());
    }
}

int replace(const fs::path& file, std::string_view bytes) {
    // A process has one name for its drafts, and a host saves on another thread.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    const fs::path folder = folder_of(file);
    const fs::path draft = folder / fmt::format("{}{}{}", draft_prefix, getpid(), draft_suffix);
    struct stat old {};
    const bool exists = stat(file.c_str(), &old) == 0;
    if (exists && access(file.c_str(), W_OK) != 0) return errno;
    remove_abandoned_drafts(folder);
    int error = put(draft, bytes, true);
    // Some file systems have no permissions to keep.
    if (exists) chmod(draft.c_str(), old.st_mode);
    if (error == 0 && rename(draft.c_str(), file.c_str()) != 0) error = errno;
    if (error == 0) return sync_folder(folder);
    unlink(draft.c_str());
    return error;
}

/// Renaming over a device or a pipe would destroy it.
bool is_replaceable(const fs::path& target) {
    std::error_code missing;
    const fs::file_status status = fs::status(target, missing);
    return !exists(status) || is_regular_file(status);
}

} // namespace

void write_file(const fs::path& file, std::string_view bytes) {
    const fs::path target = behind_links(file);
    const std::optional<int> descriptor = descriptor_named(target);
    const int error = descriptor               ? write_all(*descriptor, bytes)
                      : is_replaceable(target) ? replace(target, bytes)
                                               : put(target, bytes, false);
    if (error != 0) refuse(file, error);
}

void require_writable(const fs::path& file) {
    const fs::path target = behind_links(file);
    std::error_code missing;
    if (is_directory(target, missing)) refuse(file, EISDIR);
    if (const std::optional<int> descriptor = descriptor_named(target)) {
        const int mode = fcntl(*descriptor, F_GETFL);
        if (mode < 0 || (mode & O_ACCMODE) == O_RDONLY) refuse(file, EBADF);
        return;
    }
    if (access(target.c_str(), W_OK) != 0 && errno != ENOENT) refuse(file, errno);
    if (is_replaceable(target) && access(folder_of(target).c_str(), W_OK) != 0) refuse(file, errno);
}

bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code missing;
    if (fs::equivalent(one, other, missing)) return true;
    const fs::path first = behind_links(one);
    const fs::path second = behind_links(other);
    return first.filename() == second.filename() &&
           fs::equivalent(folder_of(first), folder_of(second), missing);
}

} // namespace colony
