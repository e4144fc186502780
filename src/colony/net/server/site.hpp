#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace colony::net {

/// What a server answers a browser with.
struct Page {
    int status = 200;
    std::string_view type = "text/plain; charset=utf-8";
    std::string_view body;
    std::string_view location; ///< Of a redirection.
};

/// The browser build. It is read once, so no request can reach any other file.
class Site {
public:
    Site() = default;
    /// Throws Error, naming the folder and the cause.
    explicit Site(const std::filesystem::path& folder);

    /// The page refers to this site, which must outlive it.
    [[nodiscard]] Page page_at(std::string_view target) const;

private:
    struct File {
        std::string_view type;
        std::string bytes;
    };
    std::map<std::string, File, std::less<>> files_;
};

} // namespace colony::net
