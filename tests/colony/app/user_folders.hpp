#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <optional>

namespace colony {

/// Points an XDG variable at an empty folder, for as long as it lives.
class TemporaryUserFolder {
public:
    explicit TemporaryUserFolder(const char* variable) : variable_(variable) {
        if (const char* value = std::getenv(variable)) before_ = value;
        if (!mkdtemp(folder_.data())) throw std::runtime_error("no temporary folder");
        setenv(variable, folder_.c_str(), 1);
    }
    ~TemporaryUserFolder() {
        before_ ? setenv(variable_, before_->c_str(), 1) : unsetenv(variable_);
        std::filesystem::remove_all(folder_);
    }
    TemporaryUserFolder(const TemporaryUserFolder&) = delete;
    TemporaryUserFolder& operator=(const TemporaryUserFolder&) = delete;

    std::filesystem::path operator/(const char* inside) const {
        return std::filesystem::path(folder_) / inside;
    }

private:
    const char* variable_;
    std::optional<std::string> before_;
    std::string folder_ = std::filesystem::absolute(testing::TempDir()) / "gloam-user-XXXXXX";
};

} // namespace colony
