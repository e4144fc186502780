#include "colony/files/write_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

#include "gloam/core/error.hpp"

namespace colony {
namespace {

/// Returns 0, or the number of the first error.
int put(const std::filesystem::path& file, std::string_view bytes, bool sync) {
    const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) return errno;
    int error = 0;
    while (!bytes.empty() && error == 0) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) bytes.remove_prefix(std::size_t(written));
        if (written < 0 && errno != EINTR) error = errno;
    }
    if (error == 0 && sync && fsync(descriptor) != 0) error = errno;
    if (close(descriptor) != 0 && error == 0) error = errno;
    return error;
}

int replace(const std::filesystem::path& file, std::string_view bytes) {
    const std::filesystem::path draft = file.parent_path() / fmt::format(".gloam-{}.part", getpid());
    struct stat old {};
    const bool exists = stat(file.c_str(), &old) == 0;
    if (exists && access(file.c_str(), W_OK) != 0) return errno;
    int error = put(draft, bytes, true);
    // Some file systems have no permissions to keep.
    if (exists) chmod(draft.c_str(), old.st_mode);
    if (error == 0 && rename(draft.c_str(), file.c_str()) != 0) error = errno;
    if (error != 0) unlink(draft.c_str());
    return error;
}

[[noreturn]] void refuse(const std::filesystem::path& file, int error) {
    throw gloam::Error(fmt::format("{}: cannot be written: {}", file.string(), std::strerror(error)));
}

std::filesystem::path behind_links(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::path target = std::filesystem::canonical(file, error);
    if (error) refuse(file, error.value());
    return target;
}

} // namespace

void write_file(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code missing;
    const std::filesystem::file_status status = std::filesystem::status(file, missing);
    // A device or a pipe is written through, and a link is followed, since renaming would destroy them.
    const int error = !exists(status)           ? replace(file, bytes)
                      : is_regular_file(status) ? replace(behind_links(file), bytes)
                                                : put(file, bytes, false);
    if (error != 0) refuse(file, error);
}

void require_writable(const std::filesystem::path& file) {
    std::error_code missing;
    const std::filesystem::file_status status = std::filesystem::status(file, missing);
    if (is_directory(status)) refuse(file, EISDIR);
    if (exists(status) && !is_regular_file(status)) return;
    const std::filesystem::path replaced = exists(status) ? behind_links(file) : file;
    if (access((replaced.parent_path() / ".").c_str(), W_OK) != 0) refuse(file, errno);
}

} // namespace colony
