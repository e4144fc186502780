#include "colony/files/write_file.hpp"

#include <fmt/core.h>
#include <io.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <mutex>

#include "gloam/core/error.hpp"
#include "platform/windows/windows.hpp"

// The functions here that return an int give 0, or the C library's number for the first error.

namespace colony {
namespace {

namespace fs = std::filesystem;

constexpr int may_write = 2;

[[noreturn]] void refuse(const fs::path& file, int error) {
    throw gloam::Error(fmt::format("{}: cannot be written: {}", file.string(), std::strerror(error)));
}

/// A name such as NUL stands for a device in any folder.
bool is_device(const fs::path& file) {
    std::error_code unknown;
    return fs::absolute(file, unknown).native().starts_with(LR"(\\.\)");
}

int put(const fs::path& file, std::string_view bytes, bool sync) {
    std::FILE* stream = _wfopen(file.c_str(), L"wb");
    if (!stream) return errno;
    const bool is_written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
                            std::fflush(stream) == 0 && (!sync || _commit(_fileno(stream)) == 0);
    const int error = is_written ? 0 : errno;
    return std::fclose(stream) != 0 && error == 0 ? errno : error;
}

int replace(const fs::path& file, std::string_view bytes) {
    // A process has one name for its drafts, and a host saves on another thread.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    const fs::path draft = file.parent_path() / fmt::format(".gloam-{}.part", GetCurrentProcessId());
    int error = put(draft, bytes, true);
    // A move fails only if another program holds the file open, or its permissions forbid it.
    if (error == 0 &&
        !MoveFileExW(draft.c_str(), file.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        error = EACCES;
    if (error != 0) DeleteFileW(draft.c_str());
    return error;
}

} // namespace

void write_file(const fs::path& file, std::string_view bytes) {
    require_writable(file);
    if (const int error = is_device(file) ? put(file, bytes, false) : replace(file, bytes))
        refuse(file, error);
}

void require_writable(const fs::path& file) {
    if (is_device(file)) return;
    std::error_code missing;
    if (is_directory(file, missing)) refuse(file, EISDIR);
    if (file.has_parent_path() && !is_directory(file.parent_path(), missing)) refuse(file, ENOENT);
    if (_waccess(file.c_str(), may_write) != 0 && errno != ENOENT) refuse(file, errno);
}

bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code missing;
    // Names that differ only in case are one file, even before it exists.
    return fs::equivalent(one, other, missing) ||
           CompareStringOrdinal(fs::absolute(one, missing).c_str(), -1, fs::absolute(other, missing).c_str(),
                                -1, TRUE) == CSTR_EQUAL;
}

} // namespace colony
