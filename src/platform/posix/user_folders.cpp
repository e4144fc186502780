#include "colony/files/user_folders.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <cstdlib>
#include <cstring>

#include "gloam/core/error.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;

fs::path path_from(const char* variable) {
    const char* value = std::getenv(variable);
    return value ? value : "";
}

fs::path user_folder(const char* variable, const char* under_home, const char* holds) {
    // The XDG specification has a relative path ignored.
    if (const fs::path chosen = path_from(variable); chosen.is_absolute()) return chosen / "gloam";
    if (const fs::path home = path_from("HOME"); !home.empty()) return home / under_home / "gloam";
    throw gloam::Error(
        fmt::format("there is nowhere to keep {}: neither {} nor HOME is set", holds, variable));
}

} // namespace

fs::path data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share", "saves");
}

fs::path config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config", "settings");
}

void create_folder(const fs::path& folder) {
    fs::path made;
    for (const fs::path& name : folder) {
        made /= name;
        std::error_code missing;
        // The XDG specification asks that what is created be private.
        if (is_directory(made, missing) || mkdir(made.c_str(), S_IRWXU) == 0) continue;
        const int error = errno == EEXIST ? ENOTDIR : errno;
        if (!is_directory(made, missing))
            throw gloam::Error(
                fmt::format("{}: cannot be created: {}", folder.string(), std::strerror(error)));
    }
}

} // namespace colony
