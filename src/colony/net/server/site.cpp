#include "colony/net/server/site.hpp"

#include "gloam/core/error.hpp"
#include "gloam/import/read_file.hpp"

namespace colony::net {

Site::Site(const std::filesystem::path& folder) {
    constexpr std::size_t largest_site = 64 << 20;
    constexpr std::pair<std::string_view, std::string_view> types[] = {{".html", "text/html; charset=utf-8"},
                                                                       {".js", "text/javascript"},
                                                                       {".css", "text/css"},
                                                                       {".wasm", "application/wasm"},
                                                                       {".png", "image/png"}};
    std::error_code error;
    if (!std::filesystem::is_regular_file(folder / "gloam.wasm", error) ||
        !std::filesystem::is_regular_file(folder / "index.html", error))
        throw gloam::Error(folder.string() +
                           ": is not Gloam's browser build, which tools/web --build leaves in build/web");
    std::size_t total = 0;
    const auto add = [&](const std::filesystem::path& file, std::string_view type) {
        File read{type, gloam::read_file(file, largest_site)};
        if ((total += read.bytes.size()) > largest_site)
            throw gloam::Error(folder.string() + ": a site is limited to 64 MiB");
        files_["/" + file.filename().string()] = std::move(read);
    };
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        // Any other text might be the password.
        if (entry->path().filename() == "notices.txt") add(entry->path(), Page().type);
        for (const auto& [extension, type] : types) {
            if (entry->path().extension() == extension) add(entry->path(), type);
        }
    }
    if (error) throw gloam::Error(folder.string() + ": cannot be read: " + error.message());
}

Page Site::page_at(std::string_view target) const {
    if (target == "/" && files_.empty())
        return {.body = "This is a Gloam server. Join it from the game's menu, or with gloam join.\n"};
    if (target == "/") return {.status = 302, .location = "?join"};
    const std::string_view path = target.substr(0, target.find('?'));
    const auto found = files_.find(path == "/" ? "/index.html" : path);
    if (found == files_.end()) return {.status = 404, .body = "There is no such page.\n"};
    return {.type = found->second.type, .body = found->second.bytes};
}

} // namespace colony::net
