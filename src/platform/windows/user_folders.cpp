#include "colony/files/user_folders.hpp"

#include <fmt/core.h>

#include "gloam/core/error.hpp"
#include "platform/windows/windows.hpp"

#include <shlobj.h>

namespace colony {

namespace fs = std::filesystem;

fs::path data_folder() {
    wchar_t* found = nullptr;
    const bool is_known =
        SHGetKnownFolderPath(FOLDERID_RoamingAppData, KF_FLAG_CREATE, nullptr, &found) == S_OK;
    const fs::path folder = is_known ? found : L"";
    CoTaskMemFree(found);
    if (!is_known)
        throw gloam::Error("there is nowhere to keep saves and settings: this user has no AppData");
    return folder / "Gloam";
}

fs::path config_folder() {
    return data_folder();
}

// A folder takes its parent's permissions, and AppData is the user's alone.
void create_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw gloam::Error(fmt::format("{}: cannot be created: {}", folder.string(), error.message()));
}

} // namespace colony
